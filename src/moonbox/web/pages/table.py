"""The table: a slim bar and the stage. The page is the same for every table, since only the script has the key."""

from typing import Any

import htpy as h
from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from moonbox.drawing.artist import artist_of
from moonbox.engine import registry
from moonbox.i18n import _
from moonbox.web.pages import drawings
from moonbox.web.pages.coach import coach_tools, review_link
from moonbox.web.pages.icons import icon
from moonbox.web.pages.layout import page
from moonbox.web.pages.parts import button, tool
from moonbox.web.pages.share import share_button, share_dialog
from moonbox.web.pages.table_dialogs import table_dialogs

router = APIRouter()


@router.get("/tables/{table_id}")
async def table_page(table_id: str) -> HTMLResponse:
    table = h.div("#table", data_table=table_id, data_state="loading")[
        _bar(),
        h.main[
            h.h1("#title.unseen")[_("The table")],
            h.div("#backdrop"),
            h.div(".scene")[h.div("#stage.stage", tabindex=-1), _loading(), _closing(table_id), _banners(), _trouble()],
            _replay(),
            h.div("#announcements.unseen", role="log"),
        ],
    ]
    return page(
        _("The table"),
        table,
        table_dialogs(),
        share_dialog(),
        script="table/main",
        styles=["table", "news", "closing", "book", "replay", "table-sheets", "coach"],
    )


@router.get("/games/{game_id}/kit")
async def kit(game_id: str) -> dict[str, Any]:
    """What the table's script shows of a game outside the stage."""
    artist = artist_of(game_id)
    box, levels = artist.box(), registry.find(game_id).levels
    figures = {str(pick.value): {"name": pick.name, "picture": pick.picture or ""} for pick in artist.figures()}
    return {"title": box.title, "cover": box.cover, "credit": box.credit, "figures": figures, "levels": levels}


def _bar() -> h.Element:
    return h.header(".bar")[
        tool("home", _("Back to the shelf"), id="leave"),
        h.div(".lines")[h.p("#prompt", aria_live="polite"), h.p("#news", aria_hidden="true")],
        h.ul("#company", aria_label=_("Players")),
        tool("die-back", _("Correct the die"), id="correct-die", hidden=True),
        coach_tools(),
        h.button("#mute.tool", type="button", aria_label=_("Mute"), title=_("Mute"))[icon("sound"), icon("muted")],
        tool("help", _("How to play"), id="help"),
        tool("settings", _("Players and settings"), id="open-settings"),
    ]


def _loading() -> h.Element:
    return h.div("#loading")[drawings.moon_in_a_box(), h.p[_("Opening the box…")]]


def _banners() -> h.Element:
    return h.div(".banners", role="status")[
        h.p("#offline.banner", hidden=True)[
            drawings.moon_in_a_box(asleep=True), _("No connection. Your game is safe, and will go on by itself.")
        ],
        h.p("#held-up.banner", hidden=True)[h.span, button("people", _("Players"), data_dialog="seats")],
    ]


def _trouble() -> h.Element:
    return h.div("#trouble", hidden=True)[
        h.div(".paper.lost")[
            drawings.moon_in_a_box(asleep=True),
            h.p(role="alert"),
            h.a(".button.primary", href="/")[icon("home"), _("Back to the shelf")],
        ]
    ]


def _closing(table_id: str) -> h.Element:
    return h.section("#closing", hidden=True, tabindex=-1, aria_label=_("The result"))[
        h.div(".finale")[
            h.div("#result", tabindex=0, role="group", aria_label=_("Winners and scores")),
            h.div(".afterwards")[
                button("again", _("Again!"), "primary", id="again"),
                button("star", _("To the map"), "primary", id="onwards"),
                h.p("#host-decides")[_("When the host starts the next game, you will be taken along.")],
                h.p("#deal")[
                    h.button(".code", type="button", data_copy=True, title=_("Deal code")),
                    share_button(table_id),
                    h.a("#day.button", hidden=True)[icon("bars"), h.span[_("The day's results")]],
                ],
                review_link(),
                button("sheet", _("Sheets"), id="show-sheets", aria_pressed="false"),
                h.div(".keepsakes")[
                    button("home", _("Shelf"), id="to-shelf"),
                    button("eye", _("Step through"), id="step-through"),
                    button("save", _("Save record"), data_download="record"),
                    button("picture", _("Save picture"), data_download="picture"),
                ],
            ],
        ]
    ]


def _replay() -> h.Element:
    return h.div("#replay", hidden=True, role="group", aria_label=_("Step through the game"))[
        tool("first", _("To the start"), data_step="first"),
        tool("previous", _("A step back"), data_step="previous"),
        h.input(type="range", min=0, aria_label=_("Step")),
        tool("next", _("A step on"), data_step="next"),
        tool("last", _("To the end"), data_step="last"),
        h.output,
        h.select(".entry", aria_label=_("Whose sheet to show")),
        tool("close", _("Back to the result"), id="end-replay"),
    ]
