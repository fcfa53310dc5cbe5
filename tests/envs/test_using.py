"""Masks, rewards, endings, refusals, the manual's code and the example."""

import importlib
import random
import re
import runpy
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest

from moonbox import IllegalMove
from moonbox.engine.errors import BadSetup
from moonbox.envs import episodes, openspiel, pettingzoo
from moonbox.games.unicorn.rules.board import BUILT_IN
from tests.envs.helpers import (
    A_FEW,
    ALONE,
    GRUMP,
    MOON,
    PAUL,
    TOGETHER,
    UNICORN,
    each,
    pick,
    play_aec,
    play_gymnasium,
    play_openspiel,
    play_parallel,
    seat_env,
    spiel_game,
    started,
)

ROOT = Path(__file__).parents[2]


def names(env, mask):
    return sorted(env.moves[action] for action in np.flatnonzero(mask))


def results(match, reward):
    if reward == "score":
        return [score["total"] for score in match.scores()]
    return [1 if seat in match.winners() else -1 for seat in range(match.setup.players)]


@each(A_FEW)
def test_the_mask_has_the_legal_moves_of_the_selected_agent_alone(setup):
    env, chooser = started(pettingzoo.env(*setup), 0), random.Random(0)
    for _ in range(15):
        for seat, agent in enumerate(env.agents):
            legal = sorted(env.match.legal_moves(seat)) if agent == env.agent_selection else []
            assert names(env, env.observe(agent)["action_mask"]) == legal
        env.step(pick(env.last()[0]["action_mask"], chooser))


@pytest.mark.parametrize("reward", ["win", "score"])
@each(A_FEW)
def test_the_rewards_add_up_to_the_result(setup, reward):
    env = started(pettingzoo.env(*setup, reward=reward), 0)
    given = play_aec(env)
    paid = [sum(step[3] for step in given if step[0] == agent) for agent in env.possible_agents]
    assert paid == results(env.match, reward)

    env = started(seat_env(*setup, reward=reward), 0)
    assert sum(step[2] for step in play_gymnasium(env)) == results(env.unwrapped.match, reward)[-1]

    state = spiel_game(*setup, reward=reward).new_initial_state()
    play_openspiel(state)
    assert state.returns() == results(state.match, reward)


def test_the_rewards_of_a_parallel_episode_add_up_too():
    env = started(pettingzoo.parallel_env(*TOGETHER[4], reward="score"), 0)
    given = play_parallel(env)
    assert [sum(step[1][agent] for step in given) for agent in env.possible_agents] == results(env.match, "score")


def test_openspiels_chances_are_the_games():
    state = spiel_game(UNICORN, 2, {}).new_initial_state().child(0)
    chances = {state.action_to_string(outcome): chance for outcome, chance in state.chance_outcomes()}
    assert chances == pytest.approx({"blue muffin": 1 / 6, "blue 1": 2 / 6, "blue 2": 2 / 6, "blue 3": 1 / 6})


def test_an_endless_episode_is_cut_off(monkeypatch):
    monkeypatch.setattr(episodes, "MOST_STEPS", 4)
    monkeypatch.setattr(openspiel, "MOST_STEPS", 4)
    given = play_aec(started(pettingzoo.env(GRUMP), 0))
    assert [step[3:] for step in given] == [(0, False, False)] * 4 + [(0, False, True)] * 2
    assert play_parallel(started(pettingzoo.parallel_env(MOON), 0))[3][3] == {"player_0": True}
    env = started(seat_env(GRUMP, 2, {}), 0)
    assert play_gymnasium(env, 4)[-1][2:] == (0, False, True)
    with pytest.raises(IllegalMove, match="reset"):
        env.step(0)
    state = spiel_game(GRUMP, 2, {}).new_initial_state()
    play_openspiel(state)
    assert (len(state.history()), state.returns()) == (4, [0, 0])


def test_a_masked_action_changes_nothing_and_is_told_why():
    why = "First take a combination"
    env = started(pettingzoo.env(*ALONE[1]), 0)
    before, write = env.match.record(), env.moves.index("write 7 T1")
    with pytest.raises(IllegalMove, match=why):
        env.step(write)
    assert env.match.record() == before

    env = started(pettingzoo.parallel_env(*ALONE[1]), 0)
    assert why in env.step({"player_0": write})[4]["player_0"]["refused"]
    assert env.match.record() == before

    env = started(seat_env(*ALONE[1]), 0)
    assert why in env.step(write)[4]["refused"]
    assert env.unwrapped.match.record() == before


@pytest.mark.parametrize("action", [-1, 5, 0.0, "roll", None, True, [0]])
def test_an_action_outside_the_space_is_an_error(action):
    for env in [pettingzoo.env(UNICORN), seat_env(UNICORN, 2, {}).unwrapped]:
        with pytest.raises(IllegalMove, match="whole number from 0 to 4"):
            started(env, 0).step(action)


def test_openspiel_refuses_illegal_actions_too():
    state = spiel_game(UNICORN, 2, {}).new_initial_state()
    for action, why in [(1, "Roll the blue die"), (99, "from 0 to 4")]:
        with pytest.raises(IllegalMove, match=why):
            state.apply_action(action)
    assert state.history() == []


def test_a_parallel_step_with_bad_input_plays_nobodys_move():
    env = started(pettingzoo.parallel_env(*TOGETHER[2]), 0)
    before, take = env.match.record(), env.moves.index("take 1")
    for others, why in [({}, "player_1 has a question"), ({"player_1": -1}, "whole number"), ({"x": 0}, "no agent")]:
        with pytest.raises(IllegalMove, match=why):
            env.step({"player_0": take, **others})
    assert env.match.record() == before


def test_a_seat_without_a_question_can_only_pass():
    env, idle = started(pettingzoo.parallel_env(*TOGETHER[1]), 0), 0
    while env.agents:
        masks = play_parallel(env, 1)[0][0][1::2]
        for seat, mask in enumerate(masks):
            idle += not env.match.legal_moves(seat)
            assert names(env, list(mask)) == sorted(env.match.legal_moves(seat) or ["pass"])
    assert idle > 0


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: pettingzoo.env("chess"), "There is no game"),
        (lambda: pettingzoo.env(MOON, players=7), "1 to 6 players"),
        (lambda: pettingzoo.env(MOON, reward="fame"), "It can be: win, score"),
        (lambda: pettingzoo.env(MOON, render_mode="rgb_array"), "It can be: ansi, html, human"),
        (lambda: pettingzoo.parallel_env(UNICORN), "played in turns"),
        (lambda: seat_env(PAUL, 2, {}, seat=2), "It can be: 0, 1"),
        (lambda: seat_env(PAUL, 2, {}, opponents="grandmaster"), "There is no bot"),
        (lambda: spiel_game(MOON, 1, {"adventure": 9}), "adventure can't be 9"),
    ],
)
def test_a_bad_set_up_names_its_cause(make, why):
    with pytest.raises(BadSetup, match=why):
        make()


def test_a_step_before_the_reset_says_so():
    with pytest.raises(IllegalMove, match="reset"):
        pettingzoo.env(MOON).step(0)


def test_an_adventures_id_keeps_its_adventure_beside_other_options():
    env = gymnasium.make("moonbox/WelcomeToTheMoon-Adventure3-v0", options={"astra": 4})
    assert env.unwrapped.match.setup.options == {"adventure": 3, "astra": 4}


def test_a_board_of_ones_own_sets_the_bounds():
    board = {**BUILT_IN, "track": ["white"] * 5, "rainbows": [], "blue_die": [6]}
    env = pettingzoo.env(UNICORN, board=board)
    assert list(env.observation_space("player_0")["observation"].high[env.fields["positions"]]) == [6, 6]
    with pytest.raises(BadSetup, match="before seat 1 gets a turn"):
        seat_env(UNICORN, 2, {}, board=board).reset()


@pytest.mark.parametrize(
    ("module", "library"), [("pettingzoo", "pettingzoo"), ("gymnasium", "gymnasium"), ("openspiel", "pyspiel")]
)
def test_an_import_without_the_extra_says_how_to_get_it(module, library, monkeypatch):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, f"moonbox.envs.{module}")
    with pytest.raises(ModuleNotFoundError, match=rf'need {library}\. .* pip install "\.\[rl\]"'):
        importlib.import_module(f"moonbox.envs.{module}")


def test_the_manuals_code_runs(capsys):
    snippets = re.findall(r"```python\n(.*?)```", (ROOT / "docs/environments.md").read_text("utf-8"), re.DOTALL)
    assert len(snippets) == 4
    for snippet in snippets:
        exec(snippet, {})
        assert capsys.readouterr().out


def test_openspiels_mcts_plays_an_adventure_to_its_end():
    state = runpy.run_path(str(ROOT / "examples/openspiel_mcts.py"))["play"](adventure=3, simulations=2, seed=0)
    assert state.match.is_over
    assert state.returns() == results(state.match, "score")
    assert "The Colony" in state.render()
