"""What a seat sees of Unicorn Glitterluck: everything."""

from moonbox.engine.match import Match
from moonbox.envs.fields import amount, amounts, one_hots, one_of, written
from moonbox.envs.observer import Observer
from moonbox.games.unicorn.state import OVER, UnicornState


class UnicornObserver(Observer):
    def __init__(self, state: UnicornState) -> None:
        players, sky = state.players, state.sky
        self._seats = one_hots(players)
        self._table = [
            one_of("turn", players),
            one_of("phase", OVER + 1),
            amounts("positions", [sky.sun] * players),
            amounts("collected", [sky.provisions] * players),
            amount("provisions", sky.provisions),
        ]
        super().__init__([one_of("seat", players), *self._table], totals=(0, sky.provisions + sky.sun_crystals))

    def observe(self, match: Match, seat: int) -> bytearray:
        return bytearray(self._seats[seat]) + written(self._table, match.state)


OBSERVER = UnicornObserver
