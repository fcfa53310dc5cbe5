"""The dealer's table: cards and missions, large enough for all who sit round it. Its style is `dealer.css`."""

from collections.abc import Sequence

from markupsafe import Markup

from moonbox.drawing.shapes import burst
from moonbox.drawing.svg import Child, Value, canvas, circle, join, path, put, tag
from moonbox.games.moon.adventures import ADVENTURES
from moonbox.games.moon.adventures.launch.rules import ASTRA_TRACK
from moonbox.games.moon.art import cards, icons, printed
from moonbox.games.moon.art.elements import classes, div, glyph, span, vignette
from moonbox.games.moon.art.emblems import emblem
from moonbox.games.moon.art.missions import plain_mission_card
from moonbox.games.moon.art.names import action_name, astra_title
from moonbox.games.moon.art.palette import DUSK, GOLD, NIGHT, ORANGE, PEN, RED
from moonbox.games.moon.art.scenery import moon, starfield
from moonbox.games.moon.art.spots import box
from moonbox.games.moon.dealer import rules
from moonbox.games.moon.dealer.view import DealerAstraView, DealerView
from moonbox.games.moon.dealer.words import bonus_words, instructions
from moonbox.games.moon.view import MissionCardView
from moonbox.i18n import _, ngettext

_SKY = (1400, 900)
_STARS = box(0, 250, 1400, 650)  # None lie behind the instructions.
_LANE = (400, 30)


def backdrop(adventure: int) -> Markup:
    """The night behind the table, with the symbols that the picture uses."""
    return canvas(
        *_SKY,
        tag("defs", icons.symbols(), cards.symbols(), ADVENTURES[adventure].art.paper.symbols()),
        tag("g", starfield(_STARS, 90, seed=adventure), opacity=0.5),
        tag("g", moon((700, 2340), 1540), opacity=0.16),
        class_="dealer-sky",
        preserveAspectRatio="xMidYMax slice",
        aria_hidden="true",
    )


def picture(view: DealerView, moves: Sequence[str]) -> Markup:
    heading, *sentences = instructions(view)
    on_table = [cards.card_words(card) for card in view["cards"] if card]
    places = (_place(view, place, moves) for place in range(len(view["cards"])))
    return div(
        classes("dealer-table", f"at-{view['stage']}", solo=view["astra"]),
        div(
            "dealer-line",
            span("dealer-turn", _("Turn {number}", number=view["turn"]) if view["turn"] else _("Set-up")),
            tag("p", tag("strong", heading), " ", " ".join(sentences)),
            tag("ul", (tag("li", words) for words in on_table), class_="unseen"),
            aria_live="polite",
            aria_atomic="true",
        ),
        div("dealer-cards", places if on_table else vignette(emblem(view["adventure"]), class_="dealer-emblem")),
        div("dealer-missions", (_mission(view, mission, moves) for mission in view["missions"])),
        _astra(view["adventure"], astra) if (astra := view["astra"]) else None,
        div(
            "dealer-steps",
            _button(rules.BACK, moves, "button", glyph("undo"), _("Back")),
            _button(rules.NEXT, moves, "button primary", _next_words(view)),
        ),
    )


def _next_words(view: DealerView) -> str:
    if view["stage"] == rules.SET_UP:
        return _("Deal")
    return _("Next") if view["astra"] else _("Next turn")


def _button(move: str, moves: Sequence[str], css_class: str, *content: Child, **attributes: Value) -> Markup:
    disabled = None if move in moves else ""
    return tag("button", *content, type="button", class_=css_class, data_move=move, disabled=disabled, **attributes)


def _face(drawing: Child, name: str) -> Markup:
    """A face with a new name is a new element, which turns over as it comes."""
    return tag("svg", drawing, viewBox="-50 -66 100 132", aria_hidden="true", data_piece=name)


def _faces(card: cards.Card, turn: int) -> Markup:
    if card is None:
        return join(_face(cards.number_card(None), half) for half in ("no number", "no action"))
    if letter := card.get("effect"):
        ground = cards.blank(NIGHT)
        eye = join(ground, path(burst(14, 42, 33), fill=RED), icons.icon("astra", (0, 0), 60))
        return join(_face(eye, f"eye {letter}"), _face((ground, printed.label((0, 0), letter, 84, GOLD)), letter))
    name = f"{turn} {card['number']} {card['action']}"
    return join(
        _face(cards.number_card(card["number"], card.get("next")), f"number {name}"),
        _face(cards.action_card(card["action"]), f"action {name}"),
    )


def _place(view: DealerView, place: int, moves: Sequence[str]) -> Markup:
    card, astra = view["cards"][place], view["astra"]
    faces = span("dealer-faces", _faces(card, view["turn"]))
    if astra is None:
        coming = cards.next_on(card)
        caption = _("Next: {action}", action=action_name(coming))
        return div("dealer-place", faces, span("dealer-caption dealer-coming", glyph(coming), caption))
    if view["stage"] != rules.PLAY:
        is_due = card and view["stage"] == rules.EFFECT and card.get("effect") == astra["effect"]
        return div(classes("dealer-place", dealt=card, due=is_due), faces)
    words, value = cards.card_words(card), astra["values"][cards.action_on(card)]
    return div(
        "dealer-place dealt",
        _button(
            f"give {place + 1}",
            moves,
            "dealer-give",
            faces,
            span("unseen", words),
            span("dealer-caption", glyph("astra"), _("Give: +{value}", value=value)),
        ),
        _button(
            f"discard {place + 1}",
            moves,
            "dealer-discard",
            glyph("bonus"),
            _("Discard"),
            aria_label=_("Discard {card}, spending a bonus", card=words),
        ),
    )


def _mission(view: DealerView, mission: MissionCardView, moves: Sequence[str]) -> Markup:
    return _button(
        f"turn {mission['name'][0]}",
        moves,
        "dealer-mission",
        plain_mission_card(ADVENTURES[view["adventure"]].art, mission),
        span("unseen", _("Turn it over. It pays {value} now.", value=mission["low" if mission["turned"] else "high"])),
        aria_pressed=str(mission["turned"]).lower(),
    )


def _astra(adventure: int, astra: DealerAstraView) -> Markup:
    given = (
        tag(
            "li",
            glyph(action),
            span("unseen", action_name(action)),
            tag("b", count),
            tag("small", f"×{astra['values'][action]}"),
        )
        for action, count in astra["given"].items()
    )
    return div(
        "dealer-astra",
        div(
            "dealer-rival",
            glyph("astra"),
            span("dealer-name", astra_title(astra["level"])),
            tag("b", ngettext("{count} point", "{count} points", astra["score"]), class_="dealer-score"),
        ),
        tag("ul", given, aria_label=_("Cards given")),
        astra["boxes"] is not None and _lane(astra["boxes"]),
        tag("p", bonus_words(adventure, astra)),
    )


def _lane(boxes: int) -> Markup:
    """ASTRA's track in adventure 1."""
    width, height = _LANE
    start, end, middle = height / 2, width - height / 2, height / 2
    reached = start + (end - start) * boxes / ASTRA_TRACK
    lane = canvas(
        *_LANE,
        PEN.line(f"M{start} {middle}H{end}", DUSK, 8),
        PEN.line(f"M{start} {middle}H{reached:.0f}", ORANGE, 8),
        circle(end, middle, 9, fill=GOLD),
        put((reached, middle), icons.icon("rocket", (0, 0), 34), turn=90),
        aria_hidden="true",
    )
    return div("dealer-lane", lane, _("Box {boxes} of {last}", boxes=boxes, last=ASTRA_TRACK))
