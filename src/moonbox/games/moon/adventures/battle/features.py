"""The Battle: planets that can still be won, and tracks worth raising."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from moonbox.engine.bits import count, has, lowest
from moonbox.games.moon.adventures.battle.battlefield import (
    ASTEROIDS,
    COLOURS,
    MOON_ROOM,
    PLANET_VALUES,
    PLANETS,
    PLANT_TRACK,
    SPACE_BONUSES,
    SPACES,
    WATER_TRACK,
    Side,
)
from moonbox.games.moon.adventures.battle.rules import Battle, progress_on
from moonbox.games.moon.bot.card_counts import CardCounts
from moonbox.games.moon.bot.features import LAST_SOLO_TURN, Features
from moonbox.games.moon.bot.measures import gain_on_track, on_track
from moonbox.games.moon.bot.weighted_sum import WeightedSum
from moonbox.games.moon.rules.cards import PLANNING, PLANT, ROBOT, WATER

_LEADS: Final = 7  # From three marks behind to three ahead.
_MOST_SPACES: Final = 7
_A_FLAG: Final = 4  # About what one is worth to a neighbour.


def _spaces_with(bonus: str) -> int:
    return sum(1 << at for at, space in enumerate(SPACES) if SPACE_BONUSES.get(space) == bonus)


_ALL_SPACES: Final[i64] = (1 << len(SPACES)) - 1
_PLANT_SPACES: Final = _spaces_with("plant")
_WATER_SPACES: Final = _spaces_with("water")
_ROBOT_SPACES: Final = _spaces_with("robot")
_FIRST_SPACES: Final = sum(1 << lowest(planet.spaces) for planet in PLANETS)
_NUMBERS: Final = [(2 << planet.highest) - (1 << planet.lowest) for planet in PLANETS]


def _flag_chance(lead: int, left: int) -> float:
    """If each space that is left goes to either side alike. A tie is enough."""
    return sum(math.comb(left, mine) for mine in range(left + 1) if lead + 2 * mine - left >= 0) / (1 << left)


_FLAG_CHANCES: Final = vec[float](
    [_flag_chance(lead - _LEADS // 2, left) for lead in range(_LEADS) for left in range(_MOST_SPACES + 1)]
)


def _flag_to_expect(side: Side, planet: int) -> float:
    if not has(side.open_planets(), planet):
        return 1.0 if has(side.mine.flags, planet) else 0.0
    return _FLAG_CHANCES[(_MOST_SPACES + 1) * _lead(side, planet) + count(PLANETS[planet].spaces & _empty(side))]


def _next_step(track: list[int], steps: float) -> float:
    return on_track(track, steps + 1) - on_track(track, steps)


def _empty(side: Side) -> i64:
    return _ALL_SPACES & ~side.mine.marks & ~side.theirs.marks


def _lead(side: Side, planet: int) -> int:
    return max(0, min(side.mine.strength(planet) - side.theirs.strength(planet) + _LEADS // 2, _LEADS - 1))


class BattleFeatures(Features[Battle]):
    actions_by_place: tuple[int, ...] = (ROBOT, PLANT, WATER, PLANNING)

    def __init__(self, sheet: Battle, counts: CardCounts) -> None:
        super().__init__(sheet, counts)
        self.stride = 2 if sheet.level and sheet.turn < LAST_SOLO_TURN else 1

    def turns_left(self, sheet: Battle) -> float:
        """The game ends with the first full sheet, which has two marks in every two turns."""
        return float(min(count(_empty(sheet.odd)), count(_empty(sheet.even)), max(0, len(SPACES) + 1 - sheet.turn)))

    def near_mission(self, sheet: Battle, mission: str, needs: int) -> float:
        return min(1.0, max(_progress(sheet.odd, mission, needs), _progress(sheet.even, mission, needs)) / needs)

    def harm(self, sheet: Battle) -> int:
        return 0 if sheet.level else -_A_FLAG * (count(sheet.odd.theirs.flags) + count(sheet.even.theirs.flags))

    def describe_own(self, sheet: Battle, terms: WeightedSum) -> None:
        next_side, other_side = (sheet.even, sheet.odd) if sheet.turn % 2 else (sheet.odd, sheet.even)
        self._describe_risk("next sheet: ", next_side, terms)
        self._describe_risk("other sheet: ", other_side, terms)
        first, game_left = terms.size, self.turns_left(sheet) / len(SPACES)
        for side in [next_side, other_side]:
            terms.size = first  # Both sheets add to the same features.
            self._describe_planets(side, terms)
            self._describe_tracks(side, game_left, terms)
            self._describe_belt(side, game_left, terms)
            self._describe_missions_on(side, sheet, terms)

    def describe_details(self, sheet: Battle, terms: WeightedSum) -> None:
        """Each sheet by itself, since what pays on one depends on its own tracks."""
        for side in [sheet.even, sheet.odd] if sheet.turn % 2 else [sheet.odd, sheet.even]:
            for at, planet in enumerate(PLANETS):
                left = count(planet.spaces & _empty(side))
                terms.add("spaces left, by sheet and planet", left / 2)
                terms.add("odd spaces left, by sheet and planet", float(left % 2))
                terms.add("likely flag, by sheet and planet", 2 * _flag_to_expect(side, at))
                terms.add("plant symbols, by sheet and planet", float(min(left, side.plant_symbols[at])))
                terms.add("water symbols, by sheet and planet", float(min(left, side.water_symbols[at])))
            for steps in side.values:
                terms.add("value steps, by sheet and colour", steps / 1.5)
            terms.add("plants, by sheet", side.plants / 2)
            terms.add("water, by sheet", side.water / 2)
            terms.add("planning, by sheet", float(side.planning))
            terms.steps("asteroids, by sheet", side.mine.asteroids, len(ASTEROIDS) - 3)
            terms.add("rival's asteroids, by sheet", side.theirs.asteroids / 2)

    def _describe_risk(self, prefix: str, side: Side, terms: WeightedSum) -> None:
        terms.prefix = prefix
        numbers = 0
        last_chance = 0  # Also the numbers whose planets have a single space left.
        for at, planet in enumerate(PLANETS):
            left = count(planet.spaces & _empty(side))
            numbers |= _NUMBERS[at] if left > 1 else 0
            last_chance |= _NUMBERS[at] if left else 0
        terms.add("next number has a last chance", 3 * self.counts.share_of(last_chance & ~numbers))
        numbers |= last_chance
        stored, missing = side.astronauts - side.astronauts_spent, 1 - self.counts.share_of(numbers)
        terms.add("next number misfits", 3 * missing)
        terms.pick(
            "three numbers misfit, by errors", side.errors, 2, 6 * missing * missing * missing / (1 + 2 * stored)
        )
        terms.pick("two numbers misfit, by errors", side.errors, 2, 3 * missing * missing / (1 + stored))
        terms.steps("has an error", side.errors, 1, 2.0)
        terms.steps("stored astronauts", stored, 2)
        terms.add("empty spaces", count(_empty(side)) / 3)
        terms.steps("open planets", count(side.open_planets()), 4)
        terms.prefix = ""

    def _describe_planets(self, side: Side, terms: WeightedSum) -> None:
        values = terms.table("planet's value, by lead and spaces left", _LEADS * 5)
        planets = terms.table("planets, by lead and spaces left", _LEADS * 5)
        moons = terms.table("free moons, by lead and spaces left", _LEADS * 5)
        by_left = terms.table("spaces left, by planet", len(PLANETS) * (_MOST_SPACES + 1))
        flags = vec[float]([0.0] * len(COLOURS))  # To expect.
        lost = 0
        for at, planet in enumerate(PLANETS):
            left, lead = count(planet.spaces & _empty(side)), _lead(side, at)
            if left:
                row = 5 * lead + min(left - 1, 4)
                terms.put(values + row, PLANET_VALUES[planet.colour][side.values[planet.colour]] / 3)
                terms.put(planets + row, 1.0)
                terms.put(moons + row, (MOON_ROOM - side.mine.moons[at] - side.theirs.moons[at]) / 2)
            terms.put(by_left + (_MOST_SPACES + 1) * at + left, 1.0)
            flags[planet.colour] += _flag_to_expect(side, at)
            lost += has(side.theirs.flags, at)
        for colour, steps in enumerate(side.values):
            terms.pick("value steps, by colour", steps, 5)
            terms.pick("likely flags, by colour and value steps", steps, 5, flags[colour])
            terms.add("likely flag points, by colour", flags[colour] * PLANET_VALUES[colour][steps] / 3)
        terms.pick("flags", count(side.mine.flags), 6)
        terms.add("planets lost", lost / 3)

    def _describe_tracks(self, side: Side, game_left: float, terms: WeightedSum) -> None:
        empty, plants, water = _empty(side), 0, 0
        with_plants = with_water = 0  # Numbers.
        for at, planet in enumerate(PLANETS):
            left = count(planet.spaces & empty)
            plants += min(left, side.plant_symbols[at])
            water += min(left, side.water_symbols[at])
            with_plants |= _NUMBERS[at] if left and side.plant_symbols[at] else 0
            with_water |= _NUMBERS[at] if left and side.water_symbols[at] else 0
        more_plants = 0.35 * plants * math.sqrt(game_left) + 0.5 * count(empty & _PLANT_SPACES)
        more_water = 0.4 * water * math.sqrt(game_left) + 0.5 * count(empty & _WATER_SPACES)
        plant_step = _next_step(PLANT_TRACK, side.plants + more_plants)
        water_step = _next_step(WATER_TRACK, side.water + more_water)
        further = empty
        for _ in range(2):  # The bonuses on each planet's next space, and on the one after it.
            first = further & ~(further << 1 & ~_FIRST_SPACES)
            terms.add("plant bonuses, by spaces away", count(first & _PLANT_SPACES) * plant_step / 3)
            terms.add("water bonuses, by spaces away", count(first & _WATER_SPACES) * water_step / 4)
            terms.add("robot bonuses, by spaces away", float(count(first & _ROBOT_SPACES) * side.has_free_asteroid()))
            further &= ~first
        terms.add("next number can bring a plant", 2 * plant_step * self.counts.share_of(with_plants))
        terms.add("next number can bring water", 2 * water_step * self.counts.share_of(with_water))
        terms.add("worth of the next two plants", min(plants, 2) * plant_step / 4)
        terms.add("worth of the next two waters", min(water, 2) * water_step / 4)
        terms.add("plant symbols left", plants / 3)
        terms.add("water symbols left", water / 2)
        terms.add("plant points to come", gain_on_track(PLANT_TRACK, side.plants, more_plants) / 3)
        terms.add("water points to come", gain_on_track(WATER_TRACK, side.water, more_water) / 3)
        terms.pick("plants", side.plants, len(PLANT_TRACK))
        terms.pick("water", side.water, len(WATER_TRACK))
        terms.add("plant points", PLANT_TRACK[side.plants] / 8)
        terms.add("water points", WATER_TRACK[side.water] / 8)
        terms.pick("planning", side.planning, 4)

    def _describe_belt(self, side: Side, game_left: float, terms: WeightedSum) -> None:
        free = len(ASTEROIDS) - side.mine.asteroids - side.theirs.asteroids
        terms.pick("any free asteroid, by asteroids", side.mine.asteroids, len(ASTEROIDS), min(free, 1) * 1.5)
        terms.pick("free asteroids, by asteroids", side.mine.asteroids, len(ASTEROIDS), min(free, 6) / 3)
        terms.add("free asteroids", free / 3)
        reach = side.mine.asteroids + min(free * 0.55, 6 * game_left)  # About how far up the belt it will get.
        terms.steps("belt to reach, rounded down", int(reach), len(ASTEROIDS) - 3)
        terms.steps("belt to reach, rounded", int(reach + 0.5), len(ASTEROIDS) - 3)
        terms.pick("astronauts in store", side.astronauts - side.astronauts_spent, 4)

    def _describe_missions_on(self, side: Side, sheet: Battle, terms: WeightedSum) -> None:
        for letter, mission in enumerate(sheet.missions):
            near = 0.0 if has(sheet.claimed, letter) else _progress(side, mission.name, mission.needs) / mission.needs
            terms.pick("sheet near a mission", mission.name[1] == "2", 2, 3 * near * near * near)


def _progress(side: Side, mission: str, needs: int) -> float:
    if mission == "B2":
        return sum(min(steps, 2) for steps in side.values) / 2
    if mission == "A1" or mission == "A2":
        flags = vec[float]([0.0] * len(COLOURS))
        for at, planet in enumerate(PLANETS):
            flags[planet.colour] += _flag_to_expect(side, at) * (0.7 if has(side.open_planets(), at) else 1.0)
        most = 1.0 if mission == "A2" else math.inf
        return 0.9 * (min(flags[0], most) + min(flags[1], most) + min(flags[2], most))
    if mission == "B1" and len(ASTEROIDS) - side.theirs.asteroids < needs:
        return 0.0
    if mission == "C2":
        within_reach = sum(side.mine.moons[at] == 0 for at in side.open_moons())
        if progress_on(side, mission) + within_reach < needs:
            return 0.0
    return float(progress_on(side, mission))


FEATURES: Final = BattleFeatures
