"""Progress says only what the games bear out."""

from random import Random

import pytest

from moonbox.games.moon.adventures import ADVENTURES
from moonbox.games.moon.progress.findings import even_levels, fields_behind, levels_of, trend
from moonbox.games.moon.solo_results import Result

MINE = 4


def result(score, astra=100, level=4, points=None):
    known = {"astra_score": round(astra), "points": points}
    return Result(table_id="0" * 12, adventure=MINE, level=level, score=round(score), won=False, hinted=False, **known)


@pytest.mark.parametrize("games", [8, 30])
def test_luck_is_seldom_taken_for_a_trend(games):
    random = Random(games)
    assert sum(bool(trend([result(random.gauss(120, 20)) for _ in range(games)])) for _ in range(300)) < 300 * 0.07


def test_a_real_trend_is_found_once_there_are_enough_games():
    rising = [result(80 + 10 * game) for game in range(12)]
    assert (trend(rising[:7]), trend(rising), trend(rising[::-1])) == (None, 60, -60)


def test_a_field_is_behind_the_next_level_only_if_it_is_in_most_games():
    normal = levels_of(MINE)["means"]["normal"]

    def game(number):
        points = {field: round(mean) for field, mean in normal.items() if field != "total"}
        points["plants"] -= 12
        points["pearls"] -= 20 * (number == 0)
        return result(levels_of(MINE)["means"]["easy"]["total"] + 1, points=points)

    games = [game(number) for number in range(6)]
    assert fields_behind(MINE, games[:4]) is None
    assert fields_behind(MINE, games) == ("normal", {"plants": pytest.approx(12, abs=0.5)})


def test_the_even_level_is_where_the_lead_would_vanish_and_narrows_with_more_games():
    leads = levels_of(MINE)["leads"]
    games = [result(100 + leads[1] - leads[5] + (-15, 15)[number % 2], level=2) for number in range(30)]
    assert even_levels(MINE, games[:2]) == []
    assert set(even_levels(MINE, games)) < set(even_levels(MINE, games[:10]))
    assert 6 in even_levels(MINE, games)
    assert even_levels(MINE, [result(500)] * 5) == [8]


@pytest.mark.parametrize("adventure", ADVENTURES)
def test_the_measured_levels_rise_and_have_the_adventures_fields(adventure):
    means = levels_of(adventure)["means"]
    assert all(list(mean) == [*ADVENTURES[adventure].printed.fields, "total"] for mean in means.values())
    assert means["easy"]["total"] < means["normal"]["total"] < means["expert"]["total"]
