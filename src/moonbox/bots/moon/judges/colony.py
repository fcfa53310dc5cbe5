"""The Colony: things worth little until their track is raised, and numbers that suit both row and column."""

from typing import Final

from moonbox.bots.moon.judge import RoomJudge, mean_of_best, part_of
from moonbox.bots.moon.tally import Tally
from moonbox.engine.bits import count, has, lowest, members
from moonbox.games.moon.adventures.colony import (
    ANTENNAS,
    COLUMNS,
    DISTRICT_ANTENNAS,
    DISTRICT_TANKS,
    DISTRICTS,
    LAYOUT,
    PLANTS,
    ROWS,
    TRACKS,
    Colony,
)
from moonbox.games.moon.cards import ASTRONAUT, PLANT, WATER
from moonbox.games.moon.sheet import Sheet

_SIDE: Final = 6
# By site: the tunnels from the landing pad, and the number that best leaves room on all sides.
_FROM_PAD: Final = [site // _SIDE + site % _SIDE for site in range(_SIDE * _SIDE)]
_IDEAL: Final = [8 + 1.4 * (steps - 5) for steps in _FROM_PAD]
_TOP_ROW: Final = LAYOUT.mask("A6 B6 C6 D6 E6 F6")
_BOTTOM_ROW: Final = LAYOUT.mask("A1 B1 C1 D1 E1 F1")


def _one_tunnel_on(sites: int) -> int:
    return sites | (sites & ~_TOP_ROW) << 1 | (sites & ~_BOTTOM_ROW) >> 1 | sites << _SIDE | sites >> _SIDE


def _farthest(network: int) -> int:
    farthest = 0
    while network:
        farthest = max(farthest, _FROM_PAD[lowest(network)])
        network &= network - 1
    return farthest


class ColonyJudge(RoomJudge):
    def __init__(self) -> None:
        super().__init__(LAYOUT, actions_by_place=[PLANT, WATER])

    def nearness(self, sheet: Sheet, mission: str, needs: int) -> float:
        assert isinstance(sheet, Colony)
        if mission == "A1" or mission == "A2":
            return self.headway(sheet, COLUMNS if mission == "A1" else ROWS, needs)
        if mission == "B1":
            return _farthest(sheet.network) / 10
        if mission == "B2":
            parts = [part_of(sheet.network, sites) + part_of(~sheet.empty, sites) for sites in DISTRICT_ANTENNAS]
            return mean_of_best(parts, needs) / 2
        if mission == "C2":
            alive = [tanks for tanks in DISTRICT_TANKS if not tanks & ~sheet.empty & ~sheet.tanks]
            return mean_of_best([0.2 + 0.8 * part_of(sheet.tanks, tanks) for tanks in alive], needs)
        return super().nearness(sheet, mission, needs)

    def describe(self, sheet: Sheet, sheets: list[Sheet], tally: Tally) -> None:
        assert isinstance(sheet, Colony)
        self.describe_room(sheet, tally)
        astray = 0.0
        for site in members(LAYOUT.spaces & ~sheet.empty & ~sheet.crossed):
            astray += abs(sheet.numbers[site] - _IDEAL[site])
        tally.add(astray / 5)
        plants_to_come = self._describe_districts(sheet, tally)
        held = [sheet.plants(), count(sheet.tanks), sheet.antennas()]
        to_come = [
            plants_to_come,
            self.room.expected(LAYOUT.tanks & sheet.empty),
            self.room.expected(ANTENNAS & sheet.network & sheet.empty),
        ]
        for track, boxes in enumerate(sheet.boxes):
            tally.pick(boxes, 5)
            tally.pick(boxes, 5, held[track] / 2)
            tally.pick(boxes, 5, to_come[track] / 2)
        near = _one_tunnel_on(sheet.network)
        for ring in [near & ~sheet.network, _one_tunnel_on(near) & ~near]:
            antennas = self.room.expected(ring & ANTENNAS)
            tally.add(antennas)
            tally.add(antennas * TRACKS[2][sheet.boxes[2]] / 3)
        tally.add(_farthest(sheet.network) / 2)
        tally.pick(count(sheet.crossed), 6)
        rival = sheet.given[ASTRONAUT]
        for other in sheets:
            if other is not sheet and isinstance(other, Colony):
                rival = max(rival, other.astronauts)
        tally.pick(sheet.astronauts - rival + 3, 7, float(sheet.astronauts > 0))
        tally.pick(rival, 3, float(sheet.astronauts == 0))

    def _describe_districts(self, sheet: Colony, tally: Tally) -> float:
        """Returns about how many plants there is still room for."""
        first, greenhouses = tally.block(2 * 8), tally.block(len(PLANTS))
        plants = 0.0
        for at, district in enumerate(DISTRICTS):
            left = district & sheet.empty
            if left:
                place = first + 2 * (count(left) - 1) + has(sheet.struck, at)
                tally.put(place, 3 * self.room.all_filled(left))
                fillable = self.room.expected(left)
                tally.put(greenhouses + sheet.greenhouses[at], min(fillable, 3.0))
                plants += min(float(PLANTS[-1] - PLANTS[sheet.greenhouses[at]]), fillable / 2)
        return plants
