"""Plays a batch in a process of its own.

A user's bot may draw from `random`, and in a Dask worker so do Dask's own threads, which would change its games.
"""

import pickle
import subprocess
import sys

from moonbox.analysis.simulation.job import Job
from moonbox.analysis.simulation.play import play_batch
from moonbox.analysis.simulation.tally import Tally
from moonbox.bots.own_bots import BadBot
from moonbox.engine.errors import Reason, Refusal

_LONGER_BATCHES = 8  # So that starting the process is a small part of each.


def play_batch_in_subprocess(job: Job, numbers: range) -> tuple[Tally, float]:
    command = [sys.executable, "-P", "-c", f"import {__name__} as batch; batch.main()"]
    child = subprocess.run(command, input=pickle.dumps((job, numbers)), stdout=subprocess.PIPE, check=False)
    if child.returncode or not child.stdout:
        raise BadBot(Reason("A worker process ended before its games did. Try with one worker."))
    outcome = pickle.loads(child.stdout)
    if isinstance(outcome, Refusal):
        raise outcome
    tally, seconds = outcome
    return tally, seconds / _LONGER_BATCHES


def main() -> None:
    try:
        outcome: object = play_batch(*pickle.load(sys.stdin.buffer))
    except Refusal as refusal:
        outcome = refusal
    pickle.dump(outcome, sys.stdout.buffer)
