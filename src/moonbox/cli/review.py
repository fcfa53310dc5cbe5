"""`moonbox review`: the coach goes through a saved game."""

import json
import time
from typing import Annotated

import typer

from moonbox.cli.replay import AsJson, RecordFile, open_record
from moonbox.tables.coach import PATIENCE, coach_of, is_ready


def review(
    file: RecordFile,
    seat: Annotated[int, typer.Option(help="Whose play to review, counted from 0.")] = 0,
    seconds: Annotated[float, typer.Option(min=0, help="When to stop sharpening it, on a slow machine.")] = PATIENCE,
    as_json: AsJson = False,
) -> None:
    """Review a game that has a coach: luck, skill and the costliest decisions."""
    from rich.console import Console
    from rich.progress import Progress

    match, hinted = open_record(file)
    coach, console, began = coach_of(match), Console(stderr=True), time.monotonic()
    reviewed = coach.begin_review(match, seat)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Reviewing", total=1)
        while not is_ready(reviewed, time.monotonic() - began, seconds):
            reviewed = coach.review_further(match, reviewed)
            bar.update(task, completed=reviewed.progress)
    if as_json:
        print(json.dumps(coach.review_data(match, reviewed, seat in hinted)))
    else:
        print(coach.review_text(match, reviewed, seat in hinted))
