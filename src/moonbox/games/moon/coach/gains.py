"""What a better move gains over the one played: where the endings of their playouts part."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import sqrt
from statistics import fmean, stdev

from moonbox.engine.bits import count, has
from moonbox.games.moon.adventures import ADVENTURES
from moonbox.games.moon.art.names import listed
from moonbox.games.moon.coach.checks import Ending, Pair
from moonbox.games.moon.rules.cards import LETTERS
from moonbox.games.moon.rules.numbered import NumberedSheet
from moonbox.games.moon.rules.sheet import Sheet
from moonbox.i18n import _, ngettext

_CLEAR = 2.0  # Standard errors. A smaller difference is not told.
_OFTEN = 0.15  # The least difference in how often a space is filled, or a mission claimed.
_MOST_RUNS = 2  # Of spaces that are named.
_MOST_FIELDS = 2


@dataclass(frozen=True)
class Gains:
    """Means over the playouts. One that they don't bear out is 0, or left out."""

    numbers: int  # How many more are written.
    spaces: list[list[str]]  # Runs of spaces that both moves leave empty, and that are filled much more often.
    turns: int
    missions: dict[str, list[int]]  # By letter: in how many games of 10 it is claimed, after each move.
    points: dict[str, int]  # By score field.
    astra: int

    def sentences(self, adventure: int) -> list[str]:
        mission = _("Mission {letter} is in reach: you claim it in {better} games of 10 instead of {played}.")
        missions = [mission.format(letter=at, better=both[0], played=both[1]) for at, both in self.missions.items()]
        return [*self._room(), *missions, *self._points(adventure)]

    def _room(self) -> Iterator[str]:
        runs = [_("{low} to {high}", low=run[0], high=run[-1]) if len(run) > 1 else run[0] for run in self.spaces]
        if runs:
            yield ngettext(
                "It leaves room in {spaces}: about {count} more number gets written.",
                "It leaves room in {spaces}: about {count} more numbers get written.",
                self.numbers,
                spaces=listed(runs),
            )
        elif self.turns > 0:
            yield ngettext(
                "The game lasts about {count} turn longer.", "The game lasts about {count} turns longer.", self.turns
            )
        elif self.turns < 0:
            yield ngettext(
                "The game ends about {count} turn sooner.", "The game ends about {count} turns sooner.", -self.turns
            )

    def _points(self, adventure: int) -> Iterator[str]:
        def in_words(field: str) -> str:
            name, points = _(ADVENTURES[adventure].art.fields[field].name), abs(self.points[field])
            return ngettext("{count} point in {field}", "{count} points in {field}", points, field=name)

        ranked = sorted(self.points, key=lambda field: -self.points[field])
        if most := [in_words(field) for field in ranked[:_MOST_FIELDS] if self.points[field] > 0]:
            yield _("Your score ends better by about {points}.", points=listed(most))
        if (kept := -self.astra) > 0:
            yield ngettext(
                "ASTRA ends with about {count} point less.", "ASTRA ends with about {count} points less.", kept
            )
        if (most or kept > 0) and ranked and self.points[ranked[-1]] < -1:
            yield _("That outweighs the loss of {points}.", points=in_words(ranked[-1]))


def gains_of(pairs: Sequence[Pair], better: Sheet, played: Sheet) -> Gains:
    """With the sheets that the two moves leave."""
    numbers = round(_gain(pairs, lambda ending: count(ending.written)))
    fields = {name: round(_field_gain(pairs, at)) for at, name in enumerate(better.adventure.fields)}
    often, letter = max((_more_often(pairs, lambda ending: ending.claimed, at), at) for at in range(len(LETTERS)))
    claims = [round(10 * fmean(has(ending.claimed, letter) for ending in side)) for side in zip(*pairs, strict=True)]
    return Gains(
        numbers=numbers,
        spaces=_open_spaces(pairs, better, played) if numbers > 0 else [],
        turns=round(_gain(pairs, lambda ending: ending.turns)),
        missions={LETTERS[letter]: claims} if often else {},
        points={name: gain for name, gain in fields.items() if gain},
        astra=round(_gain(pairs, lambda ending: ending.astra)),
    )


def _gain(pairs: Sequence[Pair], measure: Callable[[Ending], int]) -> float:
    gains = [measure(pair.better) - measure(pair.played) for pair in pairs]
    return fmean(gains) if any(gains) and abs(fmean(gains)) > _CLEAR * stdev(gains) / sqrt(len(gains)) else 0.0


def _field_gain(pairs: Sequence[Pair], field: int) -> float:
    return _gain(pairs, lambda ending: ending.points[field])


def _more_often(pairs: Sequence[Pair], mask_in: Callable[[Ending], int], member: int) -> float:
    gain = _gain(pairs, lambda ending: has(mask_in(ending), member))
    return gain if gain >= _OFTEN else 0.0


def _open_spaces(pairs: Sequence[Pair], better: Sheet, played: Sheet) -> list[list[str]]:
    if not (isinstance(better, NumberedSheet) and isinstance(played, NumberedSheet)):
        return []
    names, empty = better.layout.names, better.empty & played.empty
    gains = [has(empty, at) and _more_often(pairs, lambda ending: ending.written, at) for at in range(len(names))]
    groups = groupby(range(len(names)), key=lambda at: gains[at] > 0 and (names[at][0], better.zone_round(at)))
    runs = sorted((list(run) for zone, run in groups if zone), key=lambda run: -sum(gains[at] for at in run))
    return [[names[at] for at in run] for run in sorted(runs[:_MOST_RUNS])]
