"""A shelf's puzzles in the file of all games."""

import json
import sqlite3
from typing import Annotated, Any

from pydantic import Field, RootModel

from moonbox.engine.errors import Reason
from moonbox.tables.archive.file import BadArchive, Saved, Time, checked
from moonbox.tables.host import Statement
from moonbox.tables.rows import DAMAGE
from moonbox.tables.service import TableService

_MOST_PUZZLES = 15_000
_KEEP_LATER = """
    INSERT INTO puzzles VALUES (:ring, :id, :puzzle, :due, :tried)
    ON CONFLICT (ring, id) DO UPDATE SET due = excluded.due, tried = excluded.tried WHERE excluded.tried > tried"""


class _Row(Saved):
    id: str = Field(pattern=r"^[0-9a-f]{12}$")
    puzzle: dict[str, Any] | None
    due: Time | None
    tried: Time


def rows_of(connection: sqlite3.Connection, ring: str) -> list[dict[str, Any]]:
    found = connection.execute("SELECT id, puzzle, due, tried FROM puzzles WHERE ring = ?", (ring,))
    return [{**row, "puzzle": row["puzzle"] and json.loads(row["puzzle"])} for row in found]


async def merge(service: TableService, ring: str, data: Any) -> None:
    """Of two answers to a puzzle, the later counts."""
    rows = checked(RootModel[Annotated[list[_Row], Field(max_length=_MOST_PUZZLES)]], data).root
    await service.store.commit([await service.thinker.offload(_saving, ring, row) for row in rows])


def _saving(ring: str, row: _Row) -> Statement:
    from moonbox.games.moon.coach.lesson import Lesson
    from moonbox.games.moon.puzzles.puzzle import Puzzle, check_whole

    puzzle = None if row.puzzle is None else checked(Puzzle, row.puzzle)
    if puzzle:
        try:
            position = puzzle.position()
            for moves in (puzzle.played, puzzle.better):
                check_whole(position, puzzle.seat, moves)
            Lesson(position, puzzle.seat, puzzle.decision(position), puzzle.gains).shown("")
        except DAMAGE:
            raise BadArchive(Reason("The file is damaged at {place}.", place=row.id)) from None
    return _KEEP_LATER, {**row.model_dump(), "ring": ring, "puzzle": puzzle and puzzle.model_dump_json()}
