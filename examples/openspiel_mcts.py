"""OpenSpiel's own Monte Carlo tree search plays an adventure of Welcome to the Moon, alone against ASTRA."""

import argparse

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

import moonbox.envs.openspiel  # noqa: F401 - registers the games

EXPLORATION = 15  # In points, since the reward is the score.


def play(adventure, simulations, seed):
    # Random play hardly ever beats ASTRA, so a search for wins would have nothing to go by.
    game = pyspiel.load_game("moonbox_welcome_to_the_moon", {"adventure": adventure, "reward": "score"})
    random = np.random.RandomState(seed)
    evaluator = mcts.RandomRolloutEvaluator(random_state=random)
    bot = mcts.MCTSBot(game, EXPLORATION, simulations, evaluator, random_state=random)

    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, chances = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(random.choice(outcomes, p=chances))
        else:
            state.apply_action(bot.step(state))
    return state


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--adventure", type=int, choices=range(1, 9), default=2)
    parser.add_argument("--simulations", type=int, default=100, help="for each move, 2 or more")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.simulations < 2:
        parser.error("the search needs 2 or more simulations")

    state = play(arguments.adventure, arguments.simulations, arguments.seed)
    print(state.render())
    print(f"MCTS scored {state.returns()[0]:.0f}.")


if __name__ == "__main__":
    main()
