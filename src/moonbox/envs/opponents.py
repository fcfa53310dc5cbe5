"""The bots in the seats that a Gymnasium agent doesn't have."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from moonbox.bots.bot import LEVELS, Bot
from moonbox.bots.own_bots import OwnBot, OwnPlayer, checked_bots, for_each_seat, running_user_code
from moonbox.engine.match import Match


class Opponents:
    def __init__(self, bots: Any, seats: Sequence[int]) -> None:
        names = checked_bots(bots)
        self.seed = 0
        self._folder = str(Path.cwd())
        self._names = dict(zip(seats, for_each_seat(names, len(seats)) if seats else [], strict=True))
        self._own = {name: OwnBot(name, self._folder) for name in names if name not in LEVELS}
        self._players: dict[int, OwnPlayer] = {}
        self._games = 0

    def begin(self) -> None:
        """A new game."""
        self._players = {}
        self._games += 1

    def choose(self, match: Match, seat: int) -> str:
        name = self._names[seat]
        if name in LEVELS:
            return Bot(name, self.seed).choose(match, seat)
        stream = Bot("random", self.seed).stream(match, seat)
        with running_user_code(self._folder):
            random.seed(stream.random())
            if seat not in self._players:
                self._players[seat] = self._own[name].for_game(self._games)
            return match.state.notation.moves.names[self._players[seat].move(match, seat, stream)]
