"""The Virus: powered quarters with room, the two tracks, and where the next outbreaks would strike."""

from moonbox.bots.moon.judge import RoomJudge, mean_of_best, part_of
from moonbox.bots.moon.tally import Tally
from moonbox.engine.bits import count, has, members
from moonbox.games.moon.adventures.virus import Virus
from moonbox.games.moon.adventures.virus_base import (
    BLUE,
    ENERGY_CELLS,
    FLOORS,
    GREEN,
    LAYOUT,
    PLANTS,
    PURPLE,
    QUARTERS,
    RED,
    WALKWAYS_AT,
    YELLOW,
)
from moonbox.games.moon.cards import ENERGY, PLANT, WATER
from moonbox.games.moon.lists import total
from moonbox.games.moon.sheet import Sheet


class VirusJudge(RoomJudge):
    def __init__(self) -> None:
        super().__init__(LAYOUT, actions_by_place=[ENERGY, PLANT, WATER])
        self.floors = [members(floor) for floor in FLOORS]

    def nearness(self, sheet: Sheet, mission: str, needs: int) -> float:
        assert isinstance(sheet, Virus)
        if mission == "A1":
            return self.headway(sheet, QUARTERS, needs)
        if mission == "A2":
            return self.headway(sheet, LAYOUT.zones, needs)
        if mission == "B1":
            return mean_of_best([1 - count(walkways & ~sheet.shut) / 4 for walkways in WALKWAYS_AT], needs)
        if mission == "B2":
            return part_of(sheet.shut, WALKWAYS_AT[GREEN] | WALKWAYS_AT[BLUE])
        floors = []
        for at, floor in enumerate(self.floors):
            left = 0 if mission == "C1" else count(LAYOUT.zones[at] & LAYOUT.tanks & ~sheet.tanks)
            for quarter in floor:
                left += (
                    ENERGY_CELLS - sheet.energy[quarter] if mission == "C1" else PLANTS[quarter] - sheet.plants[quarter]
                )
            is_lost = mission == "C2" and LAYOUT.zones[at] & LAYOUT.tanks & ~sheet.tanks & ~sheet.empty != 0
            floors.append(0.0 if is_lost else max(0.0, 1 - left / 5))
        return mean_of_best(floors, needs)

    def describe(self, sheet: Sheet, sheets: list[Sheet], tally: Tally) -> None:
        assert isinstance(sheet, Virus)
        self.describe_room(sheet, tally)
        first = tally.block(3 * ENERGY_CELLS)
        plants_to_come = 0.0
        for at, spaces in enumerate(QUARTERS):
            if spaces & sheet.empty:
                fillable, place = self.room.expected(spaces & sheet.empty), first + 3 * (sheet.energy[at] - 1)
                tally.put(place, fillable / 2)
                tally.put(place + 1, min(fillable, 1.0))
                tally.put(place + 2, min(fillable, 1.0) * count(spaces & ~sheet.empty & ~sheet.infected) / 2)
                plants_to_come += min(float(PLANTS[at] - sheet.plants[at]), fillable / 1.5)
        tally.pick(total(sheet.plants), 17, 3.0)
        tally.pick(total(sheet.plants) // 4, 4, plants_to_come / 2)
        tally.pick(count(sheet.tanks), 11, 3.0)
        tally.pick(count(sheet.tanks) // 3, 3, self.room.expected(LAYOUT.tanks & sheet.empty))
        tally.add(sheet.astronauts % 2 * 1.0)
        tally.add(count(sheet.crossed) % 2 * 1.0)
        self._describe_viruses(sheet, tally)

    def _describe_viruses(self, sheet: Virus, tally: Tally) -> None:
        viruses = sheet.awake | sheet.stirred
        first = tally.block(2 * 3 * 2)  # Awake or not, by room in its own quarter.
        infections = 0
        for virus in members(viruses | 1 << RED | 1 << GREEN | 1 << PURPLE | 1 << BLUE | 1 << YELLOW):
            own, ways_out = count(QUARTERS[virus] & sheet.empty), count(WALKWAYS_AT[virus] & ~sheet.shut)
            place = first + 6 * has(viruses, virus) + 2 * min((own + 1) // 2, 2)
            tally.put(place, 1.0)
            tally.put(place + 1, ways_out / 2)
            if has(viruses, virus):
                infections += 1 if own else ways_out
        tally.add(infections / 2)
        tally.add(infections / 2 * (count(sheet.stirred & ~sheet.awake) + sheet.error_outbreaks))
        tally.add(float(count(sheet.open_prizes())))
