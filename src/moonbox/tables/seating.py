"""Guests, keyrings and the host's care of the seats. Each function gives the table as it would then be."""

from dataclasses import replace

from moonbox.bots.bot import checked_level
from moonbox.engine.errors import Reason
from moonbox.tables.errors import NotNow, SeatTaken, TooMany
from moonbox.tables.keys import new_key
from moonbox.tables.limits import MOST_KEYRINGS
from moonbox.tables.play import moved_on
from moonbox.tables.position import Position
from moonbox.tables.seats import check_figures, checked_name
from moonbox.tables.table import Table


def remember(table: Table, ring: str | None, keys: frozenset[str]) -> Table:
    """Puts those of the keys that fit on a browser's keyring."""
    held = table.keyrings.get(ring or "", frozenset())
    keys = table.keys_among(keys)
    if ring is None or keys <= held:
        return table
    if not held and len(table.keyrings) >= MOST_KEYRINGS:
        raise TooMany(Reason("A table can't be on more than {most} devices.", most=MOST_KEYRINGS))
    return replace(table, keyrings={**table.keyrings, ring: held | keys})


def forget(table: Table, ring: str) -> Table:
    return replace(table, keyrings={other: keys for other, keys in table.keyrings.items() if other != ring})


def join(table: Table, ring: str, name: str | None, figure: str | None, wanted: int | None) -> tuple[Table, int]:
    """Seats a guest. Also gives the seat."""
    name = checked_name(name)
    for number, seat in enumerate(table.seats):
        if name and seat.name == name and wanted in (None, number) and seat.key in table.keyrings.get(ring, ()):
            return table, number  # A double click.
    number, key = _open_seat(table, wanted), new_key()
    seat = table.seats[number]
    # Those who are seated keep the figures that they have been shown with.
    for other, neighbour in enumerate(table.seats):
        if not neighbour.is_open:
            table = table.with_seat(other, figure=table.figures[other])
    if figure and any(other.figure == figure and not other.is_open for other in table.seats):
        raise SeatTaken(Reason("Someone else has that figure. Pick another."))
    for other, neighbour in enumerate(table.seats):
        if figure and neighbour.figure == figure:
            table = table.with_seat(other, figure="")
    table = table.with_seat(number, name=name or seat.name, figure=figure or seat.figure, key=key)
    check_figures(table.game, table.seats)
    return remember(table, ring, frozenset({key})), number


def hand_over(table: Table, seat: int, bot: str | None) -> Table:
    """Hands a seat to a bot of that level, or back."""
    table.check_seat(seat)
    level = None if bot is None else checked_level(bot)
    if level == table.seats[seat].bot:
        return table
    table = table.with_seat(seat, bot=level, last_request="")
    # A bot has no hand for a real die that is still to be tapped in.
    return moved_on(table, Position.settled(table.match.copy(), table.dice_rollers), seat)


def change_key(table: Table, seat: int) -> Table:
    table.check_seat(seat)
    old = table.seats[seat].key
    if old is None and table.seats[seat].bot:
        raise NotNow(Reason("The computer is playing this seat. The host can hand it back."))
    keyrings = {ring: keys - {old} for ring, keys in table.keyrings.items() if keys != {old}}
    return replace(table.with_seat(seat, key=new_key()), keyrings=keyrings)


def _open_seat(table: Table, wanted: int | None) -> int:
    if wanted is not None:
        table.check_seat(wanted)
    free = [number for number, seat in enumerate(table.seats) if seat.is_open]
    if not free:
        raise SeatTaken(Reason("All the seats are taken. You can still watch."))
    if wanted is not None and wanted not in free:
        raise SeatTaken(Reason("Someone else has that seat. Pick another."))
    return free[0] if wanted is None else wanted
