"""Fits the networks of Welcome to the Moon's `master` and review by self-play, beginning with the weighted sums.

    python -m scripts.fit_networks RUN [ADVENTURE ...] --rounds 200 [--only solo|group] [--out FOLDER]

RUN is a folder for the state of the run. A run that was stopped, or is given more rounds, goes on from there. It needs
NumPy and the compiled rules. All is seeded, so neither the workers nor the stops change its result.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The cores are busy playing. NumPy reads this when it is imported.

import argparse
import json
from concurrent.futures import Executor, Future
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from moonbox.games.moon.adventures import ADVENTURES
from moonbox.games.moon.bot.networks import StoredNetwork
from moonbox.processes import ProcessPool, usable_cores
from scripts.fit_weights import ADVENTURES_FOLDER
from scripts.fitting.network_games import Games, play_games
from scripts.fitting.network_learning import NetworkLearner

TASKS = 8  # In a round. So many workers can be busy with one network.
SHEETS = 40  # In a task.
REPLAYED = 16  # How often a game is learned from, on average.
KEPT_SHARE = 0.75  # Of all games, the latest are learned from ...
MOST_KEPT = 800  # ... up to so many tasks'.


class Run:
    """The fit of one network. While it learns from one round, the workers play the next."""

    def __init__(self, folder: Path, adventure: int, solo: bool) -> None:
        self.adventure, self.solo = adventure, solo
        self.name = f"{adventure}-{'solo' if solo else 'group'}"
        self.folder = folder / self.name
        self.folder.mkdir(parents=True, exist_ok=True)
        self.file = self.folder / "learner.npz"
        saved = dict(np.load(self.file)) if self.file.exists() else {}
        self.rounds = int(saved.pop("rounds", 0))
        player = saved.pop("player", None)
        self.learner = NetworkLearner(adventure, solo, saved)
        self.player: StoredNetwork = self.learner.stored() if player is None else json.loads(player.item())
        self.games = {task: Games(**np.load(self._games_file(task))) for task in self._kept_tasks()}

    def _games_file(self, task: int) -> Path:
        return self.folder / f"games-{task}.npz"

    def _kept_tasks(self) -> range:
        tasks = TASKS * self.rounds
        return range(tasks - min(tasks, MOST_KEPT, max(4 * TASKS, round(KEPT_SHARE * tasks))), tasks)

    def _play(self, executor: Executor, done: int) -> dict[int, Future[Games]]:
        return {
            task: executor.submit(play_games, self.adventure, self.solo, self.player, SHEETS, f"{self.name} {task}")
            for task in range(TASKS * done, TASKS * (done + 1))
        }

    def go_on(self, executor: Executor, rounds: int) -> None:
        playing = self._play(executor, self.rounds) if self.rounds < rounds else {}
        while playing:
            self.rounds += 1
            self.player = self.learner.stored()
            played, playing = playing, self._play(executor, self.rounds) if self.rounds < rounds else {}
            self._learn({task: future.result() for task, future in played.items()})

    def _learn(self, new: dict[int, Games]) -> None:
        if not self.games:
            self.learner.centre_on(new[0])
        error = np.mean([self.learner.error_on(games) for games in new.values()])
        dropped = [task for task in self.games if task not in self._kept_tasks()]
        self.games = {task: games for task, games in (self.games | new).items() if task not in dropped}
        random = np.random.default_rng(self.rounds)
        for _ in range(REPLAYED // 4):
            tasks = random.choice(list(self.games), min(4 * TASKS, len(self.games)), replace=False)
            self.learner.learn([self.games[task] for task in tasks], len(self.games) * SHEETS, random)
        self._save(new, dropped)
        results = np.concatenate([games.points[games.chosen[games.ends[games.careful]]] for games in new.values()])
        lead, total = results.sum(axis=0) / max(1, len(results))
        print(f"{self.name}, round {self.rounds}: error {error:.2f}, lead {lead:.1f}, total {total:.1f}", flush=True)

    def _save(self, new: dict[int, Games], dropped: list[int]) -> None:
        """In an order that leaves a whole state behind, wherever it is stopped."""
        for task, games in new.items():
            np.savez(self._games_file(task), **vars(games))
        unfinished = self.folder / "unfinished.npz"
        np.savez(unfinished, rounds=self.rounds, player=json.dumps(self.player).encode(), **self.learner.arrays)
        unfinished.replace(self.file)
        for task in dropped:
            self._games_file(task).unlink()


def as_json(stored: StoredNetwork) -> str:
    """With a line for each name."""

    def lines(named: dict[str, object]) -> str:
        return ",\n".join(f'"{name}":{json.dumps(rows, separators=(",", ":"))}' for name, rows in named.items())

    layers = {name: rows for name, rows in stored.items() if name != "features"}
    return f'{{"features":{{\n{lines(dict(stored["features"]))}\n}},\n{lines(layers)}}}\n'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run", type=Path)
    parser.add_argument("adventures", type=int, nargs="*", default=list(ADVENTURES))
    parser.add_argument("--rounds", type=int, required=True, help=f"for each network, of {TASKS * SHEETS} sheets")
    parser.add_argument("--only", choices=["solo", "group"])
    parser.add_argument("--out", type=Path, default=ADVENTURES_FOLDER, help="where to write NAME/network-*.json")
    parser.add_argument("--workers", type=int, default=usable_cores())
    parser.add_argument("--scheduler", help="the address of a Dask scheduler, whose workers then play the games")
    given = parser.parse_args()
    with ExitStack() as stack:
        if given.scheduler:
            from moonbox.analysis.simulation.cluster import connected

            executor, _threads = stack.enter_context(connected(given.scheduler))
        else:
            executor = stack.enter_context(ProcessPool(given.workers))
        for adventure in given.adventures:
            for solo in [given.only == "solo"] if given.only else [True, False]:
                run, parts = Run(given.run, adventure, solo), ADVENTURES[adventure]
                run.go_on(executor, given.rounds)
                file = given.out / parts.folder / parts.fitted_file("network", solo).name
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(as_json(run.learner.stored()), encoding="utf-8")


if __name__ == "__main__":
    main()
