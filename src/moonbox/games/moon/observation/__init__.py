"""What a seat sees of Welcome to the Moon: the cards, its own sheet, and its rivals' as the step began."""

from collections.abc import Mapping
from typing import Any, ClassVar

from moonbox.engine.match import Match
from moonbox.engine.state import State
from moonbox.envs.observer import Observer
from moonbox.games.moon.adventures import ADVENTURES
from moonbox.games.moon.observation.sheet import decision_row, sheet_row
from moonbox.games.moon.observation.table import table_row
from moonbox.games.moon.rules.sheet import Sheet
from moonbox.games.moon.rules.state import MoonState

# With room to spare: the lowest total that any sheet allows is about −120, and the highest about 360.
TOTALS = (-150, 400)


class MoonObserver(Observer):
    variants: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        f"Adventure{number}": {"adventure": number} for number in ADVENTURES
    }
    is_simultaneous = True

    def __init__(self, state: MoonState) -> None:
        sheet = state.sheets[0]
        marks = ADVENTURES[sheet.adventure.number].observation
        self._table = table_row(state)
        self._decision = decision_row(marks)
        self._sheet = sheet_row(sheet.adventure, marks)
        # Rivals' sheets stand still for a whole step, so they are read only once in it.
        self._step: list[Sheet] = []
        self._rivals: list[bytes] = []
        highs = self._table.highs | self._decision.highs | self._sheet.highs
        for ahead in range(1, state.players):
            highs |= self._sheet.highs_under(f"rival{ahead}")
        self.declare(highs, TOTALS, has_secrets=state.players > 1)

    def observe(self, match: Match, seat: int) -> bytes:
        state = match.state
        assert isinstance(state, MoonState)
        sheet = state.sheets[seat]
        row = self._table.of(state) + self._decision.of(sheet) + self._sheet.of(sheet)
        if state.players > 1:
            revealed = self._revealed(state)
            row += b"".join(revealed[seat + 1 :] + revealed[:seat])
        return row

    def _revealed(self, state: MoonState) -> list[bytes]:
        if not state.before:
            return [self._sheet.of(sheet) for sheet in state.sheets]
        if state.before is not self._step:
            self._step, self._rivals = state.before, [self._sheet.of(sheet) for sheet in state.before]
        return self._rivals

    def total(self, state: State, seat: int) -> int:
        assert isinstance(state, MoonState)
        return state.sheets[seat].total(state.sheets_seen_by(seat))

    def lead(self, state: State, seat: int) -> int:
        assert isinstance(state, MoonState)
        return state.lead(seat)

    def hidden_step(self, state: State) -> object | None:
        assert isinstance(state, MoonState)
        return state.before or None
