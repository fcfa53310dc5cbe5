"""The Mine: columns that will go up, and factories that are worth completing for what they will hold."""

from moonbox.bots.moon.judge import RoomJudge, mean_of_best
from moonbox.bots.moon.tally import Tally
from moonbox.engine.bits import count, has
from moonbox.games.moon.adventures.mine import (
    ASTRONAUT_FACTORY,
    COLUMNS,
    FACTORIES,
    FIRST_ROOF,
    LAYOUT,
    PEARLS,
    PLANNING_FACTORY,
    PLANT_POCKETS,
    PRIZE_AT,
    RESOURCES,
    RUBIES,
    WATER_POCKETS,
    WIDTH,
    Mine,
)
from moonbox.games.moon.cards import PLANT, WATER
from moonbox.games.moon.sheet import Sheet


def _symbols_left(sheet: Mine, factory: int) -> int:
    return FACTORIES[factory].energy + FACTORIES[factory].robots - sheet.energy[factory] - sheet.robots[factory]


class MineJudge(RoomJudge):
    def __init__(self) -> None:
        super().__init__(LAYOUT, actions_by_place=[PLANT, WATER])

    def nearness(self, sheet: Sheet, mission: str, needs: int) -> float:
        assert isinstance(sheet, Mine)
        if mission == "A1":
            return self.headway(sheet, COLUMNS, needs)
        if mission == "A2":
            full = [self.fullness(sheet, column) for column in COLUMNS]
            return max([full[at] + full[at + 1] + full[at + 2] + full[at + 3] for at in range(WIDTH - 3)]) / needs
        if mission == "B1" or mission == "B2":
            factories = range(FIRST_ROOF if mission == "B1" else 0, len(FACTORIES))
            return mean_of_best([max(0.0, 1 - _symbols_left(sheet, at) / 3) for at in factories], needs)
        return super().nearness(sheet, mission, needs)

    def describe(self, sheet: Sheet, sheets: list[Sheet], tally: Tally) -> None:
        assert isinstance(sheet, Mine)
        self.describe_room(sheet, tally)
        coming = self._describe_columns(sheet, tally)
        for at, factory in enumerate(FACTORIES):
            tally.pick(
                sheet.energy[at] * (factory.robots + 1) + sheet.robots[at], (factory.energy + 1) * (factory.robots + 1)
            )
        for resource in range(RESOURCES):
            left = _symbols_left(sheet, resource)
            tally.pick(left, 5, sheet.stock[resource] / 3)
            tally.pick(left, 5, coming[resource] / 3)
            is_open = float(has(sheet.open_prizes(), resource))
            near = min(1.2, (sheet.stock[resource] + coming[resource]) / PRIZE_AT[resource])
            tally.add(is_open)
            tally.add(is_open * 3 * sheet.stock[resource] / PRIZE_AT[resource])
            tally.add(is_open * 3 * near * near * near)
            tally.add(0.0 if has(sheet.complete, FIRST_ROOF + resource) else is_open * near)
        tally.pick(_symbols_left(sheet, ASTRONAUT_FACTORY), 3, float(sheet.astronauts))
        tally.pick(_symbols_left(sheet, PLANNING_FACTORY), 3, float(count(sheet.crossed)))

    def _describe_columns(self, sheet: Mine, tally: Tally) -> list[float]:
        """Returns how much of each resource will go up, without the pockets that are yet to be circled."""
        first = tally.block(4 * 3)  # By spaces left.
        plants = water = pearls = rubies = 0.0
        open_pockets = (sheet.empty | sheet.empty >> WIDTH) & ~sheet.pockets
        for column in COLUMNS:
            left = column & sheet.empty
            if not left:
                continue
            chance = self.room.all_filled(left)
            place = first + 4 * (count(left) - 1)
            tally.put(place, chance)
            tally.put(place + 1, chance * count(column & sheet.pockets))
            tally.put(place + 2, chance * count(column & open_pockets & PLANT_POCKETS) * sheet.price(0) / 3)
            tally.put(place + 3, chance * count(column & open_pockets & WATER_POCKETS) * sheet.price(1) / 4)
            plants += chance * count(column & sheet.pockets & PLANT_POCKETS)
            water += chance * count(column & sheet.pockets & WATER_POCKETS)
            pearls += chance * count(column & PEARLS)
            rubies += chance * count(column & RUBIES)
        return [plants, water, pearls, rubies]
