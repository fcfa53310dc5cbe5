"""How strong the computer players of Welcome to the Moon are, and how long they think.

    python -m benchmarks.ladder [ADVENTURE ...] [--tables wins master duel scores times] [--games N]

Prints the tables of docs/bots.md. Its seeds are not those of the fitting scripts.
"""

import argparse
import time
from collections.abc import Callable
from functools import cache

from benchmarks.engine_timing import MOON, print_table, workers
from moonbox import Match, bots
from moonbox.analysis import simulate
from moonbox.analysis.simulation.summary import Result, wilson_interval

SEED = 2026
ASTRA_LEVELS = (1, 4, 8)
RUNGS = (("expert", "normal"), ("normal", "easy"), ("easy", "random"))
CROWD = 4  # Players, of whom one is an expert and the others are normal.
TIMED_LEVELS = ("normal", "expert", "master")


@cache
def played(adventure: int, levels: tuple[str, ...], games: int, astra: int = 1) -> Result:
    """Alone, or as a duel."""
    options = {"adventure": adventure, "astra": astra}
    return simulate(MOON, len(levels), options, bots=levels, games=games, seed=SEED, duel=len(levels) > 1)


def won(result: Result) -> str:
    low, high = wilson_interval(round(result["win_rate"][0] * result["games"]), result["games"])
    return f"{result['win_rate'][0] * 100:.3g} ({low * 100:.0f}–{high * 100:.0f})"


def total(result: Result) -> str:
    return f"{result['mean_total'][0]:.0f} ± {result['mean_total_interval'][0][1] - result['mean_total'][0]:.0f}"


def wins(adventure: int, games: int) -> dict[str, str]:
    cells = {f"expert v ASTRA {astra}": won(played(adventure, ("expert",), games, astra)) for astra in ASTRA_LEVELS}
    cells |= {" v ".join(rung): won(played(adventure, rung, games)) for rung in RUNGS}
    return cells | {
        f"expert v {CROWD - 1} normal": won(played(adventure, ("expert", *["normal"] * (CROWD - 1)), games))
    }


def master(adventure: int, games: int) -> dict[str, str]:
    return {f"{level} v ASTRA 8": won(played(adventure, (level,), games, 8)) for level in ("expert", "master")}


def duel(adventure: int, games: int) -> dict[str, str]:
    result = played(adventure, ("master", "expert"), games)
    lead, (low, high) = -result["duel"]["lead"][1], result["duel"]["lead_interval"][1]
    return {"master v expert": won(result), "its lead": f"{lead:.0f} ± {(high - low) / 2:.0f}"}


def scores(adventure: int, games: int) -> dict[str, str]:
    return {level: total(played(adventure, (level,), games, 8)) for level in bots.LEVELS}


def print_rows(cells_for: Callable[[int, int], dict[str, str]], adventures: list[int], games: int) -> None:
    for adventure in adventures:
        cells = cells_for(adventure, games)
        if adventure == adventures[0]:
            print_table(["adventure", *cells], [])
        print(f"| {adventure} | {' | '.join(cells.values())} |", flush=True)


def turn_times(adventure: int, level: str, games: int) -> list[float]:
    """Seconds of one core for each whole turn of some solo games, which have the most choices."""
    times: dict[tuple[int, int], float] = {}
    for seed in range(games):
        match, bot = Match(MOON, 1, {"adventure": adventure, "astra": 8}, seed), bots.make(level, seed)
        while not match.is_over:
            turn, began = (seed, match.view(0)["turn"]), time.process_time()
            move = bot.choose(match, 0)
            times[turn] = times.get(turn, 0) + time.process_time() - began
            match.play(0, move)
    return list(times.values())


def print_times(adventures: list[int], games: int) -> None:
    with workers() as pools:
        columns = [(level, build) for build in pools for level in TIMED_LEVELS]
        columns.remove(("master", "plain"))  # A game takes minutes.
        rows = [[str(adventure)] for adventure in adventures]
        for row, adventure in zip(rows, adventures, strict=True):
            for level, build in columns:
                times = pools[build].submit(turn_times, adventure, level, games).result()
                row.append(f"{1000 * sum(times) / len(times):,.0f} / {1000 * max(times):,.0f}")
    print_table(["adventure", *(f"{level}, {build}" for level, build in columns)], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("adventures", type=int, nargs="*", default=list(range(1, 9)))
    tables = {"wins": wins, "master": master, "duel": duel, "scores": scores}
    parser.add_argument("--tables", nargs="+", choices=[*tables, "times"], default=[*tables, "times"])
    parser.add_argument("--games", type=int, default=100, help="for each figure of strength")
    parser.add_argument("--timed-games", type=int, default=3, help="for each time")
    given = parser.parse_args()
    for name in given.tables:
        if name in tables:
            print_rows(tables[name], given.adventures, given.games)
        else:
            print_times(given.adventures, given.timed_games)


if __name__ == "__main__":
    main()
