"""Fits the weights of Welcome to the Moon's computer players, by self-play from nothing.

    python scripts/fit_weights.py [ADVENTURE ...] [--out FOLDER]

Each round plays games with the weights so far, and then solves for the weights under which the worth of a sheet best
agrees with the worth that it had a turn later (least-squares temporal differences). Earlier rounds count for less and
less. The solo weights start from those for two players: a beginner who faces ASTRA learns only to lose quickly.
It needs NumPy, and the compiled wheel. All is seeded, so a run repeats its result with the same NumPy.
"""

import argparse
import json
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from moonbox import Match
from moonbox.bots.moon.judge import Judge
from moonbox.bots.moon.judges import JUDGES
from moonbox.bots.moon.search import Planner, best_first, is_last_turn
from moonbox.bots.moon.tally import STAGES, Recorder, Tally
from moonbox.engine.state import CHANCE, NOBODY
from moonbox.games.moon.moves import CLAIM, PASS
from moonbox.games.moon.state import MISSIONS, PLAY, MoonState

Array = NDArray[np.float64]

WEIGHTS = Path(__file__).parent.parent / "src/moonbox/bots/moon/fitted"
GROUP_ROUNDS = [16] * 12 + [32] * 8 + [64] * 4  # Games in each.
SOLO_ROUNDS = [48] * 8 + [96] * 8
TRACE = 0.6  # How much a surprise is also laid to each earlier turn.
MEMORY = 0.85  # How much of the earlier rounds each round keeps.
EXPLORING = 0.06  # The share of turns on which another good-looking plan is tried.
SMALLNESS = 2.0  # The pull of each weight towards 0 ...
SMOOTHNESS = 10.0  # ... and towards its value in the next stage.


@dataclass
class Trail:
    """One seat's sheet after each of its turns."""

    features: list[Array] = field(default_factory=list)
    leads: list[float] = field(default_factory=list)
    explored: list[bool] = field(default_factory=list)


def new_state(adventure: int, players: int, level: int) -> MoonState:
    state = Match("welcome-to-the-moon", players, {"adventure": adventure, "astra": level}, manual_chance=True).state
    assert isinstance(state, MoonState)
    return state


def features_of(recorder: Recorder) -> Array:
    staged = np.zeros((len(STAGES), recorder.size))
    places, amounts = list(recorder.features), np.array(list(recorder.features.values()))
    staged[recorder.stage, places] = amounts * (1 - recorder.share)
    staged[recorder.stage + 1, places] = amounts * recorder.share
    return staged.ravel()


def play(state: MoonState, judge: Judge, tally: Tally, random: Random) -> list[Trail]:
    trails, recorder = [Trail() for _ in state.sheets], Recorder()
    while (seat := state.actor()) != NOBODY:
        if seat == CHANCE:
            state.apply(CHANCE, state.draw(random.random()))
            continue
        sheet, planner = state.sheets[seat], Planner(judge, tally, state.sheets_seen_by(seat))
        if state.step == MISSIONS:
            move = sheet.offered[0]
            state.apply(seat, move if planner.wants_mission(sheet, move - CLAIM) else PASS)
            continue
        # Equal players on equal cards would fill equal sheets, so each seat but the first starts by exploring.
        explores = state.step == PLAY and (random.random() < EXPLORING or (seat > 0 and state.turn <= 2))
        plans = best_first(planner.plans(sheet, 3 if explores else 1))
        plan = (
            random.choice([plan for plan in plans if not is_last_turn(plan.sheet)] or plans) if explores else plans[0]
        )
        if state.step == PLAY and not is_last_turn(plan.sheet):
            trails[seat].leads.append(planner.lead(plan.sheet))
            judge.to_come(plan.sheet, planner.sheets, recorder)
            trails[seat].features.append(features_of(recorder))
            trails[seat].explored.append(explores)
        for move in plan.moves:
            state.apply(seat, move)
    for trail, score in zip(trails, state.scores(), strict=True):
        trail.leads.append(score["total"] - score.get("astra", 0))
    return trails


def equations(trails: list[Trail]) -> tuple[Array, Array]:
    """A and b, for A w = b. What follows an exploring turn says nothing about the turns before it."""
    traces, changes, gains = [], [], []
    for trail in trails:
        trace = np.zeros_like(trail.features[0])
        for turn, features in enumerate(trail.features):
            is_last = turn + 1 == len(trail.features)
            if not is_last and trail.explored[turn + 1]:
                trace = np.zeros_like(trace)
                continue
            trace = TRACE * trace + features
            traces.append(trace)
            changes.append(features if is_last else features - trail.features[turn + 1])
            gains.append(trail.leads[turn + 1] - trail.leads[turn])
    return np.array(traces).T @ np.array(changes), np.array(traces).T @ np.array(gains)


def fit(adventure: int, players: int, rounds: list[int], start: Array) -> Array:
    judge, random, weights = JUDGES[adventure](), Random(f"fitting {adventure} {players}"), start
    steps = np.kron(np.diff(np.eye(len(STAGES)), axis=0), np.eye(start.shape[1]))
    pull = SMALLNESS * np.eye(start.size) + SMOOTHNESS * steps.T @ steps
    matrix, vector = np.zeros((start.size, start.size)), np.zeros(start.size)
    for number, games in enumerate(rounds, start=1):
        tally, trails, wins, turns = Tally(weights.tolist()), [], 0, 0
        for game in range(games):
            state = new_state(adventure, players, level=1 + game % 8)
            trails += play(state, judge, tally, random)
            wins, turns = wins + (0 in state.winners()), turns + state.turn
        new_matrix, new_vector = equations(trails)
        matrix, vector = MEMORY * matrix + new_matrix, MEMORY * vector + new_vector
        solved = np.linalg.solve(matrix + pull, vector + pull @ start.ravel())
        weights = solved.reshape(start.shape).round(2)
        lead = np.mean([trail.leads[-1] for trail in trails])
        print(
            f"adventure {adventure}, {players} playing, round {number}: "
            f"lead {lead:.1f}, won {wins / games:.0%}, {turns / games:.1f} turns",
            flush=True,
        )
    return weights


def no_weights(adventure: int) -> Array:
    state, recorder = new_state(adventure, 1, 1), Recorder()
    JUDGES[adventure]().to_come(state.sheets[0], state.sheets, recorder)
    return np.zeros((len(STAGES), recorder.size))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("adventures", type=int, nargs="*", default=list(JUDGES))
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    for adventure in arguments.adventures:
        group = fit(adventure, 2, GROUP_ROUNDS, no_weights(adventure))
        solo = fit(adventure, 1, SOLO_ROUNDS, group)
        data = {"solo": solo.tolist(), "group": group.tolist()}
        (arguments.out / f"{adventure}.json").write_text(json.dumps(data, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
