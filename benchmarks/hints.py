"""Whether a hint is as sure as it says.

    python -m benchmarks.hints [--games 80]

In each turn of some solo games, it plays out the hinted combination and the best other one, on the same cards. It needs
the compiled rules.
"""

import argparse
from collections import defaultdict
from itertools import chain

from benchmarks.engine_timing import print_table
from benchmarks.judges import mean
from benchmarks.review import played_game
from moonbox.games.moon.coach.advice import Choice, moon_state, position_at, second_opinion
from moonbox.games.moon.coach.checks import Check
from moonbox.games.moon.coach.turns import Decision
from moonbox.processes import ProcessPool, usable_cores

PLAYOUTS = 4  # Of each move. A mean over many hints needs few of each.


def hints_in(number: int) -> list[tuple[str | None, float, float]]:
    """For each hint: its confidence, its margin, and the gain that the playouts found."""
    match, hints = played_game(number), []
    for at, (_, move) in enumerate(match.history):
        if not move.startswith("take"):
            continue
        position = position_at(match, at)
        state = moon_state(position)
        best, other, margin = second_opinion(position, 0)
        if other is not None and margin is not None:
            hinted, instead = (tuple(state.notation.moves.names_of(plan.moves)) for plan in (best, other))
            decision = Decision(state.turn, at, instead, hinted, margin)
            check = Check(decision).further(position, 0, PLAYOUTS, seed=f"hints {number}")
            hints.append((Choice(hinted[0], margin).confidence, margin, check.cost))
    return hints


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=80)
    with ProcessPool(usable_cores()) as pool:
        hints = sorted(chain(*pool.map(hints_in, range(parser.parse_args().games))), key=lambda hint: -hint[1])
    gains = defaultdict(list)
    for confidence, _, gain in hints:
        gains[confidence].append(gain)
    rows = [[str(name), f"{len(each) / len(hints):.0%}", mean(each)] for name, each in gains.items()]
    print_table(["confidence", f"share of {len(hints):,} hints", "gain in playouts"], rows)


if __name__ == "__main__":
    main()
