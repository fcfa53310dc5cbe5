"""What a player's games of one adventure bear out. Each finding is left out until there are enough of them."""

import json
from collections.abc import Sequence
from functools import cache
from importlib import resources
from math import sqrt
from statistics import fmean, stdev, variance
from typing import TypedDict

from moonbox.games.moon.solo_results import Result

FEWEST_GAMES = 3
FEWEST_FOR_FIELDS = 5
FEWEST_FOR_A_TREND = 8
_SMALLEST_GAP = 2.0  # Points.
_MOST_FIELDS = 3
_MOST_LEVELS = 3  # To name more would say nothing.
_USUAL_SPREAD = 20.0  # Of a lead. A few games can agree by chance, so this counts as two more.


class Levels(TypedDict):
    """How the computer players do in an adventure. `scripts/measure_levels.py` writes it."""

    means: dict[str, dict[str, float]]  # By level, from the weakest: each score field and the total.
    leads: list[float]  # Of `normal`, over ASTRA 1 to 8.


@cache
def levels_of(adventure: int) -> Levels:
    found: list[Levels] = json.loads((resources.files(__package__) / "levels.json").read_bytes())
    return found[adventure - 1]


def _reach(values: Sequence[float]) -> float:
    """Half of the mean's 95% interval."""
    return (1.96 + 3.3 / (len(values) - 1)) * stdev(values) / sqrt(len(values))  # About Student's t.


def trend(results: Sequence[Result]) -> float | None:
    """The later half's mean score less the earlier half's. It is 0 if that could be luck, and None with too few."""
    if len(results) < FEWEST_FOR_A_TREND:
        return None
    half = len(results) // 2
    earlier, later = ([result.score for result in part] for part in (results[:half], results[half:]))
    change = fmean(later) - fmean(earlier)
    return change if abs(change) > max(_SMALLEST_GAP, sqrt(_reach(earlier) ** 2 + _reach(later) ** 2)) else 0.0


def fields_behind(adventure: int, results: Sequence[Result]) -> tuple[str, dict[str, float]] | None:
    """The next level above the player, and by how much its mean is clearly higher in some score fields."""
    known = [result for result in results if result.points]
    if len(known) < FEWEST_FOR_FIELDS:
        return None
    means, own = levels_of(adventure)["means"], fmean(result.score for result in known)
    level = next((level for level, mean in means.items() if mean["total"] > own), list(means)[-1])
    gaps = {}
    for field in means[level].keys() - {"total"}:
        points = [result.points.get(field, 0) for result in known if result.points]
        if (gap := means[level][field] - fmean(points)) > max(_SMALLEST_GAP, _reach(points)):
            gaps[field] = gap
    return level, {field: gaps[field] for field in sorted(gaps, key=lambda each: (-gaps[each], each))[:_MOST_FIELDS]}


def even_levels(adventure: int, results: Sequence[Result]) -> list[int]:
    """The levels of ASTRA that could be an even match: fewer, as more games tell them apart."""
    leads = levels_of(adventure)["leads"]
    beyond = [each.score - each.astra_score - leads[each.level - 1] for each in results if each.astra_score is not None]
    if len(beyond) < FEWEST_GAMES:
        return []
    error = sqrt((variance(beyond) * (len(beyond) - 1) + 2 * _USUAL_SPREAD**2) / (len(beyond) + 1) / len(beyond))
    distances = [abs(lead + fmean(beyond)) for lead in leads]
    levels = [at for at, distance in enumerate(distances, start=1) if distance <= max(min(distances), 1.96 * error)]
    return levels if len(levels) <= _MOST_LEVELS else []
