"""The page on which a game is set up: who plays, as which figure, and what."""

import json
from functools import partial
from typing import Annotated, Any

import htpy as h
from fastapi import APIRouter, Body
from fastapi.responses import HTMLResponse

from moonbox.drawing.artist import Artist, artist_of
from moonbox.engine import registry
from moonbox.engine.build import IS_COMPILED
from moonbox.engine.errors import BadSetup
from moonbox.engine.game import Game
from moonbox.i18n import _, translate
from moonbox.web.dependencies import MyShelf, Service
from moonbox.web.models.answers import CommonShelf
from moonbox.web.pages import drawings
from moonbox.web.pages.icons import icon
from moonbox.web.pages.layout import not_found, page, room, way_back
from moonbox.web.pages.offline import second_device
from moonbox.web.pages.own_board import own_board_section
from moonbox.web.pages.parts import LEVEL_NAMES, chip, counting_choice, dialog, speed_choice, switch, tool
from moonbox.web.pages.settings import settings_rows
from moonbox.web.pages.shelf import facts

router = APIRouter()


@router.get("/games/{game_id}")
async def setup_page(game_id: str, shelf: MyShelf, deal: str = "") -> HTMLResponse:
    try:
        game = registry.find(game_id)
    except BadSetup as refusal:
        return not_found(translate(refusal.reason))
    artist, web = game.artist(), game.web()
    box = artist.box()
    start = {
        "game": game.id,
        "fewest": game.players[0],
        "most": game.players[-1],
        "seats": last_players(game.id, shelf),
        "forChildren": artist.for_children,
    }
    form = h.form("#setup", data_start=json.dumps(start), novalidate=True)[
        h.div(".lid")[
            h.span(".cover", aria_hidden="true")[box.cover, h.span("#own-cover", inert=True)],
            h.p(".blurb")[box.blurb],
            facts(game.id),
            h.p(".credit-line")[
                h.strong("#own-credit", hidden=True)[_("You play on your own board.")], " ", box.credit
            ],
        ],
        h.div(".choices")[
            web.setup_section() if web else None,
            players_section(),
            h.div("#settings"),
            artist.for_children
            and h.fieldset("#beginner.paper")[h.legend[h.h2[box.who_begins or _("Who begins?")]], h.div(".picks")],
            _corner(game, artist, deal),
        ],
        h.button("#play.button.primary", type="submit")[icon("play"), h.span[_("Let's play!")]],
    ]
    content = [room(way_back(box.title), form), players_templates(game)]
    styles = ["room", "setup", "own-board", *(web.setup_styles if web else ())]
    return page(box.title, content, script="setup/main", styles=styles, games=[game.id])


@router.post("/games/{game_id}/settings")
async def settings_parts(
    service: Service,
    game_id: str,
    players: Annotated[int, Body()],
    options: Annotated[dict[str, Any], Body()],
    shelf: MyShelf,
    board: Annotated[dict[str, Any] | None, Body()] = None,
) -> dict[str, str]:
    """The markup of the settings, by the id of the element that it goes into."""
    places = {"settings": False, "grown-up-settings": True}
    web = registry.find(game_id).web()
    notes = web.setup_notes(shelf) if web else None
    # A setting's note may give exact odds, which take a moment to work out.
    rows = partial(service.thinker.offload, settings_rows, game_id, players, options)
    return {place: str(h.fragment[await rows(for_grown_ups, notes, board)]) for place, for_grown_ups in places.items()}


def last_players(game: str, shelf: CommonShelf) -> list[dict[str, Any]]:
    """Who played this game last, or else another. One who only went by a figure's name has none."""
    played = game if game in shelf.last_players else next(iter(shelf.last_players), game)
    figure_names = {pick.name for pick in artist_of(played).figures()}
    levels = registry.find(game).levels
    return [
        {
            **player.model_dump(),
            "name": "" if player.name in figure_names else player.name,
            "bot": player.bot if player.bot in (None, *levels) else levels[0],
        }
        for player in shelf.last_players.get(played, [])
    ]


def players_section() -> h.Element:
    """The line-up, which `setup/lineup.js` fills from `players_templates`."""
    kinds = [
        ("person", drawings.child(), _("Add a player")),
        ("bot", drawings.robot(), _("Add a computer friend")),
    ]
    guest: h.Node = [drawings.phone(), icon("plus"), h.span[_("Add a guest with a phone")]]
    return h.section("#lineup.paper")[
        h.h2[_("Who is playing?")],
        h.div(".lineup")[
            h.ul(".seats"),
            h.div(".newcomers")[
                (
                    h.button(".newcomer", type="button", data_add=kind)[picture, icon("plus"), h.span[label]]
                    for kind, picture, label in kinds
                ),
                h.button(".newcomer.only-served", type="button", data_add="guest")[guest],
                h.button(".newcomer.only-offline", type="button", data_dialog="second-device")[guest],
            ],
        ],
    ]


def players_templates(game: Game) -> h.Node:
    artist = game.artist()
    levels = [
        chip("level", level, h.span(".stars")[[icon("star")] * stars], h.span(".unseen")[_(LEVEL_NAMES[level])])
        for stars, level in enumerate(game.levels, start=1)
    ]
    seat = h.li(".seat")[
        h.button(".figure", type="button")[h.span(".portrait"), icon("again")],
        h.span(".badge", data_kind="bot")[drawings.robot()],
        h.span(".badge", data_kind="guest")[drawings.phone()],
        h.input(".entry", type="text", autocomplete="off", enterkeyhint="done", dir="auto", data_kind="person"),
        h.div(".levels", role="radiogroup", aria_label=_("How well the computer plays"), data_kind="bot")[levels],
        h.small(".level-name", data_kind="bot"),
        not IS_COMPILED
        and h.small(".slow", data_kind="bot")[_("It is slow here: it thinks for several seconds in each turn.")],
        h.small(data_kind="guest")[_("A guest joins with their own phone.")],
        tool("close", "", data_remove=True),
    ]
    beginner = h.label(".pick")[h.input(type="radio", name="beginner"), h.span(".portrait"), h.strong, icon("flag")]
    figures = [
        h.button(".pick", type="button", data_figure=str(pick.value))[
            h.span(".portrait", aria_hidden="true")[pick.picture], h.strong[pick.name]
        ]
        for pick in artist.figures()
    ]
    return [
        h.template("#seat-template")[seat],
        h.template("#beginner-template")[beginner],
        dialog("figures", _("Who would you like to be?"), h.div(".picks")[figures]),
        dialog("second-device", _("Guests with phones"), second_device()),
    ]


def _corner(game: Game, artist: Artist, code: str) -> h.Element:
    deal = h.label(".labelled")[
        h.strong[_("Deal code")],
        h.small[
            _("A friend's code deals you the same adventure, missions and cards."),
            " ",
            _("Play alone if your friend did, and otherwise with others."),
        ],
        h.input(
            ".entry",
            type="text",
            name="deal",
            value=code,
            autocomplete="off",
            autocapitalize="characters",
            spellcheck="false",
        ),
    ]
    return h.details("#corner.paper", open=bool(code))[
        h.summary[icon("settings"), h.h2[_("For the grown-up") if artist.for_children else _("More choices")]],
        h.div(".stack")[
            h.div("#grown-up-settings"),
            bool(game.dice) and switch("dice", _("Use a real die"), _("Roll it on the table, then tap what it shows.")),
            artist.for_children and counting_choice(),
            bool(game.coach())
            and switch("hints", _("Allow hints"), _("Players may ask the coach for advice."), checked=True),
            bool(game.deal_codes()) and deal,
            speed_choice(),
            own_board_section(game),
        ],
    ]
