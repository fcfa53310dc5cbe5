"""Each browser's solo results. They outlast the tables that they came from."""

import json
import sqlite3
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from moonbox.tables.archive.file import Id, Saved, Time, origin_of
from moonbox.tables.host import Statement
from moonbox.tables.seats import as_read
from moonbox.tables.table import Table

Score = Annotated[int, Field(gt=-1000, lt=10_000)]

_BEST = """
    SELECT adventure, count(*) AS games, max(score) AS best_score,
           max(CASE WHEN won THEN level END) AS highest_level_beaten,
           max(score) IS NOT max(CASE WHEN NOT hinted THEN score END) AS score_with_hints,
           max(CASE WHEN won THEN level END) IS NOT max(CASE WHEN won AND NOT hinted THEN level END) AS level_with_hints
    FROM solo_games WHERE ring = ? GROUP BY adventure ORDER BY adventure"""
_SAVE = """
    REPLACE INTO solo_games VALUES (
        :ring, :table_id, :adventure, :level, :score, :won, :hinted, :played, :name, :player, :astra_score, :points)"""
_COPIES = "SELECT table_id FROM keyrings WHERE table_id BETWEEN :origin AND :origin || '~' AND ring = :ring"


class Result(Saved):
    """One from an earlier release lacks the last four, until they are filled in."""

    table_id: Id
    adventure: int
    level: int
    score: Score
    won: bool
    hinted: bool
    played: Time | None = None
    name: str | None = None
    astra_score: Score | None = None
    points: dict[str, Score] | None = None


def own_rings(table: Table) -> list[str]:
    """The shelves for which a game counts: if one person has played it alone from its start."""
    is_solo = len(table.seats) == 1 and table.ranked
    return [ring for ring, keys in table.keyrings.items() if is_solo and table.seats[0].key in keys]


def details_of(table: Table) -> dict[str, Any]:
    """The columns that earlier releases did not have."""
    points, name = table.match.scores()[0], table.seats[0].name
    astra, _total = points.pop("astra"), points.pop("total")
    played = min(max(table.played, 0), 2**32)
    return {"played": played, "name": name, "player": as_read(name), "astra_score": astra, "points": json.dumps(points)}


def saving(table: Table) -> Iterator[Statement]:
    """For a finished game."""
    match, options = table.match, table.match.setup.options
    for ring in own_rings(table):
        row = {"ring": ring, "table_id": table.id, "adventure": options["adventure"], "level": options["astra"]}
        row |= {"score": match.scores()[0]["total"], "won": match.winners() == [0], "hinted": table.seats[0].hinted}
        yield _SAVE, row | details_of(table)


def saving_result(ring: str, result: Result) -> Statement:
    player, points = None if result.name is None else as_read(result.name), result.points and json.dumps(result.points)
    return _SAVE, {**result.model_dump(), "ring": ring, "player": player, "points": points or None}


def results_where(connection: sqlite3.Connection, where: str, *values: object) -> list[Result]:
    rows = connection.execute(f"SELECT {', '.join(Result.model_fields)} FROM solo_games WHERE {where}", values)
    return [
        Result.model_validate({**row, "points": row["points"] and json.loads(row["points"])}, strict=False)
        for row in rows
    ]


def table_from(connection: sqlite3.Connection, ring: str, any_id: str) -> str | None:
    """The shelf's table that is this one, or else a copy of it."""
    found = [row[0] for row in connection.execute(_COPIES, {"origin": origin_of(any_id), "ring": ring})]
    return any_id if any_id in found else next(iter(found), None)


def best_of(connection: sqlite3.Connection, ring: str) -> list[dict[str, Any]]:
    """A row for each adventure that has been played."""
    return [dict(row) for row in connection.execute(_BEST, (ring,))]
