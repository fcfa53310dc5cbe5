"""What it takes to seat a network of one's own: `observe`, any opponent, the lead as a reward, and the example."""

import copy
import random
import subprocess
import sys

import pytest

from moonbox import Match
from moonbox.envs import observe, pettingzoo
from tests.envs.helpers import A_FEW, GRUMP, MOON, each, pick, play_gymnasium, play_openspiel, seat_env, spiel_game
from tests.envs.helpers import started as begun
from tests.paths import ROOT

WHIMSICAL = """
    import random

    class bot:
        asked = 0

        def choose(self, match, seat):
            assert self.asked == sum(actor == seat for actor, move in match.history)
            self.asked += 1
            return random.choice(match.legal_moves(seat))
"""


def final_lead(match, seat):
    totals = [score["total"] for score in match.scores()]
    return totals.pop(seat) - max(totals or [match.scores()[0].get("astra", 0)])


@each(A_FEW)
def test_observe_gives_what_the_environment_gives_for_any_copy_of_its_match(setup):
    env, chooser = begun(pettingzoo.env(*setup), 0), random.Random(0)
    for _ in range(15):
        seen, seat = env.last()[0], env.agents.index(env.agent_selection)
        ours = observe(Match.from_record(env.match.record()), seat)
        assert {name: (part.dtype, part.tolist()) for name, part in ours.items()} == {
            name: (part.dtype, part.tolist()) for name, part in seen.items()
        }
        env.step(pick(seen["action_mask"], chooser))


def test_observe_refuses_a_seat_that_is_not_there():
    with pytest.raises(ValueError, match="no seat 2"):
        observe(Match(GRUMP, 2), 2)


@each(A_FEW)
def test_the_rewards_for_the_lead_add_up_to_the_final_lead(setup):
    env = begun(seat_env(*setup, reward="lead"), 1)
    assert sum(step[2] for step in play_gymnasium(env)) == final_lead(env.unwrapped.match, setup[1] - 1)
    state = (game := spiel_game(*setup, reward="lead")).new_initial_state()
    play_openspiel(state)
    assert state.returns() == [final_lead(state.match, seat) for seat in range(setup[1])]
    assert game.min_utility() <= min(state.returns()) <= max(state.returns()) <= game.max_utility()


def test_the_lead_tells_nothing_of_a_rivals_secret_move():
    env, chooser = begun(pettingzoo.env(MOON, 2, {"adventure": 3}, reward="lead"), 1), random.Random(0)
    secret_points = 0
    while not env.match.is_over:
        before, is_secret = env.match.scores()[0]["total"], env.match.waiting_for() == [0, 1]
        env.step(pick(env.last()[0]["action_mask"], chooser))
        secret_points += is_secret and env.match.scores()[0]["total"] != before
        assert not is_secret or env.rewards["player_1"] == 0
    assert secret_points


def test_opponents_are_levels_or_ones_own_bots_and_a_seed_or_a_copy_repeats_them(own_bot):
    env = seat_env(GRUMP, 3, {}, opponents=f"{own_bot(WHIMSICAL)}, Expert")
    first = play_gymnasium(begun(env, 4), steps=9)
    assert play_gymnasium(copy.deepcopy(env)) == play_gymnasium(env)
    assert play_gymnasium(begun(env, 4), steps=9) == first


@pytest.mark.parametrize(
    ("opponents", "cause"),
    [("wizard", "There is no bot 'wizard'"), ("nowhere:bot", "can't be loaded"), (["easy"] * 3, "each of the 2")],
)
def test_opponents_that_cannot_be_seated_are_refused_at_once(opponents, cause):
    with pytest.raises(ValueError, match=cause):
        seat_env(GRUMP, 3, {}, opponents=opponents)


@pytest.mark.slow
def test_the_examples_student_learns_its_lessons_and_enters_simulate(tmp_path):
    script = """
import numpy as np, train_journey as example
from moonbox.analysis import simulate
lessons = example.lessons_of_game(1, turns=3)
np.savez(example.FILE, **example.train(lessons, seconds=1))
for seen, worths, _ in lessons:
    assert worths[example.forward(example.saved_network(), seen)[2].argmax()] > worths.max() - 3
print(simulate(example.GAME, 1, example.OPTIONS, bots="train_journey:Student", games=1, workers=1)["games"])
"""
    command = [sys.executable, "-c", f"import sys; sys.path.insert(0, {str(ROOT / 'examples')!r})\n{script}"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == "1\n", done.stderr
