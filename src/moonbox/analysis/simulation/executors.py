"""Who plays a job's games: this process, a process on each core, or a cluster."""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent import futures
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, NamedTuple

from moonbox.analysis.extras import require
from moonbox.analysis.simulation import ctrl_c
from moonbox.analysis.simulation.job import Job, checked_count
from moonbox.analysis.simulation.play import play_batch
from moonbox.analysis.simulation.subprocess_batch import play_batch_in_subprocess
from moonbox.analysis.simulation.tally import Tally
from moonbox.engine.errors import BadSetup, Reason, Refusal
from moonbox.processes import ProcessPool, usable_cores

MOST_WORKERS = 61 if sys.platform == "win32" else 512  # Windows can't wait for more.

_BATCH_SECONDS = 0.25  # Long enough to be worth sending, short enough for the progress bar and for Ctrl-C.
_CHECK_SECONDS = 0.05  # How long a Ctrl-C can go unnoticed.
_FASTEST_GROWTH = 4
_BATCHES_AHEAD = 3  # For each worker, so that none is idle while an earlier batch is awaited.


class Runner(NamedTuple):
    executor: Executor
    capacity: Callable[[], int]  # How many batches may be under way at once. A cluster can grow and shrink.
    check_ctrl_c: Callable[[], None] = lambda: None
    play: Callable[[Job, range], tuple[Tally, float]] = play_batch


def runner_for(job: Job, workers: Any, scheduler: str | None) -> AbstractContextManager[Runner]:
    if scheduler is not None:
        if workers is not None:
            raise BadSetup(Reason("A cluster has workers of its own: give either workers or a scheduler."))
        return _cluster(scheduler, job)
    count = min(usable_cores(), MOST_WORKERS) if workers is None else checked_count("workers", workers, MOST_WORKERS)
    count = min(count, job.deals)
    return nullcontext(Runner(_ThisProcess(), lambda: 1)) if count == 1 else _processes(count)


def batches(job: Job, runner: Runner) -> Iterator[Tally]:
    """The tallies in the order of the games, so that a run that is cut short is the same as a shorter run."""
    under_way: deque[Future[tuple[Tally, float]]] = deque()
    handed_out, size = 0, 1
    while under_way or handed_out < job.deals:
        capacity = runner.capacity()
        while len(under_way) < capacity and handed_out < job.deals:
            # Smaller batches towards the end let all workers finish together.
            count = max(1, min(size, (job.deals - handed_out) // capacity))
            under_way.append(runner.executor.submit(runner.play, job, range(handed_out + 1, handed_out + 1 + count)))
            handed_out += count
        runner.check_ctrl_c()
        while futures.wait([under_way[0]], timeout=_CHECK_SECONDS).not_done:
            runner.check_ctrl_c()
        tally, seconds = under_way.popleft().result()
        size = int(tally.games // len(job.seatings()) * _BATCH_SECONDS / max(seconds, _BATCH_SECONDS / _FASTEST_GROWTH))
        yield tally


class _ThisProcess(Executor):
    def submit(self, work: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Future[Any]:
        done: Future[Any] = Future()
        done.set_result(work(*arguments, **keywords))
        return done


@contextmanager
def _processes(count: int) -> Iterator[Runner]:
    pool = ProcessPool(count)
    with ctrl_c.held_back() as check, pool:
        try:
            yield Runner(pool, lambda: count * _BATCHES_AHEAD, check)
        except BaseException as error:
            pool.abort()  # A user's bot may never return.
            if isinstance(error, BrokenExecutor):
                raise Refusal(Reason("A worker process ended before its games did. Try with one worker.")) from error
            raise


@contextmanager
def _cluster(address: str, job: Job) -> Iterator[Runner]:
    require("distributed", extra="cluster")
    from moonbox.analysis.simulation import cluster

    with cluster.connected(address) as (executor, threads), ctrl_c.held_back() as check:
        play = play_batch_in_subprocess if job.own_bots() else play_batch
        yield Runner(executor, lambda: max(1, threads()) * _BATCHES_AHEAD, check, play)
