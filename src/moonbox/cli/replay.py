"""`moonbox replay`: plays a record through, and shows where it ends."""

import json
from pathlib import Path
from typing import Annotated

import typer

from moonbox.engine import record
from moonbox.engine.match import Match

RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A saved record.", show_default=False)]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def open_record(file: Path) -> tuple[Match, list[int]]:
    """The match, and the seats that used hints."""
    with file.open("rb") as stream:
        fields = record.checked_fields(record.parse(stream.read(record.LARGEST_RECORD + 1)))
    match = Match.from_record(fields)
    return match, record.hints_used(fields, match.setup.players)


def replay(file: RecordFile, as_json: AsJson = False) -> None:
    """Check a record move by move, and show its position and scores."""
    match, hinted = open_record(file)
    if as_json:
        result = {"scores": match.scores(), "winners": match.winners(), "over": match.is_over, "hints_used": hinted}
        print(json.dumps({"game": match.setup.game.id, "moves": len(match.history), **result}))
        return
    print(match, end="\n\n")
    for seat, score in enumerate(match.scores()):
        print(f"Seat {seat}: " + ", ".join(f"{field} {points}" for field, points in score.items()))
    for seat in hinted:
        print(f"Seat {seat} used hints.")
    if not match.is_over:
        print(f"Not over after {len(match.history)} moves.")
    else:
        print("Won by " + (", ".join(f"seat {seat}" for seat in match.winners()) or "no seat") + ".")
