"""Steps a second of each environment, observation and mask included, beside PettingZoo's own connect_four.

It times the installed wheel. From the root of the checkout: pip install ".[bench]", then python -m benchmarks.envs
"""

import gymnasium
import pyspiel

from benchmarks import engine_rivals as rivals
from benchmarks.engine_timing import CHILDREN, adventures, arguments, figure, print_heading, print_table, race, ratio
from moonbox.envs import openspiel, pettingzoo  # noqa: F401 - registers the games

SETUPS = CHILDREN | adventures(1, 6)

AS_SHIPPED, UNWRAPPED = "PettingZoo `connect_four`", "PettingZoo `connect_four`, without its wrappers"
RIVALS = {AS_SHIPPED: (rivals.connect_four_steps, True), UNWRAPPED: (rivals.connect_four_steps, False)}


def pettingzoo_steps(setup, chooser):
    return rivals.aec_steps(pettingzoo.env(*setup), chooser)


def gymnasium_steps(setup, chooser):
    """The agent's steps alone count, though each includes the moves of the `random` bots in the other seats."""
    game, players, options = setup
    name = f"moonbox.envs.gymnasium:moonbox/{game.title().replace('-', '')}-v0"
    env = gymnasium.make(name, players=players, options=options, opponents="random")

    def work():
        _, info = env.reset(seed=chooser.getrandbits(32))
        steps, over, cut_off = 0, False, False
        while not (over or cut_off):
            _, _, over, cut_off, info = env.step(rivals.pick(info["action_mask"], chooser))
            steps += 1
        return steps

    return work


def openspiel_steps(setup, chooser):
    """The seats' steps alone count, though each includes the chance that follows it."""
    name, players, options = setup
    game = pyspiel.load_game("moonbox_" + name.replace("-", "_"), {"players": players, **options})

    def work():
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(pyspiel.sample_action(state.chance_outcomes(), chooser.random())[0])
            else:
                state.observation_tensor()
                state.apply_action(chooser.choice(state.legal_actions()))
                steps += 1
        return steps

    return work


LIBRARIES = {"PettingZoo": pettingzoo_steps, "Gymnasium": gymnasium_steps, "OpenSpiel": openspiel_steps}


def main():
    given = arguments(__doc__, seconds=0.04)
    ours = {(name, library): (steps, setup) for name, setup in SETUPS.items() for library, steps in LIBRARIES.items()}
    builds, rates = race(ours, RIVALS, given)
    print_heading(builds, given)
    print_table(["a second", "steps"], [[name, figure(rates[name])] for name in RIVALS])

    columns = [(library, build) for library in LIBRARIES for build in builds]
    rows = [
        [
            name,
            *(figure(rates[name, library, build]) for library, build in columns),
            *(ratio(rates[name, "PettingZoo", builds[0]] / rates[rival], least=1) for rival in RIVALS),
        ]
        for name in SETUPS
    ]
    print_table(["steps a second", *(", ".join(column) for column in columns), "ratio", "ratio, unwrapped"], rows)
    print(f"\nThe ratios are of PettingZoo, {builds[0]}, against `connect_four`, and bold where they are below 1×.")


if __name__ == "__main__":
    main()
