"""The Launch: rooms that are nearly finished, and floors that leave room for their own action's cards."""

from typing import Final

from librt.vecs import vec

from moonbox.bots.moon.judge import ASTRA_PACE, RoomJudge
from moonbox.bots.moon.room import fill_table
from moonbox.bots.moon.tally import Tally
from moonbox.engine.bits import count, has
from moonbox.games.moon.adventures.launch import (
    ASTRA_TRACK,
    LAYOUT,
    MISSION_FLOORS,
    ROOMS,
    SABOTAGES_IN,
    TRACK,
    Launch,
)
from moonbox.games.moon.numbered import NumberedSheet
from moonbox.games.moon.sheet import Sheet

# By floor: the part of all combinations that it can take, less where floors compete.
_FLOOR_SHARES: Final = [0.12, 0.12, 0.16, 0.24, 0.24, 0.16, 0.32, 0.32, 0.8]
_SOLO_CHOICE: Final = 1.7  # Solo, each number comes with two actions.
_LONGEST_ROOM: Final = 6
_MISSION_SPACES: Final = {name: sum(floors) for name, floors in MISSION_FLOORS.items()}


class LaunchJudge(RoomJudge):
    def __init__(self) -> None:
        super().__init__(LAYOUT, actions_by_place=[])
        self.floor_tables = vec[vec[float]]()
        self.floor_tables_for = -1.0

    def clock(self, sheet: NumberedSheet) -> float:
        assert isinstance(sheet, Launch)
        if not sheet.level:
            return float(max(5, 46 - sheet.turn))
        until_astra_launches = (ASTRA_TRACK - sheet.astra_boxes()) / ASTRA_PACE[sheet.level]
        return min(super().clock(sheet), until_astra_launches + sheet.bonuses_earned - sheet.bonuses_spent + 1)

    def survey(self, sheet: NumberedSheet) -> None:
        cards = 2 * super().clock(sheet) * (_SOLO_CHOICE if sheet.level else 1.0)
        if cards != self.floor_tables_for:
            self.floor_tables_for = cards
            self.floor_tables = vec[vec[float]]([fill_table(cards * share, False) for share in _FLOOR_SHARES])
        for floor, zone in enumerate(self.zones):
            self.room.survey(zone, sheet.numbers, sheet.empty, self.floor_tables[floor], self.soon)

    def turns_left(self, sheet: Sheet) -> float:
        assert isinstance(sheet, Launch)
        super().turns_left(sheet)
        return self.clock(sheet)

    def nearness(self, sheet: Sheet, mission: str, needs: int) -> float:
        assert isinstance(sheet, Launch)
        if mission in _MISSION_SPACES:
            return self.fullness(sheet, _MISSION_SPACES[mission])
        return super().nearness(sheet, mission, needs)

    def describe(self, sheet: Sheet, sheets: list[Sheet], tally: Tally) -> None:
        assert isinstance(sheet, Launch)
        self.describe_room(sheet, tally)
        for floor in LAYOUT.zones:
            tally.add(self.room.expected(floor & sheet.empty))
            tally.add(count(floor & sheet.empty) / 2)
        likely = self._describe_rooms(sheet, tally)
        needed = TRACK - sheet.rockets + sheet.open_errors()
        tally.add(sheet.total(sheets) / 10)
        tally.add(sheet.rockets / 2)
        tally.add(min(float(needed), likely) / 2)
        tally.add(min(float(needed), likely / 2) / 2)
        tally.add(max(0, 6 - needed) / 2)
        tally.add(float(sheet.open_errors()))
        tally.pick(sheet.errors - 4, 4)
        tally.add(sheet.astra_score() / 10 if sheet.level else 0.0)
        tally.add(sheet.astra_boxes() / 5 if sheet.level else 0.0)
        tally.add(float(count(sheet.open_prizes())))

    def _describe_rooms(self, sheet: Launch, tally: Tally) -> float:
        """Returns about how many rockets the next rooms will pay."""
        first = tally.block(6 * _LONGEST_ROOM)
        likely = 0.0
        for index, room in enumerate(ROOMS):
            left = room.spaces & sheet.empty
            if not left:
                continue
            chance = self.room.all_filled(left)
            place = first + 6 * (count(left) - 1)
            active = has(sheet.activated, index)
            rockets = room.rockets + (room.dormant if active else 0)
            tally.put(place, chance * rockets / 2)
            tally.put(place + 1, 0.0 if active else chance * room.dormant / 2)
            tally.put(place + 2, chance if room.x else 0.0)
            tally.put(place + 3, chance if room.activation else 0.0)
            tally.put(place + 4, chance * count(SABOTAGES_IN[index] & sheet.open_prizes()))
            tally.put(place + 5, rockets / 2)
            likely += chance * rockets / count(left)
        return likely
