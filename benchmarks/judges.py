"""The network against the weighted sum, with the same quick search and on the same deals.

    python -m benchmarks.judges [ADVENTURE ...] [--games 400]

Its seeds are not those of the fitting scripts. It needs the compiled rules.
"""

import argparse
from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev

from benchmarks.engine_timing import print_table
from moonbox.games.moon.adventures import ADVENTURES
from moonbox.games.moon.bot.networks import judge_for
from moonbox.games.moon.bot.playouts import Futures, Playouts
from moonbox.games.moon.bot.weights import forecaster_for
from moonbox.processes import ProcessPool, usable_cores
from scripts.fitting.self_play import new_state

JUDGES = {"network": judge_for, "weighted sum": forecaster_for}


def leads(adventure: int, judges: list[str], games: int) -> list[int]:
    """Of the first judge's seat. Alone, it plays against ASTRA 8."""
    playouts = Playouts(lambda state, seat: JUDGES[judges[seat]](state, seat), seat=0)
    start = new_state(adventure, len(judges), astra=8)
    return [playouts.ending(start, Futures(Random(f"judges {game}").random), 0).lead(0) for game in range(games)]


def mean(values: Sequence[float]) -> str:
    return f"{fmean(values):+.1f} ± {1.96 * stdev(values) / sqrt(len(values)):.1f}"


def row(adventure: int, games: int) -> list[str]:
    new, old = (leads(adventure, [judge], games) for judge in JUDGES)
    gains = [one - other for one, other in zip(new, old, strict=True)]
    return [str(adventure), mean(old), mean(new), mean(gains), mean(leads(adventure, list(JUDGES), games))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("adventures", type=int, nargs="*", default=list(ADVENTURES))
    parser.add_argument("--games", type=int, default=400)
    given = parser.parse_args()
    with ProcessPool(usable_cores()) as pool:
        rows = list(pool.map(row, given.adventures, [given.games] * len(given.adventures)))
    heads = ["weighted sum, lead over ASTRA 8", "network, the same", "difference", "network's lead over weighted sum"]
    print_table(["adventure", *heads], rows)


if __name__ == "__main__":
    main()
