"""How the engine and the environments are timed: in turns, by process time, compiled and as plain source."""

import argparse
import multiprocessing
import platform
import random
import shutil
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import moonbox
from moonbox.engine import playout

MOON = "welcome-to-the-moon"
CHILDREN = {
    "Paul and the Moon, 2 players": ("paul-and-the-moon", 2, {}),
    "Unicorn Glitterluck, 2 players": ("unicorn-glitterluck", 2, {}),
    "Sleeping Grump, 2 players": ("sleeping-grump", 2, {}),
}


def adventures(*player_counts):
    return {
        f"Adventure {number}, {'solo' if players == 1 else f'{players} players'}": (
            MOON,
            players,
            {"adventure": number},
        )
        for number in range(1, 9)
        for players in player_counts
    }


def arguments(description, seconds):
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=5, help="how often everything is timed")
    parser.add_argument("--seconds", type=float, default=seconds, help="for one timing")
    given = parser.parse_args()
    if given.rounds < 1 or given.seconds <= 0:
        parser.error("the rounds and the seconds must be above 0")
    return given


def build():
    return "plain" if playout.__file__.endswith(".py") else "compiled"


def rate(prepare, setup, seconds, seed):
    """`prepare` returns a function that does some work and says how much. This is that much a second."""
    work = prepare(setup, random.Random(seed))
    done, started = 0, time.process_time()
    while (spent := time.process_time() - started) < seconds:
        done += work()
    return done / spent


@contextmanager
def workers():
    """By build, a process that has imported it. The plain one is a copy of the installed package's source."""
    with ExitStack() as stack:

        def worker():
            pool = stack.enter_context(ProcessPoolExecutor(1, multiprocessing.get_context("spawn")))
            return {pool.submit(build).result(): pool}

        pools = worker()
        if "plain" not in pools:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            native = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
            shutil.copytree(Path(moonbox.__file__).parent, Path(folder, "moonbox"), ignore=native)
            sys.path.insert(0, folder)  # A new process starts with this one's path.
            pools |= worker()
            sys.path.remove(folder)
        yield pools


def race(ours, rivals, given):
    """The builds, and the median rate of each job. A job is a `prepare` and a set-up; ours are keyed with the build.

    Only one job runs at a time, and each round has a new order. The few rivals run several times in it.
    """
    with workers() as pools:
        first = next(iter(pools.values()))
        jobs = [((*key, name), pool, job) for key, job in ours.items() for name, pool in pools.items()]
        jobs += [(key, first, job) for key, job in rivals.items()] * 3
        rates = {key: [] for key, _, _ in jobs}
        for round_number in range(given.rounds):
            random.Random(round_number).shuffle(jobs)
            for key, pool, job in jobs:
                rates[key].append(pool.submit(rate, *job, given.seconds, len(rates[key])).result())
        return list(pools), {key: statistics.median(values) for key, values in rates.items()}


def print_heading(builds, given):
    print(f"Python {platform.python_version()} on {platform.machine()}, one core, process time.", end=" ")
    print(f"Medians of {given.rounds} rounds of random play. The games differ, and so does the work in a move.")
    if "compiled" not in builds:
        print("This install is not compiled, so the ratios are those of the plain source. Install a wheel for both.")


def print_table(heads, rows):
    print()
    for cells in [heads, ["---", *["--:"] * (len(heads) - 1)], *rows]:
        print("| " + " | ".join(cells) + " |")


def figure(value):
    """To three digits: no timing is better than that."""
    return f"{float(f'{value:.3g}'):,.0f}"


def ratio(value, least):
    return f"{value:.1f}×" if value >= least else f"**{value:.2f}×**"
