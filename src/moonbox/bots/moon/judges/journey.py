"""The Journey: stations worth planting, tanks still to be had, and zones that can be completed."""

from moonbox.bots.moon.judge import RoomJudge, mean_of_best
from moonbox.bots.moon.tally import Tally
from moonbox.engine.bits import count, has, members
from moonbox.games.moon.adventures.journey import ENERGIES, LAYOUT, STATIONS, TANK_POINTS, TANK_SPACES, Journey
from moonbox.games.moon.cards import ENERGY, PLANT, WATER
from moonbox.games.moon.numbered import NumberedSheet
from moonbox.games.moon.sheet import Sheet


class JourneyJudge(RoomJudge):
    def __init__(self) -> None:
        super().__init__(LAYOUT, actions_by_place=[PLANT, WATER])
        self.zones_for = LAYOUT.zones

    def survey(self, sheet: NumberedSheet) -> None:
        assert isinstance(sheet, Journey)
        if sheet.zones is not self.zones_for:
            self.zones_for = sheet.zones
            self.zones = [members(zone) for zone in sheet.zones]
        super().survey(sheet)

    def turns_left(self, sheet: Sheet) -> float:
        """Dividers to come will free some of the spaces that are shut off now."""
        assert isinstance(sheet, Journey)
        with_these_zones = super().turns_left(sheet)
        freed = (count(sheet.empty) - self.fillable) * min(1.0, (ENERGIES - sheet.energy) / 8)
        return min(self.clock(sheet), with_these_zones + min(freed, 2 * self.fillable))

    def nearness(self, sheet: Sheet, mission: str, needs: int) -> float:
        assert isinstance(sheet, Journey)
        if mission == "A1":
            return mean_of_best([sheet.robots[at] / station.robots for at, station in enumerate(STATIONS)], needs)
        if mission == "A2":
            return mean_of_best([sheet.plants[at] / station.plants for at, station in enumerate(STATIONS)], needs)
        if mission == "B1":
            return self._headway_in_zones_of(sheet, 6, needs)
        if mission == "B2":
            return sum(self._headway_in_zones_of(sheet, length, 1) for length in (6, 4, 2)) / needs
        return super().nearness(sheet, mission, needs)

    def _headway_in_zones_of(self, sheet: Journey, length: int, needed: int) -> float:
        return self.headway(sheet, [zone for zone in sheet.zones if count(zone) == length], needed)

    def describe(self, sheet: Sheet, sheets: list[Sheet], tally: Tally) -> None:
        assert isinstance(sheet, Journey)
        self.describe_room(sheet, tally)
        tally.pick(sheet.energy - 1, ENERGIES)
        tally.add((count(sheet.empty) - self.fillable) / 4 * (sheet.energy % 2))
        tally.add(sheet.astronauts % 2 * 1.0)
        tally.add(count(sheet.crossed) % 2 * 1.0)
        tanks = tally.block(2)
        for space in TANK_SPACES:
            if has(sheet.empty, space):
                tally.put(tanks, TANK_POINTS[space] / 6)
                tally.put(tanks + 1, TANK_POINTS[space] / 6 * self.room.chance[space])
        self._describe_stations(sheet, tally)
        self._describe_zones(sheet, sheets, tally)

    def _describe_stations(self, sheet: Journey, tally: Tally) -> None:
        first = tally.block(4 * 5)  # By robots missing.
        for at, station in enumerate(STATIONS):
            missing = station.robots - sheet.robots[at]
            multiplier = (station.low if has(sheet.struck, at) else station.high) / 8
            near = sheet.zone_round(station.space) & sheet.empty
            plants_left = station.plants - sheet.plants[at]
            place = first + 4 * missing
            tally.put(place, multiplier * sheet.plants[at])
            tally.put(place + 1, multiplier * min(float(plants_left), self.room.expected(near) / 2))
            tally.put(place + 2, multiplier * min(plants_left, count(near)))
            tally.put(place + 3, float(has(sheet.open_prizes(), at)))

    def _describe_zones(self, sheet: Journey, sheets: list[Sheet], tally: Tally) -> None:
        first = tally.block(8)  # By spaces left.
        complete, longest, hope = 0, 0, 0.0
        for zone in sheet.zones:
            left = zone & sheet.empty
            if left:
                chance = self.room.all_filled(left)
                tally.put(first + min(count(left), 8) - 1, chance)
                hope = max(hope, chance * count(zone))
            else:
                complete += 1
                longest = max(longest, count(zone))
        tally.add(float(longest) / 3)
        tally.add(max(hope, float(longest)) / 3)
        rival = sheet.given[ENERGY] // 2
        for other in sheets:
            if other is not sheet and isinstance(other, Journey):
                rival = max(rival, len(other.complete_zones()))
        tally.pick(complete - rival + 3 if complete else 0, 7)
        tally.add(float(complete > 0))
        tally.add(float(complete > 0 and complete >= rival))
        tally.add(float(rival))
