"""A small chart of points, on a night sky."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from moonbox.drawing.svg import canvas, circle, rect, text, through
from moonbox.games.moon.art.names import signed
from moonbox.games.moon.art.palette import CREAM, DUSK, NAVY, PEN, STEEL

_WIDTH, _HEIGHT, _LEFT, _MARGIN = 340, 150, 44, 16
_TICKS = (5, 10, 20, 25, 50, 100)


@dataclass(frozen=True)
class Series:
    values: Sequence[int]
    colour: str
    filled: Sequence[bool] = ()  # If given, each value has a dot, which is filled or hollow.


def ticks_for(values: Sequence[float], most: int) -> range:
    """Round numbers from below the least value to above the greatest."""
    lowest, highest = min(values), max(values)
    tick = next((tick for tick in _TICKS if highest - lowest <= tick * (most - 1)), _TICKS[-1])
    low = math.floor(lowest / tick) * tick
    return range(low, max(math.ceil(highest / tick) * tick, low + tick) + 1, tick)


def line_chart(lines: Sequence[Series], label: str, marked: int | None = None) -> Markup:
    """`marked` is the place of an upright line."""
    ticks = ticks_for([value for line in lines for value in line.values], most=4)
    pitch = (_WIDTH - _LEFT - _MARGIN) / max(1, max(len(line.values) for line in lines) - 1)

    def at(place: float, value: float) -> tuple[float, float]:
        share = (value - ticks[0]) / (ticks[-1] - ticks[0])
        return _LEFT + pitch * place, _HEIGHT - _MARGIN - (_HEIGHT - 2 * _MARGIN) * share

    def drawn() -> Iterator[Markup]:
        for tick in ticks:
            y = at(0, tick)[1]
            yield PEN.line(through([(_LEFT, y), (_WIDTH - _MARGIN, y)]), DUSK if tick else STEEL, 1.5)
            yield text(_LEFT - 10, y, signed(tick), 15, "end", fill=CREAM)
        if marked is not None:
            yield PEN.line(through([at(marked, ticks[0]), at(marked, ticks[-1])]), CREAM, 2)
        for line in reversed(lines):
            points = [at(place, value) for place, value in enumerate(line.values)]
            yield PEN.line(through(points), line.colour, 3)
            for point, is_filled in zip(points, line.filled, strict=False):
                yield circle(*point, 4, fill=line.colour if is_filled else NAVY, stroke=line.colour, stroke_width=2)

    ground = rect(0, 0, _WIDTH, _HEIGHT, rx=14, fill=NAVY)
    return canvas(_WIDTH, _HEIGHT, ground, drawn(), role="img", aria_label=label, class_="line-chart")
