"""What the computer players make of a day's deal. Their games are played a little at a time, while someone asks."""

import time
from datetime import date

from cachetools import LRUCache

from moonbox.engine.build import IS_COMPILED
from moonbox.engine.match import Match
from moonbox.games.moon import GAME
from moonbox.games.moon.daily.deal import deal_of
from moonbox.tables.host import Thinker
from moonbox.tables.position import Position
from moonbox.tables.tasks import turn_of_bot

LEVELS = ("normal", "master" if IS_COMPILED else "expert")
_SECONDS_AT_A_TIME = 0.5

_games: LRUCache[tuple[date, str], Position] = LRUCache(32)


def _so_far(day: date, level: str) -> Position:
    if (day, level) not in _games:
        deal = deal_of(day)
        _games[day, level] = Position.settled(Match(GAME.id, 1, deal.options, deal.seed, manual_chance=True))
    return _games[day, level]


async def played_on(thinker: Thinker, day: date) -> dict[str, Match]:
    """By level, as far as they have got."""
    end = time.monotonic() + _SECONDS_AT_A_TIME
    for level in LEVELS:
        while (position := _so_far(day, level)).waiting and time.monotonic() < end:
            moves = await thinker.think(turn_of_bot, f"{day} {level}", position.match, 0, level)
            if _so_far(day, level) is position:  # Another request may have played the same turn meanwhile.
                _games[day, level] = position.after(0, moves)
    return {level: _so_far(day, level).match for level in LEVELS}
