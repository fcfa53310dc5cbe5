"""First tries at the days' deals. A try is on record from its beginning, so that starting again is only practice."""

import sqlite3
from collections.abc import Iterator
from datetime import date

from pydantic import Field

from moonbox.games.moon.daily.deal import day_of
from moonbox.games.moon.deal_code import Deal
from moonbox.games.moon.solo_results import Score, own_rings
from moonbox.tables.archive.file import Id, Saved, Time, origin_of
from moonbox.tables.host import Statement
from moonbox.tables.seats import as_read
from moonbox.tables.table import Table

_MOST_RESULTS = 50  # Of the household, on one day.
_COLUMNS = "day, name, origin, begun, hinted, score, astra_score, won"
_SAVE = f"""
    INSERT INTO daily_games (ring, player, {_COLUMNS})
    VALUES (:ring, :player, :day, :name, :origin, :begun, :hinted, :score, :astra_score, :won)
    ON CONFLICT (ring, player, day) DO UPDATE SET
        name = excluded.name, origin = excluded.origin, begun = min(begun, excluded.begun), hinted = excluded.hinted,
        score = excluded.score, astra_score = excluded.astra_score, won = excluded.won
    WHERE CASE WHEN origin = excluded.origin THEN score IS NULL OR score = excluded.score
          ELSE :may_replace AND excluded.begun < begun END"""


class Try(Saved):
    day: str = Field(pattern=r"^\d{4}-\d\d-\d\d$")
    name: str
    origin: Id
    begun: Time
    hinted: bool
    score: Score | None
    astra_score: Score | None
    won: bool | None


def saving_try(ring: str, tried: Try, may_replace: bool = False) -> Statement:
    """Of two tries the one that is there stays, whatever the clock says. Only a file may bring an earlier one."""
    return _SAVE, {**tried.model_dump(), "ring": ring, "player": as_read(tried.name), "may_replace": may_replace}


def saving(table: Table) -> Iterator[Statement]:
    """For a table that is new, or has just ended."""
    match, seat = table.match, table.seats[0]
    if (rings := own_rings(table)) and (day := day_of(Deal(dict(match.setup.options), match.seed))):
        scores = match.scores()[0] if table.is_over else {}
        tried = Try(
            day=day.isoformat(),
            name=seat.name,
            origin=origin_of(table.id),
            begun=min(max(table.played, 0), 2**32),
            hinted=seat.hinted,
            score=scores.get("total"),
            astra_score=scores.get("astra"),
            won=bool(match.winners()) if table.is_over else None,
        )
        yield from (saving_try(ring, tried) for ring in rings)


def _tries(connection: sqlite3.Connection, where: str, *values: object) -> list[Try]:
    rows = connection.execute(f"SELECT {_COLUMNS} FROM daily_games WHERE {where}", values)
    return [Try.model_validate(dict(row), strict=False) for row in rows]


def all_of(connection: sqlite3.Connection, ring: str) -> list[Try]:
    return _tries(connection, "ring = ?", ring)


def first_try(connection: sqlite3.Connection, ring: str, name: str, day: date) -> Try | None:
    found = _tries(connection, "ring = ? AND player = ? AND day = ?", ring, as_read(name), day.isoformat())
    return found[0] if found else None


def of_month(connection: sqlite3.Connection, ring: str, name: str, day: date) -> dict[str, Try]:
    month = day.isoformat()[:-2]
    where = "ring = ? AND player = ? AND day BETWEEN ? AND ?"
    return {each.day: each for each in _tries(connection, where, ring, as_read(name), f"{month}01", f"{month}31")}


def of_household(connection: sqlite3.Connection, day: date) -> list[Try]:
    """The finished tries on all of this moonbox's shelves, the greatest lead first."""
    where = "day = ? AND score IS NOT NULL GROUP BY origin ORDER BY score - astra_score DESC, begun LIMIT ?"
    return _tries(connection, where, day.isoformat(), _MOST_RESULTS)


def latest_name(connection: sqlite3.Connection, ring: str) -> str | None:
    found = _tries(connection, "ring = ? ORDER BY begun DESC LIMIT 1", ring)
    return found[0].name if found else None
