"""What the libraries' own tests miss: copies, pickles, and seeds in another process."""

import copy
import json
import os
import pickle
import subprocess
import sys

import pytest

from moonbox import Match
from moonbox.envs import pettingzoo
from tests.engine.games import MOON, name_of
from tests.envs.helpers import KINDS, KINDS_AND_SETUPS, TOGETHER, fingerprints, play_aec, spiel_game, started

MID_GAME = 5  # Steps.


def run_python(code, hash_seed="0", given=b""):
    variables = {**os.environ, "PYTHONHASHSEED": hash_seed}
    done = subprocess.run([sys.executable, "-c", code], input=given, env=variables, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode()


@pytest.mark.parametrize(("kind", "setup"), KINDS_AND_SETUPS, ids=lambda it: it if it in list(KINDS) else name_of(it))
def test_a_copy_or_a_pickle_goes_on_alike(kind, setup):
    begin, play = KINDS[kind]
    original = begin(setup, 3)
    play(original, MID_GAME)
    twins = [copy.deepcopy(original), pickle.loads(pickle.dumps(original))]
    rest = play(original, seed=1)
    assert len(rest) > 3
    for twin in twins:
        assert play(twin, seed=1) == rest
    if kind != "openspiel":  # The next episode is the same too.
        following = [play(started(env, None), MID_GAME) for env in [original, *twins]]
        assert following[0] == following[1] == following[2]


def test_a_seed_repeats_whole_games_in_a_new_process():
    code = "import json; from tests.envs.helpers import fingerprints; print(json.dumps(fingerprints(5)))"
    assert json.loads(run_python(code, hash_seed="123")) == fingerprints(5)


def test_a_seed_deals_what_it_deals_in_a_match_and_later_episodes_differ():
    env = started(pettingzoo.env(*TOGETHER[0]), 7)
    assert env.match.record() == Match(*TOGETHER[0], seed=7).record()
    episodes = [repr(play_aec(started(env, seed), MID_GAME)) for seed in (7, None, None, 8, 7, None)]
    assert len(set(episodes)) == 4
    assert episodes[4:] == episodes[:2]


def test_environments_without_a_seed_play_different_games():
    assert len({started(pettingzoo.env(MOON), None).match.seed for _ in range(3)}) == 3


def test_an_openspiel_game_opens_from_its_pickle_in_a_new_process():
    game = spiel_game(MOON, 2, {"adventure": 4, "missions": "A1,B2,C1"})
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).new_initial_state().match.setup.options)"
    options = {"adventure": 4, "missions": ["A1", "B2", "C1"], "astra": 1}
    assert run_python(code, given=pickle.dumps(game)).strip() == str(options)
