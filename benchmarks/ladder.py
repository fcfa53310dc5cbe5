"""How strong the computer players of Welcome to the Moon are, and how long they think.

    python -m benchmarks.ladder [ADVENTURE ...] [--games 200]

Prints the table of docs/bots.md. Its seeds are not those of the fitting script.
"""

import argparse
import time

from moonbox import Match, bots
from moonbox.analysis import simulate
from moonbox.analysis.simulation.summary import wilson_interval

MOON = "welcome-to-the-moon"
SEED = 2026
ASTRA_LEVELS = (1, 4, 8)
RUNGS = (("expert", "normal"), ("normal", "easy"), ("easy", "random"))
TIMED_LEVELS = ("normal", "expert")
TIMED_GAMES = 2


def wins(adventure: int, levels: list[str], seat: int, games: int, astra: int = 1) -> int:
    options = {"adventure": adventure, "astra": astra}
    return round(simulate(MOON, len(levels), options, bots=levels, games=games, seed=SEED)["win_rate"][seat] * games)


def share(won: int, games: int) -> str:
    low, high = wilson_interval(won, games)
    return f"{won / games * 100:g} ({low * 100:.0f}–{high * 100:.0f})"


def turn_times(adventure: int, level: str) -> list[float]:
    """Seconds of one core for each whole turn of some solo games, which have the most choices."""
    times: dict[tuple[int, int], float] = {}
    for seed in range(TIMED_GAMES):
        match, bot = Match(MOON, 1, {"adventure": adventure}, seed), bots.make(level, seed)
        while not match.is_over:
            turn, began = (seed, match.view(0)["turn"]), time.process_time()
            move = bot.choose(match, 0)
            times[turn] = times.get(turn, 0) + time.process_time() - began
            match.play(0, move)
    return list(times.values())


def row(adventure: int, games: int) -> list[str]:
    cells = [str(adventure)]
    cells += [share(wins(adventure, ["expert"], 0, games, astra), games) for astra in ASTRA_LEVELS]
    for better, worse in RUNGS:
        won = wins(adventure, [better, worse], 0, games // 2) + wins(adventure, [worse, better], 1, games // 2)
        cells.append(share(won, games // 2 * 2))
    for level in TIMED_LEVELS:
        times = turn_times(adventure, level)
        cells.append(f"{1000 * sum(times) / len(times):.0f} / {1000 * max(times):.0f}")
    return cells


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("adventures", type=int, nargs="*", default=range(1, 9))
    parser.add_argument("--games", type=int, default=200)
    arguments = parser.parse_args()
    heads = ["adventure", *(f"expert v ASTRA {level}" for level in ASTRA_LEVELS)]
    heads += [f"{better} v {worse}" for better, worse in RUNGS] + [f"{level}, ms" for level in TIMED_LEVELS]
    print("| " + " | ".join(heads) + " |\n" + "|---" * len(heads) + "|")
    for adventure in arguments.adventures:
        print("| " + " | ".join(row(adventure, arguments.games)) + " |", flush=True)


if __name__ == "__main__":
    main()
