"""What the coach expects of a sheet at the end of its turn, by the network."""

from functools import cached_property

from moonbox.games.moon.bot.forecast import Forecaster, is_last_turn, scored
from moonbox.games.moon.bot.networks import judge_for
from moonbox.games.moon.rules.sheet import Sheet
from moonbox.games.moon.rules.state import MoonState


def result_of(state: MoonState, seat: int) -> int:
    """A seat's result is its total, less ASTRA's in a solo game."""
    return state.lead(seat) if state.players == 1 else state.sheets[seat].total(state.sheets)


class Outlook:
    """For the sheets that a seat can reach in one step."""

    def __init__(self, state: MoonState, seat: int) -> None:
        self.state, self.seat = state, seat
        self.judge = judge_for(state, seat)

    @cached_property
    def _of_totals(self) -> Forecaster:
        return judge_for(self.state, self.seat, measure="total")

    def result(self, sheet: Sheet) -> float:
        return self.judge.outlook(sheet) if sheet.level else self.total(sheet)

    def total(self, sheet: Sheet) -> float:
        judge = self._of_totals
        return judge.total(scored(sheet)) if is_last_turn(sheet) else judge.total(sheet) + judge.to_come(sheet)

    def with_missions(self, sheet: Sheet) -> Sheet:
        """A copy on which the missions that are met have been claimed, as the coach would."""
        sheet = sheet.copy()
        self.judge.claim_missions(sheet)
        return sheet
