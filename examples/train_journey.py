"""Teach a small network The Journey from `expert`'s values, and let it duel its teacher.

    python examples/train_journey.py [--minutes 20]

The network learns to value the sheet that a move leads to. It is saved in the current folder, where
`moonbox simulate` can then seat it as `train_journey:Student`. It needs the `rl` extra, and the compiled rules.
"""

import argparse
import itertools
import random
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache

import numpy as np

from moonbox import Match, bots
from moonbox.analysis import simulate
from moonbox.envs import observe
from moonbox.envs.gymnasium import SeatEnv

GAME, OPTIONS, FILE = "welcome-to-the-moon", {"adventure": 2, "astra": 1}, "journey_student.npz"
ENV = SeatEnv(GAME, 1, OPTIONS)
SPACES = ENV.fields["empty"].stop - ENV.fields["empty"].start
LEFT_OUT = ("numbers", "actions", "to_come", "discards", "taken", "space", "fed")  # They would only be noise.
KEPT = np.r_[tuple(place for name, place in ENV.fields.items() if name not in LEFT_OUT)]
LONGEST, WIDEST = 10, 16  # Of a gap: its spaces, and the numbers that it can take.
SCALE = np.r_[ENV.observation_space.high[KEPT], np.ones(LONGEST * WIDEST), np.full(SPACES, 8)].astype(np.float32)
HIDDEN, BATCH, POINTS = 128, 64, 10  # The network's output is in units of so many points.
LOOKED_AT = 8  # Moves of one decision.


def seen_after(match, *moves):
    """The observation after the moves, and what a small network can't work out from it: the gaps between numbers."""
    match = match.copy()
    for move in moves:
        match.play(0, move)
    seen = observe(match, 0)["observation"]
    written, empty, dividers = (seen[ENV.fields[name]].tolist() for name in ("written", "empty", "dividers"))
    gaps, room = np.zeros((LONGEST, WIDEST), np.uint8), np.zeros(SPACES, np.uint8)
    below, gap = 1, []  # As in the observation, a number counts 1 more.
    for space, is_cut in enumerate([*dividers, 1]):
        gap += [space] * empty[space]
        if written[space] or is_cut:
            if gap:
                width = max(0, min((written[space] or 17) - below - 1, WIDEST - 1))
                gaps[min(len(gap), LONGEST) - 1, width:] += 1
                room[gap] = min(16, 4 * width // len(gap))
            below, gap = 1 if is_cut else written[space], []
    return np.concatenate([seen[KEPT], gaps.ravel(), room])


def lessons_of_game(seed, turns=99):
    """For each decision: the sheets that some moves lead to, their worths, and whether those are only upper bounds."""
    match, expert, chance, lessons = Match(GAME, 1, OPTIONS, seed), bots.make("expert", seed), random.Random(seed), []
    while not match.is_over and match.view(0)["turn"] <= turns:
        values, legal = expert.values(match, 0), match.legal_moves(0)
        best = next(iter(values))
        if best.startswith("take"):  # A combination is as good as its best space, so the spaces are what is learned.
            rows = [row for take in (best, chance.choice(list(values))) for row in writes(match, take, expert, chance)]
        else:
            rows = [(seen_after(match, move), worth, False) for move, worth in values.items()]
        if len(rows) > 1 and not best.startswith("write"):
            lessons.append(tuple(map(np.array, zip(*(rows * LOOKED_AT)[:LOOKED_AT], strict=True))))
        # The student will make mistakes, and must know the sheets that they lead to.
        match.play(0, chance.choice(legal) if chance.random() < 0.04 else best)
    return lessons


def writes(match, take, expert, chance):
    """Two that `expert` weighs, and two more, which are worse if it doesn't."""
    trial = match.copy()
    trial.play(0, take)
    values = expert.values(trial, 0)
    moves = list(values)[:2] + chance.choices(trial.legal_moves(0), k=2)
    worst = min(values.values()) - 2
    return [(seen_after(trial, move), values.get(move, worst), move not in values) for move in moves]


def forward(network, seen):
    inputs = seen / SCALE - network["mean"]
    hidden = np.maximum(inputs @ network["first"] + network["bias"], 0)
    return inputs, hidden, hidden @ network["last"] + inputs @ network["direct"]


def train(lessons, seconds):
    """With Adam. What counts most is how a move's worth differs from those of the other moves."""
    seen, worths, is_bound = (np.stack(part) for part in zip(*lessons, strict=True))
    worths, draw = ((worths - worths.mean()) / POINTS).astype(np.float32), np.random.default_rng(0)
    shapes = {"first": (len(SCALE), HIDDEN), "bias": HIDDEN, "last": HIDDEN, "direct": len(SCALE)}
    network = {name: draw.normal(0, 0.03, shape).astype(np.float32) for name, shape in shapes.items()}
    paces, sizes = ({name: 0 * part for name, part in network.items()} for _ in range(2))
    network["mean"], end = seen[:5000, 0].mean(axis=0, dtype=np.float32) / SCALE, time.monotonic() + seconds
    while (left := (end - time.monotonic()) / seconds) > 0:
        rows = draw.integers(len(seen), size=BATCH)
        inputs, hidden, guesses = forward(network, seen[rows].reshape(BATCH * LOOKED_AT, -1))
        errors, is_exact = guesses.reshape(BATCH, -1) - worths[rows], ~is_bound[rows]
        shared = np.mean(errors, axis=1, where=is_exact, keepdims=True)
        own = np.clip(errors - shared, -0.3 * is_exact, 0.3, dtype=np.float32)
        pull = (
            own + is_exact * (0.02 * shared - own.sum(1, keepdims=True) / is_exact.sum(1, keepdims=True, dtype="f"))
        ).ravel()
        at_hidden = np.outer(pull, network["last"]) * (hidden > 0)
        gradients = {
            "first": inputs.T @ at_hidden,
            "bias": at_hidden.sum(0),
            "last": pull @ hidden,
            "direct": pull @ inputs,
        }
        for name, gradient in gradients.items():
            paces[name] += 0.1 * (gradient - paces[name])
            sizes[name] += 0.01 * (gradient**2 - sizes[name])
            network[name] -= 0.002 * left * (paces[name] / (np.sqrt(sizes[name]) + 1e-3) + 0.05 * network[name])
    return network


@cache
def saved_network():
    return dict(np.load(FILE))


class Student:
    def choose(self, match, seat):
        lines = [line for move in match.legal_moves(seat) for line in self.lines(match, move)]
        worths = forward(saved_network(), np.stack([seen_after(match, *line) for line in lines]))[2]
        return lines[worths.argmax()][0]

    def lines(self, match, move):
        if not move.startswith("take"):
            return [[move]]
        trial = match.copy()
        trial.play(0, move)
        return [[move, write] for write in trial.legal_moves(0)]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--minutes", type=float, default=20, help="for watching `expert` and learning, together")
    parser.add_argument("--deals", type=int, default=200, help="of the duel")
    given = parser.parse_args()

    lessons, end = [], time.monotonic() + 0.75 * 60 * given.minutes
    with ProcessPoolExecutor() as pool:
        for first in itertools.count(0, 32):
            lessons += itertools.chain(*pool.map(lessons_of_game, range(first, first + 32)))
            if time.monotonic() > end:
                break
    print(f"Watched {first + 32} games, with {len(lessons)} decisions.")
    np.savez(FILE, **train(lessons, 0.25 * 60 * given.minutes))

    players = ["expert", "train_journey:Student"]
    result = simulate(GAME, 1, OPTIONS, bots=players, games=2 * given.deals, seed=1, duel=True)
    for name, total, (low, high) in zip(players, result["mean_total"], result["mean_total_interval"], strict=True):
        print(f"{name}: a mean total of {total:.1f} ({low:.1f} to {high:.1f})")
    print(f"The student has {result['mean_total'][1] / result['mean_total'][0]:.0%} of its teacher's score.")


if __name__ == "__main__":
    main()
