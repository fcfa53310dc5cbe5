"""The Dome: tips within reach, and upgrades that suit what the sheet has."""

from typing import Final

from moonbox.bots.moon.judge import RoomJudge, mean_of_best
from moonbox.bots.moon.tally import Tally
from moonbox.engine.bits import count, has, mask_of
from moonbox.games.moon.adventures.dome import (
    ASTRONAUTS_TRACK,
    DOME_TRACK,
    GREENHOUSE_LEVELS,
    GREENHOUSE_TRACK,
    LAYOUT,
    MISSIONS_TRACK,
    ROW_OF,
    ROW_POINTS,
    TIP_VALUES,
    TIPS,
    TOP_TIPS,
    Dome,
)
from moonbox.games.moon.cards import ASTRONAUT, PLANT, WATER
from moonbox.games.moon.sheet import Sheet

# By tip: the spaces from the surface to it.
_WAYS: Final = [LAYOUT.span(f"{tip[0]}7", tip) if int(tip[1:]) > 6 else LAYOUT.span(tip, f"{tip[0]}6") for tip in TIPS]
_WAYS_UP: Final = [way for way in _WAYS if way & TOP_TIPS]
_ROWS: Final = [mask_of(space for space, of in enumerate(ROW_OF) if of == row) for row in range(len(GREENHOUSE_LEVELS))]
_LONGEST_WAY: Final = 7


class DomeJudge(RoomJudge):
    def __init__(self) -> None:
        super().__init__(LAYOUT, actions_by_place=[PLANT, WATER])

    def nearness(self, sheet: Sheet, mission: str, needs: int) -> float:
        assert isinstance(sheet, Dome)
        if mission == "A1":
            return self.headway(sheet, LAYOUT.zones, needs)
        if mission == "A2":
            return self.headway(sheet, _WAYS_UP, needs)
        if mission == "B1" or mission == "B2":
            wanted, rows = 2 if mission == "B1" else 3, []
            for row, symbols in enumerate(sheet.symbols_by_row()):
                if symbols + count(_ROWS[row] & sheet.empty) >= wanted:
                    rows.append(min(symbols, wanted) / wanted)
            return mean_of_best(rows, needs)
        if mission == "C1":
            return max(0.0, 1 - count(sheet.missing) / 10)
        return super().nearness(sheet, mission, needs)

    def describe(self, sheet: Sheet, sheets: list[Sheet], tally: Tally) -> None:
        assert isinstance(sheet, Dome)
        self.describe_room(sheet, tally)
        self._describe_tips(sheet, tally)
        greenhouse = self._describe_rows(sheet, tally)
        rival = sheet.given[ASTRONAUT]
        for other in sheets:
            if other is not sheet and isinstance(other, Dome):
                rival = max(rival, other.astronauts)
        steps = sheet.steps
        for step in steps:
            tally.pick(step, 5)
        tally.pick(steps[MISSIONS_TRACK], 5, float(count(sheet.claimed)))
        tally.pick(steps[GREENHOUSE_TRACK], 5, greenhouse / 10)
        tally.pick(steps[ASTRONAUTS_TRACK], 5, float(sheet.astronauts > 0))
        tally.pick(steps[ASTRONAUTS_TRACK], 5, float(sheet.astronauts > 0 and sheet.astronauts >= rival))
        tally.pick(steps[ASTRONAUTS_TRACK], 5, float(max(-3, min(sheet.astronauts - rival, 3))))
        tally.pick(steps[DOME_TRACK], 5, count(sheet.missing) / 2)
        tally.pick(count(sheet.missing), 5)
        ends = sheet.outermost_missing()
        tally.add(float(len(ends) == 2 and (ends[0] // 3 + ends[1] // 3) % 2 == 1))  # Any number builds a piece.

    def _describe_tips(self, sheet: Dome, tally: Tally) -> None:
        first = tally.block(3 * _LONGEST_WAY)
        for tip, way in enumerate(_WAYS):
            left = way & sheet.empty
            if left:
                high, low = TIP_VALUES[tip]
                chance, place = self.room.all_filled(left), first + 3 * (count(left) - 1)
                tally.put(place, chance * low / 4)
                tally.put(place + 1, 0.0 if has(sheet.struck, tip) else chance * (high - low) / 4)
                tally.put(place + 2, low / 8)

    def _describe_rows(self, sheet: Dome, tally: Tally) -> int:
        """Returns the greenhouse's points before any upgrade."""
        first = tally.block(2 * 6)  # By plants and water circled.
        points = 0
        for row, spaces in enumerate(_ROWS):
            watered = has(sheet.watered, row)
            place = first + 2 * (2 * sheet.plants[row] + watered)
            price = ROW_POINTS[3][sheet.steps[GREENHOUSE_TRACK]] / 12
            tally.put(place, price * min(2.0, self.room.expected(spaces & sheet.empty)))
            tally.put(place + 1, price * min(1.0, self.room.expected(spaces & sheet.empty & sheet.reach)))
            points += ROW_POINTS[sheet.plants[row] + watered][0]
        return points
