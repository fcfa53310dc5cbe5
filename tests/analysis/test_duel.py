"""Duels: every bot in every seat, on equal deals."""

import csv
import io

import pytest

from moonbox.analysis import simulate
from tests.analysis.games import GRUMP, UNICORN

MOON = "welcome-to-the-moon"
FIRST, LAST = (f"def bot(match, seat):\n    return match.legal_moves(seat)[{at}]" for at in (0, -1))


def test_the_first_seats_advantage_cancels_between_equal_bots(own_bot):
    bots = [own_bot(FIRST)] * 2
    assert len(set(simulate(UNICORN, bots=bots, games=20, seed=1, workers=1)["mean_total"])) == 2
    result = simulate(UNICORN, bots=bots, games=19, seed=1, workers=1, duel=True)
    assert (result["games"], result["interrupted"]) == (20, False)
    assert result["duel"] == {"deals": 10, "lead": [0, 0], "lead_interval": [[0, 0], [0, 0]]}
    assert result["win_rate"][0] == result["win_rate"][1] >= 0.5


def test_a_duel_counts_by_bot_what_both_seatings_count_by_seat(own_bot):
    first, last = own_bot(FIRST), own_bot(LAST)
    one, other = (simulate(MOON, bots=bots, games=4, seed=1, workers=1) for bots in ([first, last], [last, first]))
    duel = simulate(MOON, bots=[first, last], games=8, seed=1, workers=2, duel=True)
    for figure in ("win_rate", "mean_total"):
        assert duel[figure] == [(one[figure][bot] + other[figure][1 - bot]) / 2 for bot in (0, 1)]
    assert duel["duel"]["lead"][1] == duel["mean_total"][1] - duel["mean_total"][0] != 0


def test_in_a_solo_duel_each_bot_plays_the_same_deals_alone(own_bot):
    bots = [own_bot(FIRST), own_bot(LAST), own_bot(FIRST)]
    duel = simulate(MOON, 1, bots=bots, games=9, seed=1, workers=1, duel=True)
    alone = [simulate(MOON, 1, bots=bot, games=3, seed=1, workers=1) for bot in bots]
    for figure in ("win_rate", "win_rate_interval", "mean_scores", "totals"):
        assert duel[figure] == [each[figure][0] for each in alone]


def test_the_command_shows_a_duel_in_every_form(moonbox, tmp_path):
    command = ("simulate", GRUMP, "--bots", "easy,expert", "--games", 10, "--seed", 1, "--workers", 1, "--duel")
    text = moonbox(*command, "--report", tmp_path / "duel.html")[1]
    assert "bot 1, expert" in text
    assert "Each bot had every seat on each of 5 deals." in text
    assert "Plot: On equal deals" in (tmp_path / "duel.html").read_text("utf-8")
    rows = csv.DictReader(io.StringIO(moonbox(*command, "--csv")[1]))
    assert [row["seat"] for row in rows if row["measure"] == "lead"] == ["0", "1"]


@pytest.mark.parametrize(
    ("players", "bots", "cause"), [(2, "easy", "between 2 to 4 bots"), (3, "easy,easy", "of the 3")]
)
def test_a_duel_needs_a_bot_for_each_seat(players, bots, cause):
    with pytest.raises(ValueError, match=cause):
        simulate(GRUMP, players, bots=bots, duel=True)
