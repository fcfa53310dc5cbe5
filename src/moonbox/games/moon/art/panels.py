"""What is a tap away from the sheet: the score by field, the missions and ASTRA's card."""

from collections.abc import Sequence

from markupsafe import Markup

from moonbox.drawing.names import short_names
from moonbox.drawing.parts import by_arguments, depends_on, once_a_table
from moonbox.drawing.scene import Player, Scene
from moonbox.drawing.score_table import Row, score_table
from moonbox.drawing.svg import Child, join, tag
from moonbox.drawing.taps import during, opens
from moonbox.games.moon.adventures import ADVENTURES
from moonbox.games.moon.art.crew import crew_of
from moonbox.games.moon.art.elements import classes, div, glyph, span
from moonbox.games.moon.art.look import Look
from moonbox.games.moon.art.missions import mission_card, plain_mission_card
from moonbox.games.moon.art.names import action_name, astra_title, signed
from moonbox.games.moon.art.sheet import SheetArt
from moonbox.games.moon.view import AstraView, MoonView
from moonbox.i18n import _, ngettext

_LETTERS_IN_A_ROW = 24  # Of names over the columns of a phone's score table.


def _head(title: Markup) -> Markup:
    return div("head", div("title", title), _close())


@once_a_table
def _close() -> Markup:
    return div("moon-button round", glyph("close"), **opens("", _("Back to the sheet")))


def panel(name: str, title: Child, *content: Child, css_class: str = "") -> Markup:
    """It lies over the sheet while the menu `panel-NAME` is open."""
    inside = div(classes("moon-panel", css_class), _head(join(title)), div("body", *content, tabindex=0))
    return div("moon-layer", inside, **during(f"panel-{name}"))


def scores(art: SheetArt, scene: Scene[MoonView], with_rules: bool = False) -> Markup:
    """A row for each field, and a column for each seat."""
    return _scores(art, scene.view["scores"], scene.players, crew_of(scene), with_rules)


def _scores(
    art: SheetArt, by_seat: list[dict[str, int]], players: Sequence[Player], crew: list[str], with_rules: bool
) -> Markup:
    def row(name: str, icon: str, *words: Child) -> Row:
        return Row(div("field", glyph(icon), tag("div", *words)), (signed(score[name]) for score in by_seat))

    names = short_names([player.name for player in players], 10 if len(players) < 5 else 8)
    columns = (div("column", glyph(f"crew-{crew[seat]}"), span("name", name)) for seat, name in enumerate(names))
    fields = (
        row(name, field.icon, _(field.name), tag("small", _(field.rule)) if with_rules else None)
        for name, field in art.fields.items()
    )
    total = row("total", "total", _("Total"))
    style = classes("moon-scores by-seat", crowded=sum(len(name) + 1 for name in names) > _LETTERS_IN_A_ROW)
    return div("moon-score-room", score_table(None, columns, fields, total, style))


@depends_on(lambda art, scene: scene.view["scores"])
def score_panel(art: SheetArt, scene: Scene[MoonView]) -> Markup:
    return panel("score", (glyph("total"), _("If the game ended now")), scores(art, scene, with_rules=True))


@depends_on(lambda art, view: (view["seat"] is None, view["sheets"][view["seat"] or 0]["missions"]))
def missions_panel(art: SheetArt, view: MoonView) -> Markup:
    seat = view["seat"]
    rule = (
        _("A mission pays its high value until its effect card is drawn in the second pass through the deck.")
        if view["astra"]
        else _(
            "All who claim a mission in the first turn in which anyone does get its high value, the rest the low one."
        )
    )
    missions = view["sheets"][seat or 0]["missions"]
    cards = (plain_mission_card(art, each) if seat is None else mission_card(art, each) for each in missions)
    return panel("missions", (glyph("mission"), _("Missions")), cards, tag("p", rule))


def bonuses_left(astra: AstraView) -> int:
    return astra["bonuses_earned"] - astra["bonuses_spent"]


@by_arguments
def _astra_card(art: SheetArt, astra: AstraView, score: int, scoring: str) -> Markup:
    actions = (tag("span", glyph(action), role="img", aria_label=action_name(action)) for action in astra["values"])
    rows = Row(_("Each card"), astra["values"].values()), Row(_("Cards given"), astra["given"].values())
    bonuses = bonuses_left(astra)
    return join(
        div("astra-score", ngettext("{count} point", "{count} points", score)),
        score_table(None, actions, rows, css_class="moon-scores"),
        tag("p", scoring),
        div(
            "fact",
            glyph("bonus"),
            tag(
                "p",
                tag("b", ngettext("You have {count} bonus.", "You have {count} bonuses.", bonuses)),
                " ",
                _(art.astra_bonus),
                " ",
                _("Spend one to discard the card that ASTRA would get."),
            ),
        ),
        div("fact", glyph("astra"), tag("p", _(art.astra_effect))),
        tag(
            "p",
            _("Second pass through the deck: the game ends after turn 35.")
            if astra["second_pass"]
            else _("First pass through the deck: effect cards come from turn 15 on."),
        ),
    )


def astra_panel(adventure: int, look: Look) -> Markup | None:
    if look.astra is None:
        return None
    art = ADVENTURES[adventure].art
    card = _astra_card(art, look.astra, look.score["astra"], art.astra_scoring(adventure, look, look.astra))
    return panel("astra", (glyph("astra"), astra_title(look.astra["level"])), card)
