"""The features of sheets on which numbers must rise: how much room is left for them."""

import math
from typing import Final, TypeVar

from librt.vecs import vec
from mypy_extensions import i64

from moonbox.engine.bits import count, has, lowest, members
from moonbox.games.moon.bot.card_counts import CardCounts
from moonbox.games.moon.bot.features import Features, turns_on_the_clock
from moonbox.games.moon.bot.measures import highest, mean_of_best, part_of
from moonbox.games.moon.bot.room import ALL_NUMBERS, Filling, Room, room_left
from moonbox.games.moon.bot.weighted_sum import WeightedSum
from moonbox.games.moon.rules.cards import WATER
from moonbox.games.moon.rules.moves import NUMBERS, write_move
from moonbox.games.moon.rules.numbered import NumberedSheet
from moonbox.games.moon.rules.sheet import ERROR_BOXES, NONE

_TAKEN: Final = 0.5  # Of the numbers that are offered, about this part could be taken if they were needed.
_SOON: Final = 4.0  # Turns.

S = TypeVar("S", bound=NumberedSheet)


class RoomFeatures(Features[S]):
    """For sheets whose numbers rise, where the game lasts as long as there is room."""

    def __init__(self, sheet: S, counts: CardCounts) -> None:
        super().__init__(sheet, counts)
        self.late = Filling(self.cards, _TAKEN)
        soon = Filling(counts.within(min(self.horizon(sheet), _SOON)), _TAKEN)
        self.room = Room(len(sheet.layout.names), len(sheet.layout.zones), soon)
        self.fillable = 0.0

    def survey(self, sheet: S) -> None:
        for at, zone in enumerate(sheet.layout.zones):
            self.room.survey(at, zone, sheet.numbers, sheet.empty, self.late)

    def turns_left(self, sheet: S) -> float:
        self.room.clear()
        self.survey(sheet)
        self.fillable = self.room.expected(sheet.empty)
        return min(turns_on_the_clock(sheet), self.fillable + max(0, ERROR_BOXES - 1 - sheet.errors))

    def sensible_writes(self, sheet: S, few: int) -> list[int]:
        """In each gap, the spaces that leave the most room, and with water any tank. A shift must gain room."""
        if len(sheet.offered) <= few:
            return sheet.offered
        self.room.clear()
        self.survey(sheet)
        return [write for gap in range(self.room.gaps) for write in self._roomiest(sheet, gap, few)]

    def _roomiest(self, sheet: S, gap: int, few: int) -> list[int]:
        spaces, shift = members(self.room.gap_spaces[gap]), sheet.shift(sheet.action)
        tanks = sheet.layout.tanks & self.room.gap_spaces[gap] if sheet.action == WATER else 0
        numbers, rooms = [NONE] * len(spaces), vec[float]([-1.0] * len(spaces))
        for at, space in enumerate(spaces):
            for number in range(max(0, sheet.number - shift), sheet.number + shift + 1):
                if has(sheet.spaces_for(number, sheet.action), space):
                    left = room_left(self.room, gap, at, number, self.late)
                    if left > rooms[at] or (left == rooms[at] and number == sheet.number):
                        numbers[at], rooms[at] = number, left
            if numbers[at] != NONE and has(tanks, space):
                rooms[at] = math.inf
        writes: list[int] = []
        while len(writes) < few + count(tanks) and rooms[best := highest(rooms)] >= 0:
            writes.append(write_move(spaces[best], numbers[best]))
            rooms[best] = -1.0
        return writes

    def describe_room(self, sheet: S, terms: WeightedSum) -> None:
        room, counts = self.room, self.counts
        terms.flags("spaces filled", sheet.layout.spaces & ~sheet.empty, len(sheet.layout.names))
        terms.add("fillable spaces", self.fillable / 2)
        terms.add(
            "fillable spaces beyond the clock", max(-8.0, min(self.fillable - turns_on_the_clock(sheet), 4.0)) / 2
        )
        terms.add("spaces fillable soon", room.soon / 2)
        terms.add("dead spaces", float(room.dead) / 2)
        terms.add("gaps", float(room.gaps) / 2)
        terms.add("empty spaces", count(sheet.empty) / 4)
        leeway = 0.0
        for of_zone in room.leeway:
            leeway += of_zone
        terms.add("leeway", leeway / 2)
        terms.add("next number fits one gap", 3 * counts.share_of(room.in_one))
        terms.add("next number fits two gaps", 3 * counts.share_of(room.in_two))
        terms.add("next number fits three gaps", 3 * counts.share_of(room.in_three))
        fitting, free, fits = 0, sheet.empty & sheet.reach, sheet.fits
        for number in range(NUMBERS):
            if fits[number] & free:
                fitting |= 1 << number
        missing = counts.share_of(ALL_NUMBERS & ~fitting)
        terms.pick("next number misfits, by errors", sheet.errors, ERROR_BOXES, missing * 3)
        terms.pick("three numbers misfit, by errors", sheet.errors, ERROR_BOXES, missing * missing * missing * 4)

    def describe_details(self, sheet: S, terms: WeightedSum) -> None:
        chances, empty = self.room.chance, sheet.empty
        first = terms.table("chance to be filled, by space", len(chances))
        while empty:
            space: i64 = lowest(empty)
            terms.put(first + space, chances[space])
            empty &= empty - 1
        tanks = sheet.layout.tanks
        while tanks:
            terms.add("tank circled, by tank", 1.0 if sheet.tanks & tanks & -tanks else 0.0)
            tanks &= tanks - 1

    def describe_zones(self, sheet: S, terms: WeightedSum) -> None:
        for at, zone in enumerate(sheet.layout.zones):
            terms.add("fillable spaces, by zone", self.room.expected(zone & sheet.empty) / 3)
            terms.add("leeway, by zone", self.room.leeway[at] / 4)

    def headway(self, sheet: S, groups: list[int], needed: int) -> float:
        """How near the best few of some groups of spaces are to being full."""
        return mean_of_best(vec[float]([self.fullness(sheet, group) for group in groups]), needed)

    def fullness(self, sheet: S, group: i64) -> float:
        left = group & sheet.empty
        return (1 - count(left) / (count(group) + 1)) * (0.4 + 0.6 * self.room.all_filled(left))


def near_tanks(sheet: NumberedSheet, groups: list[int], needed: int) -> float:
    """How near some groups are to having all their tanks. One that is filled without water is lost for good."""
    lost = ~sheet.empty & ~sheet.tanks
    parts = [0.0 if tanks & lost else 0.2 + 0.8 * part_of(sheet.tanks, tanks) for tanks in groups]
    return mean_of_best(vec[float](parts), needed)
