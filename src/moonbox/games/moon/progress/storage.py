"""Reads a player's solo results. No query of the page takes much longer for a long history."""

import sqlite3
from contextlib import suppress

from moonbox.games.moon.adventures import ADVENTURES
from moonbox.games.moon.solo_results import Result, details_of, results_where, table_from
from moonbox.tables import rows
from moonbox.tables.errors import DamagedTable
from moonbox.tables.host import Statement, Store
from moonbox.tables.seats import as_read

LATEST = 30  # Games of each adventure, from which the findings come.
ON_A_PAGE = 20
_AT_A_TIME = 20
_MOST_NAMES = 40
_OF_PLAYER = "ring = ? AND player = ?"
# It jumps from one player to the next in the index.
_NAMES = """
    WITH RECURSIVE players (player) AS (
        SELECT min(player) FROM solo_games WHERE ring = :ring
        UNION ALL SELECT (SELECT min(player) FROM solo_games WHERE ring = :ring AND player > players.player)
        FROM players WHERE player IS NOT NULL)
    SELECT name FROM players JOIN solo_games ON ring = :ring AND table_id = (
        SELECT table_id FROM solo_games WHERE ring = :ring AND player = players.player ORDER BY played DESC LIMIT 1)
    ORDER BY played DESC LIMIT :most"""
_FILL_IN = """
    UPDATE solo_games SET played = :played, name = :name, player = :player, astra_score = :astra_score, points = :points
    WHERE ring = :ring AND table_id = :table_id"""
_UNKNOWN = {"played": 0, "name": "", "player": "", "astra_score": None, "points": None}


def names_of(connection: sqlite3.Connection, ring: str) -> list[str]:
    """Whoever played last comes first."""
    return [name for (name,) in connection.execute(_NAMES, {"ring": ring, "most": _MOST_NAMES})]


def latest_by_adventure(connection: sqlite3.Connection, ring: str, name: str) -> dict[int, list[Result]]:
    """In the order of play."""
    where = f"{_OF_PLAYER} AND adventure = ? ORDER BY played DESC LIMIT {LATEST}"
    return {number: results_where(connection, where, ring, as_read(name), number)[::-1] for number in ADVENTURES}


def newest_first(connection: sqlite3.Connection, ring: str, name: str, first: int = 0, most: int = -1) -> list[Result]:
    where = f"{_OF_PLAYER} ORDER BY played DESC LIMIT ? OFFSET ?"
    return results_where(connection, where, ring, as_read(name), most, first)


async def fill_in(store: Store, ring: str) -> None:
    """Completes the results from earlier releases, by replaying their games where those are still there."""
    while statements := await store.read(_filled_in, ring):
        await store.commit(statements)


def _filled_in(connection: sqlite3.Connection, ring: str) -> list[Statement]:
    statements: list[Statement] = []
    for result in results_where(connection, f"ring = ? AND player IS NULL LIMIT {_AT_A_TIME}", ring):
        details = _UNKNOWN
        with suppress(DamagedTable):
            table_id = table_from(connection, ring, result.table_id)
            if table_id and (table := rows.load(connection, table_id)).is_over:
                details = details_of(table)
        statements.append((_FILL_IN, {**details, "ring": ring, "table_id": result.table_id}))
    return statements
