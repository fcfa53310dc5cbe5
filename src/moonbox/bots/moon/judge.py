"""What a sheet is worth at the end of a turn: its points now, and a weighted sum of features for those to come.

Each adventure has a judge in `judges/` that names its own features. `scripts/fit_weights.py` fits the weights.
"""

from abc import abstractmethod
from typing import Final

from moonbox.bots.moon.room import Room, fill_table, share_of
from moonbox.bots.moon.tally import Tally
from moonbox.engine.bits import count, has, members
from moonbox.games.moon.astra import OPPONENTS
from moonbox.games.moon.numbered import Layout, NumberedSheet
from moonbox.games.moon.sheet import ERROR_BOXES, Sheet

LAST_SOLO_TURN: Final = 35
_USUAL_LAST_TURN: Final = 40  # With others there is no last turn, but someone ends the game by about then.
_CARDS_A_TURN: Final = 1.5  # Three numbers are offered, but only one can be taken.
_CARDS_SOON: Final = 6.0
FIRST_MISSION_FEATURE: Final = 9
MISSION_FEATURES: Final = 3  # For each of the six: being unclaimed, its nearness, and the cube of that.
_MISSION_NAMES: Final = {"A1": 0, "A2": 1, "B1": 2, "B2": 3, "C1": 4, "C2": 5}

# By level: about what ASTRA gets a turn from a player who gives it the cheaper cards.
ASTRA_PACE: Final = [0.0] + [(sum(rival.values) / 6 + min(rival.values)) / 2 for rival in OPPONENTS.values()]


class Judge:
    def __init__(self, actions_by_place: list[int]) -> None:
        self.actions_by_place = actions_by_place  # Those whose effect depends on where the number goes.

    @abstractmethod
    def turns_left(self, sheet: Sheet) -> float:
        """A guess. It is asked first, and may note what `describe` needs."""

    @abstractmethod
    def describe(self, sheet: Sheet, sheets: list[Sheet], tally: Tally) -> None:
        """Name the adventure's own features."""

    def nearness(self, sheet: Sheet, mission: str, needs: int) -> float:
        """From 0 to 1. Override it where whole steps of progress are too coarse to steer by."""
        return min(1.0, sheet.progress(mission) / needs)

    def to_come(self, sheet: Sheet, sheets: list[Sheet], tally: Tally) -> float:
        """The points that the sheet will still gain, less those that ASTRA will."""
        tally.begin(self.turns_left(sheet))
        tally.add(1.0)
        tally.add(sheet.turn / 10)
        tally.add(ASTRA_PACE[sheet.level])
        tally.add(float(sheet.bonuses_earned - sheet.bonuses_spent))
        wilds = sheet.wilds_earned() - sheet.wilds_spent
        tally.add(float(wilds))
        tally.add(float(min(wilds, 1)))
        tally.pick(count(sheet.claimed), 3)
        self._describe_missions(sheet, tally)
        self.describe(sheet, sheets, tally)
        return tally.result()

    def _describe_missions(self, sheet: Sheet, tally: Tally) -> None:
        first = tally.block(MISSION_FEATURES * len(_MISSION_NAMES))
        for letter, mission in enumerate(sheet.missions):
            if not has(sheet.claimed, letter):
                place = first + MISSION_FEATURES * _MISSION_NAMES[mission.name]
                worth = sheet.mission_value(letter, not has(sheet.turned, letter)) / 5
                near = self.nearness(sheet, mission.name, mission.needs)
                tally.put(place, worth)
                tally.put(place + 1, worth * near)
                tally.put(place + 2, worth * near * near * near)


class RoomJudge(Judge):
    """For sheets whose numbers rise, where the game lasts as long as there is room."""

    def __init__(self, layout: Layout, actions_by_place: list[int]) -> None:
        super().__init__(actions_by_place)
        self.zones = [members(zone) for zone in layout.zones]
        self.room = Room(len(layout.names))
        self.fillable = 0.0
        self.tables_for = -1
        self.late = self.soon = fill_table(_CARDS_SOON, True)

    def clock(self, sheet: NumberedSheet) -> float:
        """The turns left if there were room for ever."""
        return float(LAST_SOLO_TURN - sheet.turn if sheet.level else max(4, _USUAL_LAST_TURN - sheet.turn))

    def survey(self, sheet: NumberedSheet) -> None:
        for zone in self.zones:
            self.room.survey(zone, sheet.numbers, sheet.empty, self.late, self.soon)

    def turns_left(self, sheet: Sheet) -> float:
        assert isinstance(sheet, NumberedSheet)
        clock = self.clock(sheet)
        if int(clock) != self.tables_for:
            self.tables_for = int(clock)
            self.late = fill_table(_CARDS_A_TURN * int(clock), True)
        self.room.clear()
        self.survey(sheet)
        self.fillable = self.room.expected(sheet.empty)
        return min(clock, self.fillable + max(0, ERROR_BOXES - 1 - sheet.errors))

    def describe_room(self, sheet: NumberedSheet, tally: Tally) -> None:
        room = self.room
        tally.add(self.fillable / 4)
        tally.add(room.soon / 2)
        tally.add(room.dead / 2)
        tally.add(room.gaps / 2)
        tally.add(count(sheet.empty) / 4)
        tally.add(share_of(room.in_one) * 3)
        tally.add(share_of(room.in_two) * 3)
        tally.add(share_of(room.in_three) * 3)
        fitting, free = 0, sheet.empty & sheet.reach
        for number, spaces in enumerate(sheet.fits):
            if spaces & free:
                fitting |= 1 << number
        missing = 1 - share_of(fitting)
        tally.pick(sheet.errors, ERROR_BOXES)
        tally.pick(sheet.errors, ERROR_BOXES, missing * 3)
        tally.pick(sheet.errors, ERROR_BOXES, missing * missing * missing * 3)

    def headway(self, sheet: NumberedSheet, groups: list[int], needed: int) -> float:
        """How near the best few of some groups of spaces are to being full, from 0 to 1."""
        return mean_of_best([self.fullness(sheet, group) for group in groups], needed)

    def fullness(self, sheet: NumberedSheet, group: int) -> float:
        left = group & sheet.empty
        return (1 - count(left) / (count(group) + 1)) * (0.4 + 0.6 * self.room.all_filled(left))


def mean_of_best(values: list[float], needed: int) -> float:
    values.sort()
    total = 0.0
    for place in range(max(0, len(values) - needed), len(values)):
        total += values[place]
    return total / needed


def part_of(mask: int, group: int) -> float:
    return count(mask & group) / count(group)
