"""The expected final score turn by turn, as a rocket's flight beside ASTRA's, over the bars of luck and of cost."""

import math
from collections.abc import Iterator

from markupsafe import Markup

from moonbox.drawing.scene import Shape
from moonbox.drawing.svg import Point, canvas, circle, group, join, put, rect, text, through
from moonbox.games.moon.art.icons import icon
from moonbox.games.moon.art.line_chart import ticks_for
from moonbox.games.moon.art.names import signed
from moonbox.games.moon.art.palette import AQUA, CREAM, DUSK, GOLD, NAVY, ORANGE, PEN, STEEL
from moonbox.games.moon.art.scenery import starfield
from moonbox.games.moon.art.spots import box
from moonbox.games.moon.coach.review import Review
from moonbox.i18n import _

_WIDTHS: dict[Shape, int] = {"wide": 900, "tall": 380}
_HEIGHT, _LEFT, _RIGHT = 370, 42, 34
_TOP, _BOTTOM = 36, 216  # Of the flight.
_BARS, _LONGEST_BAR = 288, 44  # The bars' baseline, and how far they reach from it.
_TURNS_A_TICK = 5
_FONT = 14
_FLAG = 12  # The radius of a costly decision's mark.


class Chart:
    def __init__(self, review: Review, shape: Shape, solo: bool) -> None:
        self.review = review
        self.turns = review.turns
        self.width = _WIDTHS[shape]
        self.pitch = (self.width - _LEFT - _RIGHT) / (review.turns_in_all - 1)
        self.astra = [turn.score - turn.expected for turn in self.turns] if solo else []
        scores = [turn.score for turn in self.turns] + self.astra
        self.ticks = ticks_for(scores, most=5)
        self.low, self.high = self.ticks[0], self.ticks[-1]

    def _x(self, turn: int) -> float:
        return _LEFT + self.pitch * turn

    def _y(self, points: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (points - self.low) / (self.high - self.low)

    def _at(self, turn: int) -> Point:
        return self._x(turn), self._y(self.turns[turn].score)

    def _axes(self) -> Iterator[Markup]:
        for points in self.ticks:
            y = self._y(points)
            yield PEN.line(through([(_LEFT, y), (self.width - _RIGHT, y)]), DUSK if points else STEEL, 1.5)
            yield text(_LEFT - 8, y, signed(points), _FONT, "end", fill=CREAM)
        yield PEN.line(through([(_LEFT, _BARS), (self.width - _RIGHT, _BARS)]), STEEL, 1)
        yield text(_LEFT - 30, _HEIGHT - 18, _("Turn"), _FONT, "start", fill=CREAM)
        for turn in range(_TURNS_A_TICK, self.review.turns_in_all, _TURNS_A_TICK):
            yield text(self._x(turn), _HEIGHT - 18, turn, _FONT, fill=CREAM)

    def _bars(self) -> Iterator[Markup]:
        """Luck goes up or down. The cost hangs under it."""
        turns = [(turn.number, turn.luck, turn.cost) for turn in self.turns]
        scale = _LONGEST_BAR / max(1, *(max(luck, cost - min(luck, 0)) for _number, luck, cost in turns))
        width = min(self.pitch * 0.7, 16)
        for number, luck, cost in turns:
            left = self._x(number) - width / 2
            yield rect(left, _BARS - max(luck, 0) * scale, width, abs(luck) * scale, fill=AQUA)
            yield rect(left, _BARS - min(luck, 0) * scale, width, cost * scale, fill=ORANGE)

    def _flags(self) -> Iterator[Markup]:
        """One that would cover another stands beside the flight, towards the middle of the chart."""
        taken: list[Point] = []
        for check in self.review.costliest():
            x, on_flight = self._at(check.decision.turn)
            y, step = on_flight, math.copysign(_FLAG, (_TOP + _BOTTOM) / 2 - on_flight)
            while any(math.dist((x, y), other) < 2 * _FLAG for other in taken):
                y += step
            taken.append((x, y))
            yield PEN.line(through([(x, on_flight), (x, y)]), ORANGE, 2)
        for rank, place in enumerate(taken, start=1):
            disc = circle(0, 0, _FLAG, fill=ORANGE, stroke=NAVY, stroke_width=2)
            yield put(place, disc, text(0, 0, rank, 16, fill=NAVY, font_weight=600))

    def _astras_flight(self) -> Markup:
        flight = [(self._x(turn), self._y(score)) for turn, score in enumerate(self.astra)]
        return PEN.line(through(flight), CREAM, 3, stroke_dasharray="1 7")

    def drawn(self, label: str) -> Markup:
        flight = [self._at(turn.number) for turn in self.turns]
        (x, y), (last_x, last_y) = flight[-2:]
        heading = 90 + math.degrees(math.atan2(last_y - y, last_x - x))
        return canvas(
            self.width,
            _HEIGHT,
            rect(0, 0, self.width, _HEIGHT, rx=16, fill=NAVY),
            group(starfield(box(_LEFT, 8, self.width - _LEFT - 8, _BOTTOM), self.width // 30), opacity=0.45),
            join(self._axes(), self._bars()),
            self._astras_flight() if self.astra else None,
            PEN.line(through(flight), GOLD, 4),
            put(flight[-1], icon("rocket", (0, -6), 40), turn=heading),
            join(self._flags()),
            role="img",
            aria_label=label,
        )
