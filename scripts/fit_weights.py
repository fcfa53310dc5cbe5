"""Fits the weights of Welcome to the Moon's computer players, by self-play from nothing.

    python -m scripts.fit_weights [ADVENTURE ...] [--out FOLDER] [--only solo|group] [--start 0.3]

Each round plays games with the weights so far, and then solves for better ones. It needs NumPy, and the compiled wheel.
All is seeded, so a run repeats its result.
"""

import argparse
import json
from collections.abc import Mapping
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import fmean

from moonbox.games.moon.adventures import ADVENTURES
from moonbox.games.moon.bot.weights import NamedWeights, bind, feature_names
from scripts.fitting.learning import Learner
from scripts.fitting.self_play import Trajectory, new_state, play

ADVENTURES_FOLDER = Path(__file__).parent.parent / "src/moonbox/games/moon/adventures"

# For each round: how many sheets are played, and how much the earlier rounds still count.
ROUNDS = [(24, 0.75)] * 12 + [(64, 0.8)] * 10 + [(150, 0.85)] * 8 + [(300, 0.95)] * 6
GROUP_EFFORT = 0.9
# Players and ASTRA's level, in turn.
GROUP_GAMES = [(players, 1) for players in (2, 2, 2, 3, 2, 2, 2, 4, 2, 2, 6)]
SOLO_GAMES = [(1, level) for level in (1, 8, 2, 7, 3, 6, 4, 5, 8)]
# A beginner who faces ASTRA learns only to lose quickly, so at first it learns to play for its total.
NAIVE_ROUNDS = 8
# Self-play keeps to the first plan that works, and which that is depends on its early games: it can settle on plants in
# the Colony, or on water in the Mine. So for some files the rounds are shorter, as found with --start, and more follow.
STARTS = {
    "1-solo": 0.6,
    "3-solo": 0.3,
    "4-solo": 0.3,
    "5-group": 0.6,
    "6-solo": 0.6,
    "7-group": 0.6,
    "7-solo": 0.3,
    "8-solo": 0.8,
}
LATE_ROUND = (300, 0.85)


def rounds_for(start: float) -> list[tuple[float, float]]:
    """Shorter first rounds are made up for by more late ones, so that about as many games are played."""
    late = round((1 - start) * sum(sheets for sheets, _ in ROUNDS) / LATE_ROUND[0])
    return [(sheets * start, memory) for sheets, memory in ROUNDS] + [LATE_ROUND] * late


def fit(adventure: int, solo: bool, start: float | None = None) -> dict[str, NamedWeights]:
    name, setups = f"{adventure}-{'solo' if solo else 'group'}", cycle(SOLO_GAMES if solo else GROUP_GAMES)
    names = feature_names(adventure, solo)
    learner, random = Learner(names), Random(f"fitting {name}.json")  # The shipped weights were fitted with this seed.
    for number, (sheets, memory) in enumerate(rounds_for(start or STARTS.get(name, 1.0)), start=1):
        weights = bind(learner.weights()["total" if number <= NAIVE_ROUNDS else "standing"], names)
        trajectories: list[Trajectory] = []
        while len(trajectories) < sheets * (1 if solo else GROUP_EFFORT):
            trajectories += play(new_state(adventure, *next(setups)), weights, random)
        learner.learn(trajectories, memory)
        total, won = fmean(each.points[-1][1] for each in trajectories), fmean(each.won for each in trajectories)
        turns = fmean(len(each.stages) for each in trajectories)
        print(f"{name}, round {number}: total {total:.1f}, won {won:.0%}, {turns:.1f} turns", flush=True)
    return learner.weights()


def as_json(weights: Mapping[str, NamedWeights]) -> str:
    """With a line for each name, so that the file can be read and compared."""
    measures = []
    for measure, named in weights.items():
        lines = ",\n".join(f"    {json.dumps(name)}: {json.dumps(rows)}" for name, rows in named.items())
        measures.append(f'  "{measure}": {{\n{lines}\n  }}')
    return "{\n" + ",\n".join(measures) + "\n}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("adventures", type=int, nargs="*", default=list(ADVENTURES))
    parser.add_argument("--out", type=Path, default=ADVENTURES_FOLDER, help="where to write NAME/weights-*.json")
    parser.add_argument("--start", type=float, help="the length of the first rounds, from above 0 to 1")
    parser.add_argument("--only", choices=["solo", "group"])
    given = parser.parse_args()
    for adventure in given.adventures:
        for solo in [given.only == "solo"] if given.only else [True, False]:
            parts = ADVENTURES[adventure]
            file = given.out / parts.folder / parts.fitted_file("weights", solo).name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(as_json(fit(adventure, solo, given.start)), encoding="utf-8")


if __name__ == "__main__":
    main()
