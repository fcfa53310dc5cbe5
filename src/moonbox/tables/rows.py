"""A table as rows of the database, and back."""

import json
import logging
import sqlite3
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter, ValidationError

from moonbox.engine.errors import IllegalMove, Reason
from moonbox.engine.match import Match
from moonbox.tables.errors import DamagedTable, NoSuchTable
from moonbox.tables.host import Statement
from moonbox.tables.position import Position
from moonbox.tables.seats import Seat, check_figures
from moonbox.tables.table import Table
from moonbox.tables.turns import rings_to_move

# What reading rows that are not as they were written can raise.
DAMAGE = (ValueError, TypeError, LookupError, AttributeError)

_SEATS = TypeAdapter(tuple[Seat, ...])

log = logging.getLogger(__name__)

_INSERT = """
    INSERT INTO tables VALUES (
        :id, :setup, :host_key, :invitation_key, :real_dice, :seeded, :campaign, :campaign_so_far,
        :seats, :hints, :ranked, :next, :played, :length, :bots_due, :result, :turn_of)"""
_UPDATE = """
    UPDATE tables SET seats = :seats, hints = :hints, ranked = :ranked, next = :next, played = :played,
                      length = :length, bots_due = :bots_due, result = :result, turn_of = :turn_of WHERE id = :id"""


def no_such_table() -> NoSuchTable:
    return NoSuchTable(Reason("There is no such table. It may have been deleted."))


def saving(before: Table | None, table: Table) -> Iterator[Statement]:
    """What turns the rows of a table as it was, or none, into those of the table as it is."""
    yield (_UPDATE, _changing(table)) if before else (_INSERT, {**_lasting(table), **_changing(table)})
    saved = len(before.match.history) if before else 0
    if len(table.match.history) < saved:  # A real die was taken back.
        yield "DELETE FROM moves WHERE table_id = ? AND number > ?", (table.id, len(table.match.history))
    for number, (actor, move) in enumerate(table.match.history[saved:], start=saved + 1):
        yield "INSERT INTO moves VALUES (?, ?, ?, ?)", (table.id, number, None if actor == "chance" else actor, move)
    if before is None or before.keyrings != table.keyrings:
        yield "DELETE FROM keyrings WHERE table_id = ?", (table.id,)
        for ring, keys in table.keyrings.items():
            for key in keys:
                yield "INSERT INTO keyrings VALUES (?, ?, ?)", (table.id, ring, key)
    if before is None:
        yield from table.match.setup.game.when_table_begins(table)
    elif not before.is_over and table.is_over:
        yield from table.match.setup.game.when_table_ends(table)


def saving_players(ring: str, table: Table) -> Statement:
    seats = [{"name": seat.name, "figure": seat.figure, "bot": seat.bot, "open": seat.is_open} for seat in table.seats]
    return "REPLACE INTO last_players VALUES (?, ?, ?, ?)", (ring, table.game, json.dumps(seats), table.played)


def deleting(table_id: str) -> Iterator[Statement]:
    yield "DELETE FROM tables WHERE id = ?", (table_id,)


def load(connection: sqlite3.Connection, table_id: str) -> Table:
    try:
        row = connection.execute("SELECT * FROM tables WHERE id = ?", (table_id,)).fetchone()
        table = row and _rebuilt(connection, row)
    except DAMAGE as error:
        # pydantic's message would quote the seats, keys and all.
        log.error("Table %s is damaged: %s", table_id, "its seats" if isinstance(error, ValidationError) else error)
        raise DamagedTable(Reason("This saved game is damaged and can't be opened. Other games are safe.")) from None
    if not isinstance(table, Table):
        raise no_such_table()
    return table


def seats_in(text: str, game: str, players: int) -> tuple[Seat, ...]:
    seats = _SEATS.validate_json(text, strict=True)
    if len(seats) != players:
        raise ValueError("seats are missing")
    check_figures(game, seats)
    return seats


def turn_of(table: Table) -> str:
    return json.dumps(sorted(rings_to_move(table)))


def count(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM tables").fetchone()[0])


def with_bots_due(connection: sqlite3.Connection) -> list[str]:
    return [row["id"] for row in connection.execute("SELECT id FROM tables WHERE bots_due")]


def of_campaign(connection: sqlite3.Connection, campaign: str) -> list[str]:
    """Its tables, in the order of play."""
    return [
        row["id"] for row in connection.execute("SELECT id FROM tables WHERE campaign = ? ORDER BY rowid", (campaign,))
    ]


def of_series(connection: sqlite3.Connection, host_key: str) -> list[str]:
    """The tables that have the same keys, in the order of play."""
    return [
        row["id"] for row in connection.execute("SELECT id FROM tables WHERE host_key = ? ORDER BY rowid", (host_key,))
    ]


def host_of(connection: sqlite3.Connection, table_id: str) -> tuple[str, list[str]]:
    """The host's key and the keyrings that it is on. These can be read even when the rest is damaged."""
    row = connection.execute("SELECT host_key FROM tables WHERE id = ?", (table_id,)).fetchone()
    if row is None:
        raise no_such_table()
    rings = connection.execute("SELECT ring FROM keyrings WHERE table_id = ? AND key = ?", (table_id, row["host_key"]))
    return row["host_key"], [ring for (ring,) in rings]


def _lasting(table: Table) -> dict[str, Any]:
    return {
        "setup": json.dumps({name: value for name, value in table.match.record().items() if name != "moves"}),
        "host_key": table.host_key,
        "invitation_key": table.invitation_key,
        "real_dice": table.real_dice,
        "seeded": table.seeded,
        "campaign": table.campaign,
        "campaign_so_far": json.dumps(table.campaign_so_far),
    }


def _changing(table: Table) -> dict[str, Any]:
    match, result = table.match, None
    if table.is_over:
        result = json.dumps({"winners": match.winners(), "totals": [score["total"] for score in match.scores()]})
    return {
        "id": table.id,
        "seats": _SEATS.dump_json(table.seats).decode(),
        "hints": table.hints,
        "ranked": table.ranked,
        "next": table.next,
        "played": table.played,
        "length": len(match.history),
        "bots_due": bool(table.bots_due),
        "result": result,
        "turn_of": turn_of(table),
    }


def _rebuilt(connection: sqlite3.Connection, row: sqlite3.Row) -> Table:
    saved = connection.execute("SELECT seat, move FROM moves WHERE table_id = ? ORDER BY number", (row["id"],))
    moves = [("chance" if seat is None else seat, move) for seat, move in saved]
    position = Position(Match.from_record({**json.loads(row["setup"]), "moves": moves}))
    seats = seats_in(row["seats"], position.match.setup.game.id, position.match.setup.players)
    if len(moves) != row["length"]:
        raise ValueError("moves are missing")
    keyrings: dict[str, frozenset[str]] = {}
    for ring, key in connection.execute("SELECT ring, key FROM keyrings WHERE table_id = ?", (row["id"],)):
        keyrings[ring] = keyrings.get(ring, frozenset()) | {key}
    has_next = connection.execute("SELECT 1 FROM tables WHERE id = ?", (row["next"],)).fetchone()
    return Table(
        position,
        tuple(_with_sound_draft(position, number, seat) for number, seat in enumerate(seats)),
        id=row["id"],
        host_key=row["host_key"],
        invitation_key=row["invitation_key"],
        keyrings=keyrings,
        real_dice=bool(row["real_dice"]),
        seeded=bool(row["seeded"]),
        hints=bool(row["hints"]),
        ranked=bool(row["ranked"]),
        campaign=row["campaign"],
        campaign_so_far=json.loads(row["campaign_so_far"]),
        next=row["next"] if has_next else None,  # It may have been deleted.
        played=float(row["played"]),
    )


def _with_sound_draft(position: Position, number: int, seat: Seat) -> Seat:
    """A draft that no longer fits is not worth the whole game."""
    try:
        if seat.draft:
            position.trial(number, seat.draft)
    except IllegalMove:
        return replace(seat, draft=(), decision=seat.decision + 1)
    return seat
