"""Reviews of finished games, worked out a piece at a time, and new tables from their positions."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, replace

from cachetools import LRUCache, TTLCache

from moonbox.engine.errors import Reason, shown
from moonbox.engine.match import Match
from moonbox.tables.coach import PATIENCE, Review, coach_of, is_ready
from moonbox.tables.errors import BadRequest, NotSaved, TooMany
from moonbox.tables.host import Store, Thinker
from moonbox.tables.position import Position
from moonbox.tables.seats import Seat, new_seat, with_figures
from moonbox.tables.table import Table
from moonbox.tables.tasks import review_further

MOST_UNDER_WAY = 500
_KEPT_REVIEWS = 32
_ABANDONED_AFTER = 600  # Seconds.
_STAND_IN = "normal"


@dataclass
class Work:
    review: Review
    seconds: float = 0.0

    @property
    def is_ready(self) -> bool:
        return is_ready(self.review, self.seconds, PATIENCE)


class Reviews:
    """Only one piece is worked on at a time, so that bots and hints never queue behind a whole review.

    A review goes on only while someone asks for it.
    """

    def __init__(self, store: Store, thinker: Thinker) -> None:
        self._store = store
        self._thinker = thinker
        self._working = asyncio.Lock()
        # One that is under way never makes room for another, or each could undo the others' work in turn.
        self._under_way: TTLCache[tuple[str, int], Work] = TTLCache(MOST_UNDER_WAY, _ABANDONED_AFTER)
        self._finished: LRUCache[tuple[str, int], Work] = LRUCache(_KEPT_REVIEWS)

    async def advance(self, table: Table, seat: int) -> Work:
        """After one more piece of work."""
        table.check_over()
        table.check_seat(seat)
        key = table.id, seat
        if key in self._finished:
            return self._finished[key]
        if key not in self._under_way and len(self._under_way) >= MOST_UNDER_WAY:
            why = Reason(
                "The coach can't work on more than {most} reviews at once. Try again in a few minutes.",
                most=MOST_UNDER_WAY,
            )
            raise TooMany(why)
        work = self._under_way.get(key) or Work(coach_of(table.match).begin_review(table.match, seat))
        self._under_way[key] = work
        async with self._working:
            if work.review.progress < 1:
                began, was_ready = time.monotonic(), work.is_ready
                work.review = await self._thinker.think(review_further, table.id, table.match, work.review)
                work.seconds += time.monotonic() - began
                if work.review.progress == 1 or work.is_ready != was_ready:
                    await self._keep(table, work.review)
        if work.review.progress == 1:
            self._under_way.pop(key, None)
            self._finished[key] = work
        return replace(work)

    async def _keep(self, table: Table, review: Review) -> None:
        game = table.match.setup.game
        if statements := await self._thinker.offload(lambda: list(game.when_reviewed(table, review))):
            with suppress(NotSaved):  # A full disk must not cost the review itself.
                await self._store.commit(statements)


def another_try(table: Table, seat: int, position: int) -> Table:
    """The game as it stood after that many moves, with the same cards to come. The computer plays the other seats."""

    table.check_over()
    table.check_seat(seat)
    coach_of(table.match).begin_review(table.match, seat)
    history = table.match.history
    if not 0 <= position < len(history) or history[position][0] != seat:
        raise BadRequest(
            Reason("Seat {seat} had no move to make at position {position}.", seat=seat, position=shown(position))
        )
    seats = [
        replace(new_seat(old.name, old.figure), hinted=old.hinted)
        if number == seat
        else Seat(old.name, old.figure, old.bot or _STAND_IN, hinted=old.hinted)
        for number, old in enumerate(with_figures(table.game, table.seats))
    ]
    match = Match.from_record({**table.match.record(), "moves": history[:position]})
    return Table(Position(match), tuple(seats), seeded=table.seeded, ranked=False)
