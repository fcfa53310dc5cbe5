"""Turns tables into answers, by listing what an answer holds. Nothing else of a table leaves the app."""

from collections import ChainMap
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache, lru_cache
from typing import Any

from pydantic import create_model

from moonbox.tables import shelf
from moonbox.tables.deals import deal_code_of, is_daily
from moonbox.tables.keys import Rights
from moonbox.tables.live import LiveTable
from moonbox.tables.seats import Seat
from moonbox.tables.service import TableService
from moonbox.tables.table import Table
from moonbox.tables.turns import is_turn_of
from moonbox.web.game_web import game_webs
from moonbox.web.models import answers

_seat_info = lru_cache(maxsize=4096)(answers.SeatInfo)  # Each screen lists the seats, and they seldom change.


def seat_key(table: Table, number: int) -> answers.SeatKey:
    seat = table.seats[number]
    return answers.SeatKey(seat=number, name=seat.called(number), bot=seat.bot, open=seat.is_open, key=seat.key)


def created(table: Table) -> answers.CreatedTable:
    seats = [seat_key(table, number) for number in range(len(table.seats))]
    return answers.CreatedTable(id=table.id, seats=seats, host_key=table.host_key, invitation_key=table.invitation_key)


def seat_state(table: Table, number: int | None) -> answers.SeatState:
    sight, seat, draft = table.position.sight(number), None if number is None else table.seats[number], None
    if seat and seat.draft:
        trial = table.sight(number)
        draft = answers.DraftState(
            moves=list(seat.draft), view=trial.view, legal_moves=list(trial.moves), complete=not trial.moves
        )
    return answers.SeatState(
        seat=number,
        view=sight.view,
        legal_moves=[] if seat and seat.bot else list(sight.moves),
        decision=seat.decision if seat else None,
        over=table.is_over,
        waiting=list(table.position.waiting),
        draft=draft,
    )


def table_info(live: LiveTable, table: Table, rights: Rights) -> answers.TableInfo:
    seats = [
        _seat_info(
            name=seat.called(number),
            figure=table.figures[number],
            bot=seat.bot,
            open=seat.is_open,
            thinking=number in table.position.waiting,
            away=live.is_away(table, number),
            mine=number in rights.seats,
            left=seat.left,
            stand_in=bool(seat.bot and seat.key),
            wanted_back=seat.wanted_back,
        )
        for number, seat in enumerate(table.seats)
    ]
    return answers.TableInfo(
        id=table.id,
        game=table.game,
        options=dict(table.match.setup.options),
        dice="real" if table.real_dice else "drawn",
        hints=table.hints,
        seats=seats,
        host=rights.host,
        my_turn=is_turn_of(table, rights.seats),
        over=table.is_over,
        winners=table.match.winners(),
        deal=(code := deal_code_of(table)),
        daily=is_daily(table, code),
        campaign=table.campaign,
        next=table.next,
    )


@cache
def shelf_model() -> type[answers.CommonShelf]:
    bases: Any = (*(web.shelf_model for web in game_webs()), answers.CommonShelf)
    return create_model("Shelf", __base__=bases, __doc__="One browser's games, those that wait for it first.")


async def shelf_of(service: TableService, ring: str, page: int) -> answers.CommonShelf:
    await shelf.fill_in_turns(service.store, ring)
    contents = await service.store.read(shelf.of_ring, ring, page)
    added = [await web.shelf_fields(service, ring, contents) for web in game_webs()]
    return shelf_model()(
        playing=[_card(card) for card in contents.playing],
        finished=[_card(card) for card in contents.finished],
        last_players={
            game: [answers.Player(**player) for player in players] for game, players in contents.last_players.items()
        },
        older=page + 1 if contents.has_older else None,
        **ChainMap(*added),
    )


def players_of(seats: Sequence[Seat]) -> list[answers.Player]:
    return [
        answers.Player(name=seat.called(number), figure=seat.figure, bot=seat.bot, open=seat.is_open)
        for number, seat in enumerate(seats)
    ]


def _card(card: shelf.Card) -> answers.TableCard:
    return answers.TableCard(
        id=card.id,
        game=card.game,
        options=card.options,
        seats=players_of(card.seats),
        host=card.is_host,
        my_turn=card.my_turn,
        over=card.over,
        winners=card.winners,
        totals=card.totals,
        campaign=card.campaign,
        played=datetime.fromtimestamp(card.played, UTC),
    )
