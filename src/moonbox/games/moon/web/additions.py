"""This game's own routes and pages, and its parts of the shelf and the set-up page."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import htpy as h
from pydantic import BaseModel

from moonbox.engine.errors import Refusal
from moonbox.games.moon import GAME
from moonbox.games.moon.campaign import page, setup_page, storage
from moonbox.games.moon.campaign import routes as campaign_routes
from moonbox.games.moon.campaign.models import CampaignInfo, campaign_info
from moonbox.games.moon.campaign.shelf import campaigns_section
from moonbox.games.moon.coach import routes as coach_routes
from moonbox.games.moon.daily import pages as daily_pages
from moonbox.games.moon.daily import routes as daily_routes
from moonbox.games.moon.dealer import pages as dealer_pages
from moonbox.games.moon.dealer import routes as dealer_routes
from moonbox.games.moon.dealer.shelf import RunningDeal, deal_section, running_deal
from moonbox.games.moon.progress import pages as progress_pages
from moonbox.games.moon.puzzles import pages as puzzle_pages
from moonbox.games.moon.solo_results import best_of
from moonbox.games.moon.web.every_day import every_day
from moonbox.games.moon.web.solo_results import SoloResult, result_notes
from moonbox.games.moon.web.ways_to_play import ONE_ADVENTURE, ways_to_play
from moonbox.tables.keys import Visitor
from moonbox.tables.service import TableService
from moonbox.tables.shelf import Contents
from moonbox.web.game_web import GameWeb, Notes


class MoonShelf(BaseModel):
    campaigns: list[CampaignInfo]
    solo: list[SoloResult]
    dealing: RunningDeal | None


class MoonWeb(GameWeb):
    api = (coach_routes.router, campaign_routes.router, dealer_routes.router, daily_routes.router)
    pages = (
        setup_page.router,
        page.router,
        dealer_pages.router,
        daily_pages.router,
        puzzle_pages.router,
        progress_pages.router,
    )
    static = Path(__file__).parent / "static"
    shelf_model = MoonShelf
    shelf_styles = ("campaign-shelf", "every-day")
    setup_styles = ("campaign-setup",)

    async def shelf_fields(self, service: TableService, ring: str, contents: Contents) -> dict[str, Any]:
        campaigns = []
        for campaign_id in contents.campaigns:
            with suppress(Refusal):  # One that is damaged, or that this browser has left, spoils no shelf.
                campaigns.append(campaign_info(await storage.progress(service, campaign_id), Visitor(ring=ring)))
        dealing = await running_deal(service, ring) if contents.page == 1 else None
        return {"campaigns": campaigns, "dealing": dealing, "solo": await service.store.read(best_of, ring)}

    def shelf_section(self, shelf: MoonShelf) -> h.Node:
        for_grown_ups = h.section("#every-day")[h.h2[GAME.artist().box().title], every_day()]
        return [deal_section(shelf.dealing), campaigns_section(shelf.campaigns), for_grown_ups]

    def setup_section(self) -> h.Node:
        return ways_to_play(ONE_ADVENTURE)

    def setup_notes(self, shelf: MoonShelf) -> Notes:
        return result_notes(shelf.solo)


WEB = MoonWeb()
