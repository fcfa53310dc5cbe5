"""A costly decision as it is shown: the turn's cards, both moves on the sheet, and what the better one gains."""

from collections.abc import Iterator, Sequence

from babel.numbers import format_decimal
from markupsafe import Markup

from moonbox.drawing.svg import canvas, join, put, rect, tag
from moonbox.engine.match import Match
from moonbox.games.moon.art import cards
from moonbox.games.moon.art.board import look_at, paper_id, still_marks
from moonbox.games.moon.art.choices import places_of, verb
from moonbox.games.moon.art.elements import div
from moonbox.games.moon.art.icons import icon
from moonbox.games.moon.art.palette import AQUA, GOLD, NAVY, PAPER, PEN, RED
from moonbox.games.moon.art.sheet import art_of
from moonbox.games.moon.art.spots import Spot, box
from moonbox.games.moon.coach.advice import Choice, moon_state, moon_view, position_at, tried
from moonbox.games.moon.coach.checks import Check
from moonbox.games.moon.coach.gains import Gains, gains_of
from moonbox.games.moon.coach.hints.reasons import plain_reasons
from moonbox.games.moon.coach.hints.steps import in_words, steps_of
from moonbox.games.moon.coach.turns import Decision
from moonbox.i18n import _, language

_GAP = 22  # Round each place of the table.


def points(amount: float, pattern: str = "0") -> str:
    rounded = round(amount, len(pattern.partition(".")[2])) or 0  # No minus sign before a zero.
    return format_decimal(rounded, pattern, locale=language()).replace("-", "−")


class Lesson:
    def __init__(self, position: Match, seat: int, decision: Decision, gains: Gains) -> None:
        self.seat, self.decision, self.gains = seat, decision, gains
        self.start = tried(position, seat)
        both = decision.better, decision.played
        self.better, self.played = (steps_of(self.start, seat, moves) for moves in both)
        parting = (at for at, (better, played) in enumerate(zip(*both, strict=False)) if played != better)
        self.shared = next(parting, 0)

    @staticmethod
    def of(match: Match, seat: int, check: Check) -> "Lesson":
        position, decision = position_at(match, check.decision.position), check.decision
        sheets = (moon_state(tried(position, seat, moves)).sheets[seat] for moves in (decision.better, decision.played))
        return Lesson(position, seat, decision, gains_of(check.pairs, *sheets))

    def _after(self, moves: Sequence[str]) -> Match:
        return tried(self.start, self.seat, moves)

    def reasons(self) -> list[str]:
        """What it gains in the end. Where the playouts don't tell yet, what it does at once."""
        shared, rest = self.decision.better[: self.shared], self.decision.better[self.shared :]
        at_once = plain_reasons(self._after(shared), self.seat, tuple(map(Choice, rest)))
        return (
            self.gains.sentences(self.start.setup.options["adventure"])
            or at_once
            or [_("It gains a little in several ways.")]
        )

    def card_words(self) -> list[str]:
        return [cards.card_words(card) for card in moon_view(self.start.view(self.seat))["cards"] if card]

    def shown(self, names: Sequence[str], whose: str) -> Markup:
        """`whose` is the heading of the move that was played."""
        reasons = [tag("li", reason) for reason in self.reasons()]
        return join(
            self._cards(),
            self._sheet(names),
            div("played", tag("h4", whose), tag("p", in_words(self.played))),
            div("better", tag("h4", _("A better move")), tag("p", in_words(self.better))),
            tag("ul", reasons, class_="why"),
            div("open", tag("h4", _("Room that it keeps"))) if self.gains.spaces else None,
        )

    def _cards(self) -> Markup:
        table = moon_view(self.start.view(self.seat))["cards"]
        width, height = len(table) * (cards.WIDTH + _GAP) + _GAP, cards.HEIGHT + 2 * _GAP
        better, played = (list(_taken_halves(moves[0])) for moves in (self.decision.better, self.decision.played))
        return canvas(
            width,
            height,
            rect(0, 0, width, height, rx=18, fill=NAVY),
            (put((_GAP + at * (cards.WIDTH + _GAP), _GAP), cards.place(card)) for at, card in enumerate(table)),
            (half.grown(2).shape(**PEN.stroke(GOLD, 9)) for half in better),
            (_played_mark(half.grown(-12 if half in better else -4), 0.6) for half in played if played != better),
            role="img",
            aria_label=_("The cards: {cards}", cards="; ".join(self.card_words())),
        )

    def _sheet(self, names: Sequence[str]) -> Markup:
        """As the better move leaves it, with its marks ringed, and the places of the player's in red."""
        view = moon_view(self._after(self.decision.better).view(self.seat))
        art, look = art_of(view), look_at(view, self.seat, names)
        better = [step.spot for step in self.better[self.shared :] if step.spot]
        return canvas(
            *art.size,
            tag("use", href=f"#{paper_id(view['options']['adventure'])}"),
            still_marks(art, look),
            (_open_mark(art.spaces[space]) for run in self.gains.spaces for space in run),
            (_played_mark(step.spot) for step in self.played[self.shared :] if step.spot and step.spot not in better),
            (_better_mark(spot) for spot in better),
            role="img",
            aria_label=_("The sheet after the better move: {moves}", moves=in_words(self.better)),
        )


def _taken_halves(move: str) -> Iterator[Spot]:
    """The number and the action, on the picture of the cards."""
    for half, place in enumerate(places_of(move) if verb(move) == "take" else ()):
        left = _GAP + (place - 1) * (cards.WIDTH + _GAP) + half * cards.WIDTH / 2
        yield box(left, _GAP, cards.WIDTH / 2, cards.HEIGHT)


def _better_mark(spot: Spot) -> Markup:
    ring = spot.grown(6)
    star = icon("star", (ring.left + ring.width, ring.top), 38)
    return join(ring.shape(**PEN.stroke(NAVY, 18)), ring.shape(**PEN.stroke(GOLD, 11)), star)


def _played_mark(spot: Spot, weight: float = 1.0) -> Markup:
    ring = spot.grown(6)
    dashes = ring.shape(**PEN.stroke(RED, 10 * weight), stroke_dasharray=f"{12 * weight:g} {18 * weight:g}")
    return join(ring.shape(**PEN.stroke(PAPER, 18 * weight)), dashes)


def _open_mark(spot: Spot) -> Markup:
    return join(spot.shape(fill=AQUA, stroke=NAVY, stroke_width=4), icon("star", spot.at, spot.size / 2))
