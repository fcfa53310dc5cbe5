"""A turn's cards and a sheet as still pictures, with one move ringed in gold and another in red."""

from collections.abc import Iterable

from markupsafe import Markup

from moonbox.drawing.svg import canvas, join, put, rect, tag
from moonbox.games.moon.art import cards
from moonbox.games.moon.art.board import look_at, paper_id, still_marks
from moonbox.games.moon.art.choices import places_of, verb
from moonbox.games.moon.art.icons import icon
from moonbox.games.moon.art.palette import AQUA, GOLD, NAVY, PAPER, PEN, RED
from moonbox.games.moon.art.sheet import art_of
from moonbox.games.moon.art.spots import Spot, box
from moonbox.games.moon.view import MoonView
from moonbox.i18n import _

_GAP = 22  # Round each place of the table.


def cards_in_words(view: MoonView) -> list[str]:
    return [cards.card_words(card) for card in view["cards"] if card]


def marked_cards(view: MoonView, ringed: str, dashed: str = "") -> Markup:
    """With the combinations that two moves take, if they do."""
    table, gold, red = view["cards"], _taken_halves(ringed), _taken_halves(dashed)
    width, height = len(table) * (cards.WIDTH + _GAP) + _GAP, cards.HEIGHT + 2 * _GAP
    return canvas(
        width,
        height,
        rect(0, 0, width, height, rx=18, fill=NAVY),
        (put((_GAP + at * (cards.WIDTH + _GAP), _GAP), cards.place(card)) for at, card in enumerate(table)),
        (half.grown(2).shape(**PEN.stroke(GOLD, 10)) for half in gold),
        (_dashed(half.grown(-14 if half in gold else -4), 0.6) for half in red if red != gold),
        role="img",
        aria_label=_("The cards: {cards}", cards="; ".join(cards_in_words(view))),
    )


def marked_sheet(
    view: MoonView, seat: int, label: str, ringed: list[Spot], dashed: Iterable[Spot] = (), kept: Iterable[str] = ()
) -> Markup:
    """`kept` names empty spaces that are to stand out."""
    art, names = art_of(view), [_("Player {number}", number=at + 1) for at in range(view["players"])]
    return canvas(
        *art.size,
        tag("use", href=f"#{paper_id(view['options']['adventure'])}"),
        still_marks(art, look_at(view, seat, names)),
        (art.spaces[space].shape(fill=AQUA, stroke=NAVY, stroke_width=5) for space in kept),
        (_dashed(spot) for spot in dashed if spot not in ringed),
        map(_ringed, ringed),
        role="img",
        aria_label=label,
        class_="moon-marked",
    )


def _taken_halves(move: str) -> list[Spot]:
    """The number and the action."""
    return [
        box(_GAP + (place - 1) * (cards.WIDTH + _GAP) + half * cards.WIDTH / 2, _GAP, cards.WIDTH / 2, cards.HEIGHT)
        for half, place in enumerate(places_of(move) if verb(move) == "take" else ())
    ]


def _ringed(spot: Spot) -> Markup:
    ring = spot.grown(6)
    star = icon("star", (ring.left + ring.width, ring.top), 38)
    return join(ring.shape(**PEN.stroke(NAVY, 18)), ring.shape(**PEN.stroke(GOLD, 11)), star)


def _dashed(spot: Spot, weight: float = 1.0) -> Markup:
    ring = spot.grown(6)
    dashes = ring.shape(**PEN.stroke(RED, 10 * weight), stroke_dasharray=f"{12 * weight:g} {18 * weight:g}")
    return join(ring.shape(**PEN.stroke(PAPER, 18 * weight)), dashes)
