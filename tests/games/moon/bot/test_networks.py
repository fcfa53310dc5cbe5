"""The networks, and the script that fits them."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import numpy as np
import pytest
from distributed import LocalCluster

from moonbox import Match
from moonbox.games.moon.adventures import ADVENTURES
from moonbox.games.moon.bot.network import AMOUNT_STEPS, MEASURES
from moonbox.games.moon.bot.networks import bind_network, input_names, judge_for
from moonbox.games.moon.bot.search import Planner
from moonbox.games.moon.bot.weighted_sum import Recorder
from moonbox.games.moon.bot.weights import WeightsMismatch, forecaster_for
from scripts import fit_networks
from scripts.fitting import network_learning
from scripts.fitting.network_games import Games
from scripts.fitting.network_learning import NetworkLearner
from tests.analysis.test_cluster import ON_LOOPBACK
from tests.engine.games import MOON, play_on

DOME = 5


def in_the_middle(adventure, players):
    match = Match(MOON, players, {"adventure": adventure}, seed=adventure)
    while match.state.turn < 4 or not match.legal_moves(0)[:1] or not match.legal_moves(0)[0].startswith("take"):
        play_on(match, moves=1)
    return match.state


def stored(adventure, solo):
    return json.loads(ADVENTURES[adventure].fitted_file("network", solo).read_bytes())


@pytest.mark.parametrize("players", [1, 3])
@pytest.mark.parametrize("adventure", range(1, 9))
def test_a_sheet_is_worth_exactly_the_same_whichever_sheets_were_weighed_before_it(adventure, players):
    state = in_the_middle(adventure, players)
    used, recorder = judge_for(state, 0), Recorder()
    for plan in islice(Planner(used, hasty=True).plans(state.sheets[0], 1), 3):
        assert used.worth(plan.sheet) == judge_for(state, 0).worth(plan.sheet) == plan.worth
        used.describe(plan.sheet, recorder)
        assert recorder.names == input_names(adventure, players == 1)
        assert list(used.inputs.weighed) == pytest.approx(list(recorder.amounts), abs=0.5 / AMOUNT_STEPS + 1e-9)


def test_a_network_that_does_not_fit_the_features_is_refused_by_name():
    network = stored(DOME, solo=True)
    network["features"]["luck"] = network["features"].pop("turns left")
    with pytest.raises(WeightsMismatch, match="'turns left' has no weight; the weight 'luck' has no feature"):
        bind_network(network, input_names(DOME, solo=True))


def test_a_new_network_forecasts_what_the_weighted_sum_does():
    state, learner = in_the_middle(DOME, 1), NetworkLearner(DOME, solo=True)
    network, sheet = bind_network(learner.stored(), learner.names), state.sheets[0]
    for measure in MEASURES:
        expected = forecaster_for(state, 0, measure=measure).to_come(sheet)
        assert judge_for(state, 0, measure=measure, network=network).to_come(sheet) == pytest.approx(expected, abs=0.5)


def games_of_two_steps(amounts, stage, results, regret=0.0):
    """Each has a sheet, and then ends with its result, which is `regret` short of the best that it could have been."""
    count, rows = len(amounts), np.zeros((len(amounts), 3, amounts.shape[1]), np.int16)
    rows[:, 0] = amounts * AMOUNT_STEPS
    points = np.stack([0 * results, results, results + regret], axis=1).repeat(2).reshape(-1, 2).astype(np.float32)
    steps, stages = 3 * np.arange(count)[:, None], np.tile(np.float32([stage, -1, -1]), count)
    chosen, best = (steps + [0, 1]).ravel(), (steps + [0, 2]).ravel()  # noqa: RUF005 - arrays
    return Games(rows.reshape(3 * count, -1), stages, points, chosen, best, 2 * np.arange(count) + 1, np.ones(count))


def test_it_learns_what_no_weighted_sum_can_with_the_regret_given_back_and_plays_as_it_has_learned(monkeypatch):
    monkeypatch.setattr(network_learning, "AVERAGED", 10)
    monkeypatch.setattr(network_learning, "RATE", 0.01)
    state, learner, random = in_the_middle(DOME, 1), NetworkLearner(DOME, solo=True), np.random.default_rng(0)
    amounts = np.zeros((256, len(learner.names)))
    amounts[:, -2:] = random.integers(2, size=(256, 2))
    either = 6.0 * (amounts[:, -1] != amounts[:, -2])
    games = games_of_two_steps(amounts, 1.5, either, regret=2.0)
    learner.centre_on(games)
    assert learner.examples(games)[2][:, 0] == pytest.approx(either + 2)
    for _ in range(250):
        learner.learn([games], 10**6, random)
    assert learner.error_on(games) < 0.3

    judge = judge_for(state, 0, network=bind_network(learner.stored(), learner.names))
    forecast = judge.to_come(state.sheets[0])
    same = np.array([list(judge.inputs.weighed)])
    assert learner.error_on(games_of_two_steps(same, judge.inputs.stage + judge.inputs.share, np.array([forecast]))) < 1


@pytest.mark.slow
def test_a_run_that_is_stopped_and_resumed_on_a_cluster_ends_as_one_that_is_not(monkeypatch, tmp_path):
    for name, value in {"TASKS": 1, "SHEETS": 1, "MOST_KEPT": 2}.items():
        monkeypatch.setattr(fit_networks, name, value)
    monkeypatch.setattr(fit_networks, "ProcessPool", ThreadPoolExecutor)

    def fitted(run, rounds, *more):
        flags = [*f"{DOME} --only solo --rounds {rounds}".split(), *more, "--out", str(tmp_path)]
        monkeypatch.setattr("sys.argv", ["fit_networks", str(tmp_path / run), *flags])
        fit_networks.main()
        return json.loads((tmp_path / "dome/network-solo.json").read_text())

    whole = fitted("whole", 3)
    assert fitted("stopped", 2) != whole != NetworkLearner(DOME, solo=True).stored()
    monkeypatch.delattr(fit_networks, "ProcessPool")
    with LocalCluster(n_workers=1, **ON_LOOPBACK) as cluster:
        assert fitted("stopped", 3, "--scheduler", cluster.scheduler_address) == whole
    assert sorted(file.name for file in (tmp_path / "stopped/5-solo").glob("games-*")) == ["games-1.npz", "games-2.npz"]
    assert len(bind_network(whole, input_names(DOME, solo=True)).first.rows) == len(input_names(DOME, solo=True))
