"""Plays a game on from a position, with cards that can really come, and every seat choosing quickly."""

import math
from collections.abc import Callable
from typing import Final, final

from moonbox.engine.state import CHANCE, NOBODY
from moonbox.games.moon.bot.forecast import STAKE, Forecaster
from moonbox.games.moon.bot.search import Plan, Planner
from moonbox.games.moon.rules.moves import CLAIM, PASS
from moonbox.games.moon.rules.state import MISSIONS, PLAY, MoonState

_SETTING_UP: Final = 12  # Making a forecaster takes about as long as weighing so many sheets.
_TO_THE_END: Final = 1000  # Turns.
# Multiples of these spread evenly between whole numbers, and no two keep in step.
_STRIDES: Final = [math.sqrt(prime) for prime in (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)]


@final
class Futures:
    """Numbered ways for the cards to fall. Moves are compared on the same ones, so that most of their luck cancels.

    Over the first few futures, each of the next draws brings low and high cards about equally often.
    """

    def __init__(self, uniform: Callable[[], float]) -> None:
        self.starts = [uniform() for _ in _STRIDES]
        self.uniform = uniform
        self.later: dict[tuple[int, int], float] = {}

    def fraction(self, future: int, draw: int) -> float:
        if draw < len(_STRIDES):
            return (self.starts[draw] + future * _STRIDES[draw]) % 1.0
        if (future, draw) not in self.later:
            self.later[future, draw] = self.uniform()
        return self.later[future, draw]


@final
class Playouts:
    """Playouts for one seat. It counts their work in sheets weighed."""

    def __init__(self, judge_for: Callable[[MoonState, int], Forecaster], seat: int) -> None:
        self.judge_for = judge_for
        self.seat = seat
        self.work = 0

    def after(self, state: MoonState, moves: list[int]) -> MoonState:
        """The position after the seat's moves and the rivals' likely ones, up to the next card."""
        state = state.known_to(self.seat)
        state.is_draft = False
        for move in moves:
            state.apply(self.seat, move)
        while state.actor() >= 0:
            self._play_step(state, state.actor())
        return state

    def worth(self, state: MoonState, futures: Futures, future: int, turns: int) -> float:
        """Of the seat's sheet after so many more turns of its own, or at the end. It plays on the state itself."""
        draws = 0
        while (actor := state.actor()) != NOBODY:
            if actor == CHANCE:
                state.apply(CHANCE, state.draw(futures.fraction(future, draws)))
                draws += 1
            elif state.step == PLAY and state.awaits(self.seat):
                if turns == 1:
                    return self._best_plan(state, self.seat).worth
                self._play_step(state, self.seat)
                turns -= 1
            else:
                self._play_step(state, actor)
        return state.lead(self.seat) + (STAKE if self.seat in state.winners() else 0.0)

    def ending(self, state: MoonState, futures: Futures, future: int) -> MoonState:
        state = state.copy()
        self.worth(state, futures, future, _TO_THE_END)
        return state

    def _play_step(self, state: MoonState, seat: int) -> None:
        if state.step == MISSIONS:
            sheet = state.sheets[seat]
            claim = sheet.offered[0]
            state.apply(seat, claim if self.judge_for(state, seat).wants_mission(sheet, claim - CLAIM) else PASS)
        else:
            for move in self._best_plan(state, seat).moves:
                state.apply(seat, move)

    def _best_plan(self, state: MoonState, seat: int) -> Plan:
        judge = self.judge_for(state, seat)
        plan = Planner(judge, hasty=True).best(state.sheets[seat])
        self.work += judge.weighed + _SETTING_UP
        return plan
