"""How much longer the page of progress takes with a long history.

python -m benchmarks.progress
"""

import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.engine_timing import print_table
from tests.hosts.server.process import Server
from tests.web.client import Browser
from tests.web.test_progress import bring, history

GAMES = (50, 5000)
REPEATS = 60


def seconds_to_open(browser: Browser) -> float:
    began = time.perf_counter()
    browser.get("/progress").raise_for_status()
    return time.perf_counter() - began


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        Browser(server) as few,
        Browser(server) as many,
    ):
        for browser, games in zip((few, many), GAMES, strict=True):
            bring(browser, [each for at in range(8) for each in history("Ada", (games + at) // 8, adventure=at + 1)])
        times = [(seconds_to_open(few), seconds_to_open(many)) for _ in range(REPEATS)]
    medians = [statistics.median(column) for column in zip(*times, strict=True)]
    rows = [
        [f"{games:,}", f"{1000 * each:.1f}", f"{each / medians[0]:.2f}"]
        for games, each in zip(GAMES, medians, strict=True)
    ]
    print_table(["games", "milliseconds", "ratio"], rows)


if __name__ == "__main__":
    main()
