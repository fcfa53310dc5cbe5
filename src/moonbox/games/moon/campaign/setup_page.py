"""The page on which a campaign is begun."""

import json

import htpy as h
from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from moonbox.games.moon import GAME
from moonbox.games.moon.campaign.map import journey_map
from moonbox.games.moon.campaign.page import house_rules
from moonbox.games.moon.web.ways_to_play import CAMPAIGN, ways_to_play
from moonbox.i18n import _
from moonbox.web.dependencies import MyShelf
from moonbox.web.pages.icons import icon
from moonbox.web.pages.layout import page, room, way_back
from moonbox.web.pages.parts import switch
from moonbox.web.pages.settings import setting_row
from moonbox.web.pages.setup import last_players, players_section, players_templates

router = APIRouter()


@router.get(CAMPAIGN)
async def campaign_setup_page(shelf: MyShelf) -> HTMLResponse:
    artist, players = GAME.artist(), GAME.players
    start = {"fewest": players[0], "most": players[-1], "seats": last_players(GAME.id, shelf), "forChildren": False}
    astra = next(setting for setting in artist.settings({}) if setting.option == "astra")
    form = h.form("#setup", data_start=json.dumps(start), novalidate=True)[
        h.div(".lid.plain-lid")[
            h.span(".cover", aria_hidden="true")[journey_map("wide", [], [])],
            h.p(".blurb")[
                _("Play the eight adventures in order. Each gives stars, and whoever has the most at the end wins.")
            ],
        ],
        h.div(".choices")[
            ways_to_play(CAMPAIGN),
            players_section(),
            h.div("#opponent")[setting_row(astra, astra.picks[0])],
            h.div(".paper.stack")[
                switch("hints", _("Allow hints"), _("Players may ask the coach for advice."), checked=True),
                house_rules(),
            ],
        ],
        h.button("#play.button.primary", type="submit")[icon("play"), h.span[_("Lift off!")]],
    ]
    content = [room(way_back(artist.box().title), form), players_templates(GAME)]
    styles = ["room", "setup", "campaign-setup"]
    return page(_("A new campaign"), content, script="campaign/setup", styles=styles, games=[GAME.id])
