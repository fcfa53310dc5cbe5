"""Creates a table: for a new game, from a record, or after another table."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from moonbox.engine import record, registry
from moonbox.engine.errors import BadRecord, BadSetup, Reason
from moonbox.engine.match import Match
from moonbox.tables.deals import dealt
from moonbox.tables.errors import NotNow
from moonbox.tables.limits import MOST_RECORD_MOVES
from moonbox.tables.position import Position
from moonbox.tables.seats import Seat, check_figures, checked_name, new_seat, with_distinct_names, with_figures
from moonbox.tables.table import Table


def new_table(
    game: str,
    seats: Sequence[Seat],
    options: Mapping[str, Any] | None = None,
    *,
    board: Mapping[str, Any] | None = None,
    deal: str | None = None,
    real_dice: bool = False,
    hints: bool = True,
) -> Table:
    rules, seed = registry.find(game), None
    if real_dice and not rules.dice:
        raise BadSetup(Reason("This game has no dice."))
    if deal is not None:
        options, seed = dealt(rules, len(seats), options, deal)
    elif codes := rules.deal_codes():
        options = {**codes.fresh_options(len(seats)), **(options or {})}
    match = Match(game, len(seats), options, seed, manual_chance=True, board=board)
    check_figures(rules.id, seats)
    seats = with_distinct_names(seats)
    return Table(Position.settled(match), seats, real_dice=real_dice, seeded=not real_dice, hints=hints)


def from_record(content: bytes) -> Table:
    """A seat is a person's, unless the record's `about` names a bot for it."""
    fields = record.checked_fields(record.parse(content))
    if len(fields["moves"]) > MOST_RECORD_MOVES:
        raise BadRecord(Reason("A record can't have more than {most} moves.", most=MOST_RECORD_MOVES))
    match = Match.from_record({**fields, "manual_chance": True})
    hinted, seeded = record.hints_used(fields, match.setup.players), _is_seeded(match)
    seats = tuple(replace(seat, hinted=at in hinted) for at, seat in enumerate(_seats_in(fields.get("about"), match)))
    return Table(Position.settled(match), with_distinct_names(seats), seeded=seeded, ranked=False)


def rematch(table: Table) -> Table:
    """The same game with fresh luck, in which the second seat begins."""
    table.check_over()
    if table.campaign:
        raise NotNow(Reason("This game is part of a campaign, which goes on with its next adventure."))
    first, *others = with_figures(table.game, table.seats)
    return following(table, [*others, first], table.match.setup.options)


def following(table: Table, seats: Sequence[Seat], options: Mapping[str, Any]) -> Table:
    """A new game for the same people. It has the same keys, so that their devices need nothing new."""
    fresh = [seat.for_next_game() for seat in seats]
    board = table.match.setup.board
    created = new_table(table.game, fresh, options, board=board, real_dice=table.real_dice, hints=table.hints)
    return replace(created, host_key=table.host_key, invitation_key=table.invitation_key, keyrings=table.keyrings)


def _is_seeded(match: Match) -> bool:
    again = Match.from_record({**match.record(), "moves": []})
    for actor, move in match.history:
        if actor == "chance":
            again.draw()
        else:
            again.play(actor, move)
        if again.history[-1] != (actor, move):
            return False
    return True


def _seats_in(about: Any, match: Match) -> tuple[Seat, ...]:
    """`about` is free-form and changes nothing in the game, so what doesn't fit there is passed over."""
    players = match.setup.players
    about = {str(name).lower(): value for name, value in about.items()} if isinstance(about, dict) else {}
    names, figures, bots = (_texts(about.get(field), players) for field in ("names", "figures", "bots"))
    try:
        seats = tuple(new_seat(bot=bot or None) for bot in bots)
    except BadSetup:
        seats = tuple(new_seat() for _ in range(players))
    with suppress(BadSetup):
        seats = tuple(replace(seat, name=checked_name(name)) for seat, name in zip(seats, names, strict=True))
    figured = tuple(replace(seat, figure=figure) for seat, figure in zip(seats, figures, strict=True))
    try:
        check_figures(match.setup.game.id, figured)
    except BadSetup:
        return seats
    return figured


def _texts(value: Any, count: int) -> list[str]:
    fits = isinstance(value, list) and len(value) == count and all(isinstance(item, str) for item in value)
    return value if fits else [""] * count
