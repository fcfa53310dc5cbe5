"""`master`, its playouts, and the values that bots give for their moves."""

from dataclasses import replace
from random import Random

import pytest

from moonbox import IllegalMove, Match, bots
from moonbox.games.moon.bot import POLICIES
from moonbox.games.moon.bot.contest import play_out
from moonbox.games.moon.bot.networks import judge_for
from moonbox.games.moon.bot.playouts import Futures, Playouts
from moonbox.games.moon.bot.search import Planner, best_first
from tests.engine.games import MOON, play_on

DOME = 5


@pytest.fixture
def hurried(monkeypatch):
    """All that `master` does, with less work."""
    monkeypatch.setitem(POLICIES, "master", replace(POLICIES["master"], work=300))


def at_a_take(players, turn=4, adventure=DOME):
    match, bot = Match(MOON, players, {"adventure": adventure}, seed=3), bots.make("easy", seed=1)
    while match.state.turn < turn or match.view(0)["step"] != "play":
        seat = match.waiting_for()[0]
        match.play(seat, bot.choose(match, seat))
    return match


@pytest.mark.usefixtures("hurried")
@pytest.mark.parametrize("level", ["expert", "master"])
def test_values_are_of_legal_moves_and_the_first_is_the_best_and_the_choice(level):
    match, bot, weighed = at_a_take(1), bots.make(level, seed=2), []
    while match.state.turn == 4:
        values, legal = bot.values(match, 0), match.legal_moves(0)
        assert set(values) <= set(legal)
        assert next(iter(values)) == max(values, key=values.get) == bot.choose(match, 0)
        weighed.append(len(values))
        match.play(0, next(iter(values)))
    assert weighed[0] > 3


@pytest.mark.parametrize(
    ("game", "level", "cause"),
    [
        (MOON, "normal", "These do: expert, master"),
        ("sleeping-grump", "master", "No computer player of sleeping-grump"),
    ],
)
def test_values_are_refused_where_there_are_none(game, level, cause):
    with pytest.raises(ValueError, match=cause):
        bots.make(level).values(Match(game), 0)


def test_values_are_refused_for_a_seat_that_is_not_to_move():
    match = Match(MOON)
    play_on(match)
    with pytest.raises(IllegalMove, match="no move to choose"):
        bots.make("expert").values(match, 0)


@pytest.mark.usefixtures("hurried")
def test_master_sees_neither_a_rivals_secret_move_nor_the_seed_and_changes_nothing(monkeypatch):
    monkeypatch.setattr("moonbox.games.moon.bot._WORTH_PLAYING_OUT", 99)
    match, bot = at_a_take(2), bots.make("master", seed=5)
    twin = Match.from_record({**match.record(), "seed": 99})
    while 0 in twin.waiting_for():
        twin.play(0, twin.legal_moves(0)[-1])
    views = [twin.view(seat) for seat in (0, 1)]
    assert bot.values(twin, 1) == bot.values(match, 1) != bots.make("master", seed=6).values(match, 1)
    assert [twin.view(seat) for seat in (0, 1)] == views


def test_playouts_correct_a_plan_that_was_misjudged_and_stop_once_that_is_clear():
    state = at_a_take(1).state
    best, *_, worst = best_first(Planner(judge_for(state, 0)).plans(state.sheets[0], 9))
    assert best.worth > worst.worth + 5
    worst.worth, playouts = best.worth + 1, Playouts(judge_for, 0)
    play_out(state, [worst, best], playouts, Futures(Random(1).random), work=50_000)
    assert best.worth > worst.worth
    assert playouts.work < 20_000


def test_a_future_deals_the_same_cards_every_time_and_the_first_futures_spread_evenly():
    futures = Futures(Random(1).random)
    assert [futures.fraction(3, draw) for draw in range(40)] == [futures.fraction(3, draw) for draw in range(40)]
    for draw in range(9):
        assert 8 <= sum(futures.fraction(future, draw) < 0.5 for future in range(24)) <= 16


def test_in_a_childrens_game_master_plays_as_expert():
    match = Match("sleeping-grump", seed=1)
    while not match.is_over:
        seat = match.waiting_for()[0]
        move = bots.make("master", 1).choose(match, seat)
        assert move == bots.make("expert", 1).choose(match, seat)
        match.play(seat, move)
