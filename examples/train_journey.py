"""Train sb3-contrib's MaskablePPO on The Journey, alone against ASTRA, and hold it against the `random` bot.

It needs more than the `rl` extra: pip install ".[rl]" sb3-contrib
"""

import argparse
import statistics
import time

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from moonbox import bots

ENV_ID = "moonbox.envs.gymnasium:moonbox/WelcomeToTheMoon-Adventure2-v0"
GAMES_AT_ONCE = 32
FIRST_TEST_SEED = 1_000_000  # Training starts from the seeds 0 to 31, and draws its further ones from 2**53.
POINTS_PER_REWARD = 10


def make_env():
    """A network learns best from inputs and rewards of about 1."""
    env = gymnasium.make(ENV_ID, reward="score")
    highs = env.observation_space.high.astype(np.float32)
    scaled = gymnasium.spaces.Box(0, 1, highs.shape, np.float32)
    env = gymnasium.wrappers.TransformObservation(env, lambda observation: observation / highs, scaled)
    return gymnasium.wrappers.TransformReward(env, lambda points: points / POINTS_PER_REWARD)


def train(steps):
    model = MaskablePPO(
        "MlpPolicy",
        DummyVecEnv([make_env] * GAMES_AT_ONCE),
        n_steps=64,
        batch_size=256,
        n_epochs=4,
        learning_rate=2e-3,
        gamma=1.0,
        seed=0,
    )
    return model.learn(steps)


def totals(choose, games):
    """The final totals of a player on the test seeds. `choose` gets the environment and the observation."""
    env, results = make_env(), []
    for seed in range(FIRST_TEST_SEED, FIRST_TEST_SEED + games):
        observation, _ = env.reset(seed=seed)
        while not env.unwrapped.match.is_over:
            observation, *_ = env.step(choose(env.unwrapped, observation))
        results.append(env.unwrapped.match.scores()[0]["total"])
    return results


def with_interval(values):
    return f"{statistics.mean(values):.1f} ± {1.96 * statistics.stdev(values) / len(values) ** 0.5:.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--games", type=int, default=200, help="test games for each player")
    arguments = parser.parse_args()

    torch.set_num_threads(1)
    started = time.process_time()
    model = train(arguments.steps)
    print(f"Trained for {model.num_timesteps} steps in {time.process_time() - started:.0f} s of one core.")

    def learned(env, observation):
        return model.predict(observation, action_masks=env.action_masks(), deterministic=True)[0]

    def at_random(env, observation):
        return env.moves.index(bots.make("random", seed=env.match.seed).choose(env.match, env.seat))

    ours, theirs = totals(learned, arguments.games), totals(at_random, arguments.games)
    leads = [mine - other for mine, other in zip(ours, theirs, strict=True)]
    print(f"Mean total in {arguments.games} games on the same seeds, with 95% intervals:")
    print(f"MaskablePPO {with_interval(ours)}, random {with_interval(theirs)}, lead {with_interval(leads)}")
    print(f"MaskablePPO has the higher total on {sum(lead > 0 for lead in leads)} of the seeds.")


if __name__ == "__main__":
    main()
