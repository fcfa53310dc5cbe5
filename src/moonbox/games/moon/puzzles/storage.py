"""Each shelf's puzzles: its own, and how it has fared with those that come with moonbox."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import ValidationError

from moonbox.engine.errors import Reason
from moonbox.games.moon.coach.review import Review
from moonbox.games.moon.puzzles.puzzle import Puzzle, shipped
from moonbox.tables.errors import NoSuchTable
from moonbox.tables.host import Statement
from moonbox.tables.table import Table

DAYS_UNTIL_IT_RETURNS = 3
SMALLEST_COST = 4.0  # Points. A smaller one makes no fair puzzle.
_DELAY = DAYS_UNTIL_IT_RETURNS * 24 * 3600
_ADD = """
    INSERT INTO puzzles VALUES (?, ?, ?, 0, 0)
    ON CONFLICT (ring, id) DO UPDATE SET puzzle = excluded.puzzle WHERE NOT tried"""
# One that is due later than any can be was missed while the clock was wrong.
_DUE = "SELECT id, puzzle FROM puzzles WHERE ring = ? AND (due <= ? OR due > ?) ORDER BY due, id"
_ANSWERED = """
    INSERT INTO puzzles VALUES (:ring, :id, NULL, :due, :now)
    ON CONFLICT (ring, id) DO UPDATE SET due = :due, tried = :now"""


@dataclass(frozen=True)
class Found:
    id: str
    puzzle: Puzzle
    is_own: bool


def saving(table: Table, review: Review) -> Iterator[Statement]:
    """For those who played the seat, the decisions whose cost the review has confirmed."""
    rings = [ring for ring, keys in table.keyrings.items() if table.seats[review.seat].key in keys]
    for check in review.costliest() if rings else []:
        if check.cost >= SMALLEST_COST:
            puzzle = Puzzle.of(table.match, review.seat, check)
            yield from ((_ADD, (ring, puzzle.id, puzzle.model_dump_json())) for ring in rings)


def _found(puzzle_id: str, stored: str | None) -> Found | None:
    try:
        puzzle = Puzzle.model_validate_json(stored) if stored else shipped().get(puzzle_id)
    except ValidationError:
        return None  # A damaged one must not hold up the others.
    return Found(puzzle_id, puzzle, is_own=bool(stored)) if puzzle else None


def by_id(connection: sqlite3.Connection, ring: str, puzzle_id: str) -> Found:
    row = connection.execute("SELECT puzzle FROM puzzles WHERE ring = ? AND id = ?", (ring, puzzle_id)).fetchone()
    if found := _found(puzzle_id, row and row["puzzle"]):
        return found
    raise NoSuchTable(Reason("There is no such puzzle."))


def next_due(connection: sqlite3.Connection, ring: str, now: float) -> Found | None:
    """One's own come first, then those that were missed, and then new ones."""
    for puzzle_id, stored in connection.execute(_DUE, (ring, now, now + _DELAY)).fetchall():
        if found := _found(puzzle_id, stored):
            return found
    known = {puzzle_id for (puzzle_id,) in connection.execute("SELECT id FROM puzzles WHERE ring = ?", (ring,))}
    return next((_found(puzzle_id, None) for puzzle_id in shipped() if puzzle_id not in known), None)


def count_solved(connection: sqlite3.Connection, ring: str) -> int:
    return int(connection.execute("SELECT count(*) FROM puzzles WHERE ring = ? AND due IS NULL", (ring,)).fetchone()[0])


def answering(ring: str, puzzle_id: str, is_right: bool, now: float) -> Statement:
    return _ANSWERED, {"ring": ring, "id": puzzle_id, "due": None if is_right else now + _DELAY, "now": now}
