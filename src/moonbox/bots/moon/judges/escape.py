"""The Escape: modules that will be full on ships with reactors, and room within reach."""

from moonbox.bots.moon.judge import RoomJudge, mean_of_best, part_of
from moonbox.bots.moon.tally import Tally
from moonbox.engine.bits import count, has
from moonbox.games.moon.adventures.escape import (
    GREENHOUSES,
    JOINED,
    LAYOUT,
    MODULE_SHIPS,
    MODULES,
    MOST_CIRCLED,
    ROBOT_SPACES,
    SHIP_TANKS,
    VALUES,
    Escape,
)
from moonbox.games.moon.cards import ENERGY, PLANT, WATER
from moonbox.games.moon.sheet import Sheet


class EscapeJudge(RoomJudge):
    def __init__(self) -> None:
        super().__init__(LAYOUT, actions_by_place=[ENERGY, PLANT, WATER])

    def nearness(self, sheet: Sheet, mission: str, needs: int) -> float:
        assert isinstance(sheet, Escape)
        if mission == "A1":
            return mean_of_best([self._bloom(sheet, ship) for ship in range(len(GREENHOUSES))], needs)
        if mission == "A2":
            return self._bloom(sheet, len(GREENHOUSES) - 1)
        if mission == "B1":
            return self.headway(sheet, MODULES, needs)
        if mission == "B2":
            return self.headway(sheet, LAYOUT.zones, needs)
        if mission == "C1":
            return mean_of_best([reactors / MOST_CIRCLED for reactors in sheet.reactors], needs)
        alive = [tanks for tanks in SHIP_TANKS if not tanks & ~sheet.empty & ~sheet.tanks]
        return mean_of_best([0.2 + 0.8 * part_of(sheet.tanks, tanks) for tanks in alive], needs)

    def _bloom(self, sheet: Escape, ship: int) -> float:
        greenhouse = GREENHOUSES[ship]
        return (sheet.plants[ship] + (greenhouse & sheet.reach != 0) + (greenhouse & sheet.empty == 0)) / 5

    def describe(self, sheet: Sheet, sheets: list[Sheet], tally: Tally) -> None:
        assert isinstance(sheet, Escape)
        self.describe_room(sheet, tally)
        near = sheet.reach  # With what one more airlock would open.
        for spaces in JOINED:
            if spaces & sheet.reach:
                near |= spaces
        within_reach = self.room.expected(sheet.empty & sheet.reach)
        for enough in [4.0, 8.0, 40.0]:
            tally.add(min(within_reach, enough) / 2)
        tally.add(self.room.expected(sheet.empty & sheet.reach & ROBOT_SPACES))
        tally.add(self.room.expected(sheet.empty & near & ROBOT_SPACES))
        tally.add(sheet.astronauts % 2 * 1.0)
        tally.pick(count(sheet.crossed), 6)
        self._describe_modules(sheet, near, tally)
        self._describe_greenhouses(sheet, near, tally)

    def _describe_modules(self, sheet: Escape, near: int, tally: Tally) -> None:
        reached, by_left, by_reactors = tally.block(len(MODULES)), tally.block(2 * 4), tally.block(3 * 4)
        beyond = tally.block(1)
        for at, module in enumerate(MODULES):
            ship, left = MODULE_SHIPS[at], module & sheet.empty
            reactors = sheet.reactors[ship]
            weight = self.room.all_filled(left) * (2.0 if module & sheet.tanks else 1.3 if left & LAYOUT.tanks else 1.0)
            if module & sheet.reach:
                tally.put(reached + at, 1.0)
                on_board = self.room.expected(LAYOUT.zones[ship] & sheet.empty)
                tally.put(by_reactors + 3 * reactors, weight * min(on_board, 1.0))
                tally.put(by_reactors + 3 * reactors + 1, weight * min(on_board, 4.0) / 2)
                tally.put(by_reactors + 3 * reactors + 2, weight if left else 0.0)
                if left:
                    tally.put(by_left + 2 * (count(left) - 1), weight * VALUES[reactors] / 3)
                    tally.put(by_left + 2 * (count(left) - 1) + 1, weight)
            elif module & near:
                tally.put(beyond, weight)

    def _describe_greenhouses(self, sheet: Escape, near: int, tally: Tally) -> None:
        first = tally.block(5 * 4)  # By plants.
        for ship, greenhouse in enumerate(GREENHOUSES):
            place = first + 5 * sheet.plants[ship]
            weight = self.room.all_filled(greenhouse & sheet.empty) * (1.0 if has(sheet.struck, ship) else 2.0)
            on_board = min(3.0, self.room.expected(LAYOUT.zones[ship] & sheet.empty & sheet.reach)) / 3
            if not greenhouse & sheet.empty:
                tally.put(place, weight * on_board)
            elif greenhouse & sheet.reach:
                tally.put(place + 1, weight)
                tally.put(place + 2, weight * on_board)
            else:
                tally.put(place + (3 if greenhouse & near else 4), weight)
