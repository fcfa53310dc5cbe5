"""The Battle: planets that can still be won, and tracks worth raising. Both sides count towards the same features."""

from typing import Final

from moonbox.bots.moon.judge import Judge
from moonbox.bots.moon.room import share_of
from moonbox.bots.moon.tally import Tally
from moonbox.engine.bits import count, has
from moonbox.games.moon.adventures.battle import Battle, progress_on
from moonbox.games.moon.adventures.battlefield import ASTEROIDS, PLANET_VALUES, PLANETS, SPACES, Side
from moonbox.games.moon.cards import PLANNING, PLANT, ROBOT, WATER
from moonbox.games.moon.lists import total
from moonbox.games.moon.sheet import Sheet

_LEADS: Final = 7  # From three marks behind to three ahead.
_FLAG_CHANCE: Final = [0.05, 0.15, 0.35, 0.6, 0.8, 0.95, 1.0]  # A rough guess, by lead.


def _empty_spaces(side: Side) -> int:
    return len(SPACES) - count(side.mine.marks | side.theirs.marks)


def _lead(side: Side, planet: int) -> int:
    return max(0, min(side.mine.strength(planet) - side.theirs.strength(planet) + _LEADS // 2, _LEADS - 1))


class BattleJudge(Judge):
    def __init__(self) -> None:
        super().__init__(actions_by_place=[ROBOT, PLANT, WATER, PLANNING])

    def turns_left(self, sheet: Sheet) -> float:
        assert isinstance(sheet, Battle)
        return float(max(0, len(SPACES) - sheet.turn))

    def nearness(self, sheet: Sheet, mission: str, needs: int) -> float:
        assert isinstance(sheet, Battle)
        return min(1.0, max(self._progress(sheet.odd, mission), self._progress(sheet.even, mission)) / needs)

    def _progress(self, side: Side, mission: str) -> float:
        if mission == "B2":
            return sum(min(steps, 2) for steps in side.values) / 2
        return float(progress_on(side, mission))

    def describe(self, sheet: Sheet, sheets: list[Sheet], tally: Tally) -> None:
        assert isinstance(sheet, Battle)
        first = tally.size
        for side in [sheet.odd, sheet.even]:
            tally.size = first
            self._describe_planets(side, tally)
            self._describe_tracks(side, tally)

    def _describe_planets(self, side: Side, tally: Tally) -> None:
        first, near_the_end = tally.block(2 * _LEADS * 3), tally.block(len(PLANETS))
        flags = [0.0, 0.0, 0.0]  # To expect, by colour.
        numbers = plants = water = 0
        for at, planet in enumerate(PLANETS):
            if not has(side.open_planets(), at):
                flags[planet.colour] += has(side.mine.flags, at)
                continue
            left = count(planet.spaces & ~side.mine.marks & ~side.theirs.marks)
            place = first + 2 * (3 * _lead(side, at) + min(left // 2, 2))
            tally.put(place, PLANET_VALUES[planet.colour][side.values[planet.colour]] / 4)
            tally.put(place + 1, 1.0)
            tally.put(near_the_end + at, 1 / left)
            flags[planet.colour] += _FLAG_CHANCE[_lead(side, at)]
            numbers |= (2 << planet.highest) - (1 << planet.lowest)
            plants += min(left, side.plant_symbols[at])
            water += side.water_symbols[at]
        for colour, steps in enumerate(side.values):
            tally.pick(steps, 5)
            tally.pick(steps, 5, flags[colour])
        missing = (1 - share_of(numbers)) / (1 + side.astronauts - side.astronauts_spent)
        tally.pick(side.errors, 2)
        tally.pick(side.errors, 2, 3 * missing * missing)
        tally.add(plants / 3)
        tally.add(plants * side.plants / 15)
        tally.add(water / 2)
        tally.add(water * side.water / 8)
        tally.add(_empty_spaces(side) / 4)

    def _describe_tracks(self, side: Side, tally: Tally) -> None:
        free = len(ASTEROIDS) - side.mine.asteroids - side.theirs.asteroids
        tally.pick(side.plants, 12)
        tally.pick(side.water, 10)
        tally.pick(side.planning, 4)
        tally.pick(side.mine.asteroids, len(ASTEROIDS), min(free, 3) / 1.5)
        tally.add(free / 3)
        tally.pick(side.astronauts - side.astronauts_spent, 4)
        tally.add(total(side.mine.moons) / 2)
