"""The closing screen: who won, why the game ended, the score added up field by field, and all the sheets."""

from collections.abc import Iterator

from markupsafe import Markup

from moonbox.drawing.closing import closing_screen
from moonbox.drawing.scene import Scene
from moonbox.drawing.shapes import burst
from moonbox.drawing.svg import Child, canvas, join, path, put, rect, tag, use
from moonbox.games.moon.art import panels, words
from moonbox.games.moon.art.board import look_at, paper_id, sheet_lines, still_marks
from moonbox.games.moon.art.crew import crew_of
from moonbox.games.moon.art.elements import div, glyph, span
from moonbox.games.moon.art.icons import icon
from moonbox.games.moon.art.names import astra_title
from moonbox.games.moon.art.palette import DUSK, GOLD, NAVY, ORANGE, OUTLINE, PEN
from moonbox.games.moon.art.scenery import moon, starfield
from moonbox.games.moon.art.sheet import art_of
from moonbox.games.moon.art.spots import box
from moonbox.games.moon.view import MoonView
from moonbox.i18n import _

_WIDTH, _HEIGHT = 600, 150
_PORTRAIT = 92


def _podium(scene: Scene[MoonView]) -> Markup:
    """The winners rise over the Moon."""
    crew = crew_of(scene)
    winners = [f"crew-{crew[seat]}" for seat in scene.view["winners"]] or ["astra"]
    left = (_WIDTH - _PORTRAIT * (len(winners) - 1)) / 2
    flag = join(PEN.line("M0 0V-74", GOLD), path("M2-74H46L36-60L46-46H2Z", fill=ORANGE, **OUTLINE))
    return canvas(
        _WIDTH,
        _HEIGHT,
        rect(0, 0, _WIDTH, _HEIGHT, fill=NAVY),
        put((_WIDTH / 2, 110), path(burst(18, 330, 70), fill=DUSK)),
        starfield(box(0, 0, _WIDTH, _HEIGHT), 30),
        put((left - 90, 140), flag, turn=-8),
        moon((_WIDTH / 2, 618), 500),
        (icon(name, (left + _PORTRAIT * place, 72), 108) for place, name in enumerate(winners)),
        aria_hidden="true",
    )


def closing(scene: Scene[MoonView]) -> Markup:
    view, astra = scene.view, None
    totals = [score["total"] for score in view["scores"]]
    if view["astra"]:
        totals.append(view["scores"][0]["astra"])
        name = span("name", astra_title(view["astra"]["level"]))
        astra = div("astra", glyph("astra"), name, span("total", totals[-1]))
    reasons = [words.ending(view)]
    if totals.count(max(totals)) > max(len(view["winners"]), 1):
        reasons.append(_("The points are level, so the tie-break decides."))
    table = panels.scores(art_of(view), scene)
    result = closing_screen(
        _podium(scene), words.verdict(scene), " ".join(reasons), table, astra, css_class="moon-closing"
    )
    return join(result, _final_sheets(scene))


def _final_sheets(scene: Scene[MoonView]) -> Markup:
    """Radio buttons pick whose sheet shows, so that it needs no script in a saved picture."""
    view, crew = scene.view, crew_of(scene)
    first = next(iter(view["winners"]), 0) if view["seat"] is None else view["seat"]

    def tab(seat: int) -> Markup:
        radio = Markup('<input type="radio" name="final-sheet"{}/>').format(Markup(' checked=""') * (seat == first))
        return tag("label", radio, glyph(f"crew-{crew[seat]}"), scene.short_name(seat))

    sheets = ((tab(seat), div("leaves", _leaves(scene, seat))) for seat in range(len(scene.players)))
    return div("closing-sheets moon-final", sheets, role="group", aria_label=_("The final sheets"))


def _leaves(scene: Scene[MoonView], seat: int) -> Iterator[Child]:
    art, paper = art_of(scene.view), use(paper_id(scene.view["options"]["adventure"]))
    for leaf in range(art.leaves):
        look = look_at(scene.view, seat, [player.name for player in scene.players], leaf)
        if title := art.leaf_title(look):
            yield tag("p", title)
        lines = "; ".join(sheet_lines(art, look))
        yield canvas(*art.size, paper, still_marks(art, look), class_="moon-still", role="img", aria_label=lines)
