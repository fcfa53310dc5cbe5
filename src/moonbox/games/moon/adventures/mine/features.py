"""The Mine: columns that will go up, and factories that are worth completing for what they will hold."""

from typing import Final

from librt.vecs import vec

from moonbox.engine.bits import count, has
from moonbox.games.moon.adventures.mine.rules import (
    ASTRONAUT_FACTORY,
    COLUMNS,
    FACTORIES,
    FIRST_ROOF,
    PEARLS,
    PLANNING_FACTORY,
    PLANNING_ROOM,
    PLANT_POCKETS,
    PRIZE_AT,
    RESOURCES,
    ROOF_STOCK,
    RUBIES,
    WATER_POCKETS,
    WIDTH,
    Mine,
)
from moonbox.games.moon.bot.measures import mean_of_best
from moonbox.games.moon.bot.room_features import RoomFeatures
from moonbox.games.moon.bot.weighted_sum import WeightedSum
from moonbox.games.moon.rules.cards import ENERGY, PLANT, ROBOT, WATER

_USED: Final = 0.45  # About the part of the plant and water cards that can circle a pocket.


def symbols_left(sheet: Mine, factory: int) -> int:
    return FACTORIES[factory].energy + FACTORIES[factory].robots - sheet.energy[factory] - sheet.robots[factory]


class MineFeatures(RoomFeatures[Mine]):
    def near_mission(self, sheet: Mine, mission: str, needs: int) -> float:
        if mission == "A1":
            return self.headway(sheet, COLUMNS, needs)
        if mission == "A2":
            full, best = vec[float]([self.fullness(sheet, column) for column in COLUMNS]), 0.0
            for at in range(WIDTH - 3):
                best = max(best, full[at] + full[at + 1] + full[at + 2] + full[at + 3])
            return best / needs
        if mission == "B1" or mission == "B2":
            first = FIRST_ROOF if mission == "B1" else 0
            built = [max(0.0, 1 - symbols_left(sheet, at) / 3) for at in range(first, len(FACTORIES))]
            return mean_of_best(vec[float](built), needs)
        return super().near_mission(sheet, mission, needs)

    def near_prize(self, sheet: Mine, prize: int) -> float:
        return min(1.0, sheet.stock[prize] / PRIZE_AT[prize])

    def describe_own(self, sheet: Mine, terms: WeightedSum) -> None:
        self.describe_room(sheet, terms)
        self.describe_zones(sheet, terms)
        terms.flags("columns extracted", sheet.extracted, WIDTH)
        terms.flags("factories complete", sheet.complete, len(FACTORIES))
        robots = energy = 0
        for at, factory in enumerate(FACTORIES):
            terms.steps("energy, by factory", sheet.energy[at], factory.energy)
            terms.steps("robots, by factory", sheet.robots[at], factory.robots)
            robots, energy = robots + factory.robots - sheet.robots[at], energy + factory.energy - sheet.energy[at]
        terms.add("robots to spare", max(-2.0, min((self.cards.actions[ROBOT] / 2 - robots) / 5, 2.0)))
        terms.add("energy to spare", max(-2.0, min((self.cards.actions[ENERGY] / 2 - energy) / 5, 2.0)))
        self._describe_resources(sheet, self._describe_columns(sheet, terms), terms)
        terms.pick("astronauts, by symbols left", symbols_left(sheet, ASTRONAUT_FACTORY), 3, float(sheet.astronauts))
        terms.pick(
            "Xs, by symbols left",
            symbols_left(sheet, PLANNING_FACTORY),
            3,
            float(min(count(sheet.crossed), PLANNING_ROOM)),
        )
        terms.add("plant pockets", count(sheet.pockets & PLANT_POCKETS) / 3)
        terms.add("water pockets", count(sheet.pockets & WATER_POCKETS) / 2)

    def describe_details(self, sheet: Mine, terms: WeightedSum) -> None:
        super().describe_details(sheet, terms)
        terms.flags("pockets circled", sheet.pockets, 2 * WIDTH)

    def _describe_columns(self, sheet: Mine, terms: WeightedSum) -> vec[float]:
        """Returns how much of each resource will go up, and then the pockets of plants and water yet to be circled."""
        columns = terms.table("likely columns, by spaces left", 3)
        circled = terms.table("circled pockets, by spaces left", 3)
        open_plants = terms.table("open plant pockets, by spaces left", 3)
        open_water = terms.table("open water pockets, by spaces left", 3)
        nearness = terms.table("nearness to going up, by column", WIDTH)
        to_come = vec[float]([0.0] * (RESOURCES + 2))
        open_pockets = (sheet.empty | sheet.empty >> WIDTH) & ~sheet.pockets
        for at, column in enumerate(COLUMNS):
            left = column & sheet.empty
            if not left:
                continue
            chance = self.room.all_filled(left)
            plants, water = count(column & open_pockets & PLANT_POCKETS), count(column & open_pockets & WATER_POCKETS)
            row = count(left) - 1
            terms.put(columns + row, chance)
            terms.put(circled + row, chance * count(column & sheet.pockets))
            terms.put(open_plants + row, chance * plants * sheet.price(0) / 3)
            terms.put(open_water + row, chance * water * sheet.price(1) / 4)
            terms.put(nearness + at, 2 * chance / count(left))
            to_come[0] += chance * count(column & sheet.pockets & PLANT_POCKETS)
            to_come[1] += chance * count(column & sheet.pockets & WATER_POCKETS)
            to_come[2] += chance * count(column & PEARLS)
            to_come[3] += chance * count(column & RUBIES)
            to_come[4] += chance * plants
            to_come[5] += chance * water
        return to_come

    def _describe_resources(self, sheet: Mine, to_come: vec[float], terms: WeightedSum) -> None:
        for resource, action in enumerate([PLANT, WATER]):
            circled = min(0.7 * to_come[RESOURCES + resource], _USED * self.cards.actions[action])
            terms.add("pockets to be circled, by resource", circled)
            terms.add("circled pockets to go up, by resource", to_come[resource])
            to_come[resource] += circled
        for resource in range(RESOURCES):
            left, stock = symbols_left(sheet, resource), sheet.stock[resource]
            terms.pick("stock, by resource and symbols left", left, 5, stock / 2)
            terms.pick("stock to come, by resource and symbols left", left, 5, to_come[resource] / 2)
            terms.add("stock, by resource", stock / 2)
            is_open, roof = has(sheet.open_prizes(), resource), symbols_left(sheet, FIRST_ROOF + resource)
            near = min(1.3, (stock + to_come[resource] + (ROOF_STOCK / roof if roof else 0.0)) / PRIZE_AT[resource])
            terms.steps("last steps to a prize, by resource", stock + 5 - PRIZE_AT[resource] if is_open else 0, 4)
            terms.pick("prize near, by resource and roof symbols left", roof, 4, 2 * near * near if is_open else 0.0)
            terms.add("prize begun, by resource", 3 * near if is_open else 0.0)
            terms.add("prize very near, by resource", 3 * near * near * near if is_open else 0.0)


FEATURES: Final = MineFeatures
