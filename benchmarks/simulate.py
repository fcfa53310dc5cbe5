"""How `moonbox simulate` scales: two workers against one, and time and memory for ten times the games.

Run it from the root of the checkout, on Linux or macOS: python -m benchmarks.simulate
Each figure is for the whole command, start-up included. Memory is the peak of its largest process.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from typing import NamedTuple

MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10  # In the unit of ru_maxrss.


class Run(NamedTuple):
    seconds: float
    megabytes: float
    result: dict


def run(setting, games, workers):
    command = [sys.executable, "-m", "moonbox", "simulate", *setting, "--seed=1", "--json"]
    began = time.perf_counter()
    with subprocess.Popen([*command, f"--games={games}", f"--workers={workers}"], stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("The simulation failed.")
    done = Run(time.perf_counter() - began, usage.ru_maxrss / MEGABYTE, json.loads(output))
    print(f"{games:>10,} {workers:>8} {done.seconds:>8.2f} {games / done.seconds:>10,.0f} {done.megabytes:>7.1f}")
    return done


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--game", default="welcome-to-the-moon")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--bots", default="random")
    parser.add_argument("--games", type=int, default=10_000, help="in the small run")
    wish = parser.parse_args()
    setting = [wish.game, f"--players={wish.players}", f"--bots={wish.bots}"]

    subprocess.run([sys.executable, "-m", "moonbox", "--version"], check=True)
    print(*setting)
    print(f"{'games':>10} {'workers':>8} {'seconds':>8} {'games/s':>10} {'MB':>7}")
    small = run(setting, wish.games, workers=2)
    large = run(setting, 10 * wish.games, workers=2)
    alone = run(setting, 10 * wish.games, workers=1)
    if alone.result != large.result:
        sys.exit("One worker and two gave different results.")
    print(f"Two workers play {alone.seconds / large.seconds:.2f} times the games of one, with the same result.")
    print(
        f"Ten times the games take {large.seconds / small.seconds:.1f} times as long,",
        f"in {large.megabytes / small.megabytes:.2f} times the memory.",
    )


if __name__ == "__main__":
    main()
