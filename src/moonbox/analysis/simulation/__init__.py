"""Many games between computer players, on all cores or on a cluster."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from moonbox.analysis.simulation import executors
from moonbox.analysis.simulation.job import Job
from moonbox.analysis.simulation.summary import Result, summary
from moonbox.analysis.simulation.tally import Tally
from moonbox.engine import registry

__all__ = ["Interrupted", "simulate"]


class Interrupted(KeyboardInterrupt):
    """Ctrl-C in a simulation. `result` is that of the games played until then."""

    def __init__(self, result: Result) -> None:
        super().__init__(f"after {result['games']} games")
        self.result = result


def simulate(
    game: str,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    *,
    bots: str | Sequence[str] = "random",
    games: int = 1000,
    seed: int | None = None,
    board: Mapping[str, Any] | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    duel: bool = False,
    progress: Callable[[int], object] | None = None,
) -> Result:
    """Play the games, and give the plain data that `moonbox simulate --json` prints.

    `bots` is a level or a `module:name`, for all seats or for each. `workers` is the number of processes, by default
    one for each core; `scheduler` is a Dask scheduler's address, to use instead. Neither changes the result.
    In a `duel`, every bot plays every seat on each deal, and the result is by bot.
    `progress` is called now and then with the number of games played.
    """
    job = Job.checked(registry.find(game), players, options, board, bots, games, seed, bool(duel))
    tally = Tally()
    try:
        with executors.runner_for(job, workers, scheduler) as runner:
            for batch in executors.batches(job, runner):
                tally = tally.plus(batch)  # In one assignment, so that Ctrl-C never leaves half a batch counted.
                if progress:
                    progress(tally.games)
    except KeyboardInterrupt:
        if not tally.games:
            raise
        raise Interrupted(summary(job, tally)) from None
    return summary(job, tally)
