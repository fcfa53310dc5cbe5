"""How strong the computer players of Welcome to the Moon are, and how long they think.

    python -m benchmarks.ladder [ADVENTURE ...] [--games 200] [--timed-games 1]

Prints the tables of docs/bots.md. Its seeds are not those of the fitting script.
"""

import argparse
import time

from benchmarks.engine_timing import MOON, print_table, workers
from moonbox import Match, bots
from moonbox.analysis import simulate
from moonbox.analysis.simulation.summary import wilson_interval

SEED = 2026
ASTRA_LEVELS = (1, 4, 8)
RUNGS = (("expert", "normal"), ("normal", "easy"), ("easy", "random"))
CROWD = 4  # Players, of whom one is an expert and the others are normal.
TIMED_LEVELS = ("normal", "expert")


def wins(adventure: int, levels: list[str], seat: int, games: int, astra: int = 1) -> int:
    options = {"adventure": adventure, "astra": astra}
    return round(simulate(MOON, len(levels), options, bots=levels, games=games, seed=SEED)["win_rate"][seat] * games)


def share(won: int, games: int) -> str:
    low, high = wilson_interval(won, games)
    return f"{won / games * 100:g} ({low * 100:.0f}–{high * 100:.0f})"


def in_each_seat(adventure: int, level: str, others: str, players: int, games: int) -> str:
    seats, each = range(players), games // players
    won = sum(wins(adventure, [level if at == seat else others for at in seats], seat, each) for seat in seats)
    return share(won, each * players)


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


def strength(adventure: int, games: int) -> list[str]:
    cells = [share(wins(adventure, ["expert"], 0, games, astra), games) for astra in ASTRA_LEVELS]
    cells += [in_each_seat(adventure, better, worse, 2, games) for better, worse in RUNGS]
    cells.append(in_each_seat(adventure, "expert", "normal", CROWD, games))
    return [str(adventure), *cells]


def print_strength(adventures: list[int], games: int) -> None:
    heads = [f"expert v ASTRA {level}" for level in ASTRA_LEVELS] + [f"{better} v {worse}" for better, worse in RUNGS]
    print_table(["adventure", *heads, f"expert v {CROWD - 1} normal"], [])
    for adventure in adventures:
        print("| " + " | ".join(strength(adventure, games)) + " |", flush=True)


def print_times(adventures: list[int], games: int) -> None:
    with workers() as pools:
        columns = [(level, build) for build in pools for level in TIMED_LEVELS]
        rows = [[str(adventure)] for adventure in adventures]
        for row, adventure in zip(rows, adventures, strict=True):
            for level, build in columns:
                times = pools[build].submit(turn_times, adventure, level, games).result()
                row.append(f"{1000 * sum(times) / len(times):,.0f} / {1000 * max(times):,.0f}")
    print_table(["adventure", *(f"{level}, {build}" for level, build in columns)], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("adventures", type=int, nargs="*", default=list(range(1, 9)))
    parser.add_argument("--games", type=int, default=200, help="for each figure of strength; 0 leaves them out")
    parser.add_argument("--timed-games", type=int, default=1, help="for each time; 0 leaves them out")
    given = parser.parse_args()
    if given.games >= CROWD:
        print_strength(given.adventures, given.games)
    if given.timed_games > 0:
        print_times(given.adventures, given.timed_games)


if __name__ == "__main__":
    main()
