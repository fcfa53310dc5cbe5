"""What a simulation counts, and that its result depends on nothing but what was asked."""

import json
import pickle
from collections import Counter
from random import Random

import pytest

from moonbox import Match, bots
from moonbox.analysis import Interrupted, odds, simulate
from moonbox.analysis.simulation.job import Job
from moonbox.analysis.simulation.play import play_batch
from moonbox.analysis.simulation.summary import mean_interval, summary, wilson_interval
from moonbox.analysis.simulation.tally import Tally
from moonbox.engine import registry
from moonbox.engine.playout import play_out
from tests.analysis.games import CLOCKWORK_SKY, GRUMP, MOON, PAUL, UNICORN


def job_for(game, players=2, options=None, games=1):
    return Job.checked(registry.find(game), players, options, None, "random", games, 1)


@pytest.mark.parametrize(("game", "levels"), [(PAUL, "easy"), (UNICORN, "normal"), (GRUMP, "easy"), (MOON, "random")])
def test_a_seed_gives_the_same_result_with_any_number_of_workers(game, levels):
    alone = simulate(game, 3, bots=levels, games=20, seed=5, workers=1)
    assert json.dumps(simulate(game, 3, bots=levels, games=20, seed=5, workers=3)) == json.dumps(alone)
    assert simulate(game, 3, bots=levels, games=20, seed=6, workers=1)["length"] != alone["length"]
    assert json.loads(json.dumps(alone)) == alone


def test_a_run_without_a_seed_names_the_one_that_repeats_it():
    first = simulate(UNICORN, games=10, workers=1)
    assert simulate(UNICORN, games=10, workers=1, seed=first["seed"]) == first


def test_games_that_are_all_alike_give_exactly_their_figures():
    result = simulate(UNICORN, games=7, board=CLOCKWORK_SKY, workers=1)
    assert (result["games"], result["win_rate"], result["mean_total"]) == (7, [1, 0], [14, 10])
    assert result["mean_scores"][0] == {"collected": 10, "sun": 4, "position": 6, "total": 14}
    assert (result["totals"], result["mean_total_interval"]) == ([[[14, 7]], [[10, 7]]], [[14, 14], [10, 10]])
    assert (result["endings"], result["missions"]) == ({"sun reached": 1}, {})

    match = Match(UNICORN, board=CLOCKWORK_SKY)
    while not match.is_over:
        seat = match.waiting_for()[0]
        match.play(seat, bots.make("random").choose(match, seat))
    moves = len(match.history)
    assert result["length"] == {"moves": {"mean": moves, "shortest": moves, "longest": moves, "counts": [[moves, 7]]}}


@pytest.mark.parametrize(("game", "level", "recall"), [(PAUL, "easy", 0.5), (UNICORN, "random", None)])
def test_the_exact_odds_lie_in_the_intervals(game, level, recall):
    result = simulate(game, 2, bots=level, games=1500, seed=1, workers=1)
    for exact, (low, high) in zip(odds(game, 2, recall=recall)["win_rate"], result["win_rate_interval"], strict=True):
        assert low < exact < high < low + 0.06


def test_each_seat_gets_its_own_level():
    result = simulate(PAUL, options={"rally": True}, bots="random, Expert", games=40, seed=1, workers=1)
    assert (result["players"], result["bots"]) == (2, ["random", "expert"])
    assert result["win_rate"][1] > 0.9


def test_the_dice_are_the_same_however_much_the_bots_ponder():
    def positions(level):
        scores = simulate(UNICORN, 3, bots=level, games=20, seed=3, workers=1)["mean_scores"]
        return [score["position"] for score in scores]

    assert positions("easy") == positions("normal")


def test_missions_are_counted_high_and_low():
    def finished(claimed, high):
        """A game of two in which mission A1 was claimed by these seats."""
        state = Match(MOON, 2, {"adventure": 3, "missions": "A1,B1,C1"}, manual_chance=True).state
        moves = play_out(state, Random(1).random)
        for sheet in state.sheets:
            sheet.claimed, sheet.claimed_high = int(sheet.seat in claimed), int(sheet.seat in high)
        return state, moves

    games = [finished({0, 1}, high={1}), finished({0}, high={0}), finished((), ()), finished((), ())]
    tally = Tally()
    tally.count(registry.find(MOON), games, [[0, 1]])
    result = summary(job_for(MOON, games=4), tally)

    card = games[0][0].sheets[0].missions[0]
    wins = len(games[0][0].winners()) + (0 in games[1][0].winners())
    assert result["missions"]["A1"] == {
        "games": 4,
        "claimed": 2 / 4,
        "high": 2 / 8,
        "low": 1 / 8,
        "mean_points": (2 * card.high + card.low) / 8,
        "claimers_win_rate": wins / 3,
    }
    assert result["missions"]["B1"]["claimers_win_rate"] is None
    assert result["length"]["turns"]["mean"] == games[0][0].turn


@pytest.mark.parametrize("adventure", range(1, 9))
@pytest.mark.parametrize("players", [1, 2])
def test_every_adventure_adds_up(adventure, players):
    result = simulate(MOON, players, {"adventure": adventure}, games=3, seed=1, workers=1)
    assert sum(result["endings"].values()) == pytest.approx(1)
    assert sum(mission["games"] for mission in result["missions"].values()) == 3 * 3
    assert [score["total"] for score in result["mean_scores"]] == result["mean_total"]


def test_the_intervals_are_those_of_the_textbook():
    assert wilson_interval(81, 263) == pytest.approx([0.2553, 0.3662], abs=5e-5)
    assert wilson_interval(0, 20) == [0, pytest.approx(0.1611, abs=5e-5)]
    assert wilson_interval(20, 20) == [pytest.approx(0.8389, abs=5e-5), 1]
    assert mean_interval(Counter({-1: 1, 1: 1, 3: 1})) == pytest.approx([1 - 2.2632, 1 + 2.2632], abs=5e-5)
    assert mean_interval(Counter({5: 1})) is None


def test_ten_times_the_games_hardly_make_a_tally_larger():
    few, many = (len(pickle.dumps(play_batch(job_for(UNICORN), range(games))[0])) for games in (100, 1000))
    assert many < 1.5 * few


def test_an_interrupted_run_is_a_shorter_run():
    def progress(played):
        if played >= 10:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as interruption:
        simulate(UNICORN, games=10**9, seed=2, workers=2, progress=progress)
    result = interruption.value.result
    assert result == {**simulate(UNICORN, games=result["games"], seed=2, workers=1), "interrupted": True}
