"""The page of a day's deal, and the page that any deal's link opens."""

from datetime import date
from typing import Annotated, Any
from urllib.parse import urlencode

import htpy as h
from fastapi import APIRouter, Query
from fastapi.responses import HTMLResponse

from moonbox.engine.errors import Reason, Refusal
from moonbox.games.moon import GAME
from moonbox.games.moon.art.names import signed
from moonbox.games.moon.daily import rivals, storage
from moonbox.games.moon.daily.calendar import FIRST_DAY, LAST_DAY, calendar, day_in_words
from moonbox.games.moon.daily.deal import checked_day, code_of_day, day_of, deal_of
from moonbox.games.moon.daily.offer import deal_card, play_form
from moonbox.games.moon.deal_code import is_for_several, read_deal_code
from moonbox.games.moon.progress.storage import names_of
from moonbox.games.moon.solo_results import table_from
from moonbox.games.moon.web.every_day import DAILY, every_day, player_choice, player_name, score_cell
from moonbox.i18n import _, translate
from moonbox.tables.errors import NotOver
from moonbox.tables.seats import as_read
from moonbox.tables.service import TableService
from moonbox.web.dependencies import Ring, Service
from moonbox.web.pages.icons import icon
from moonbox.web.pages.layout import not_found, page, room, way_back
from moonbox.web.pages.parts import LEVEL_NAMES, tool
from moonbox.web.pages.share import share_button, share_dialog

router = APIRouter()

_USUAL_MOVES = 230  # Of a solo game, with its cards.


@router.get(DAILY)
async def daily_page(
    service: Service, ring: Ring, day: str | None = None, today: str | None = None, player: str | None = None
) -> HTMLResponse:
    """The script sees to it that `today` is the player's, which need not be the server's."""
    try:
        now = checked_day(today) if today else date.today()
        return await _day_page(
            service, ring, min(max(checked_day(day) if day else now, FIRST_DAY), LAST_DAY), now, player
        )
    except Refusal as refusal:
        return not_found(translate(refusal.reason))


@router.get("/deals/{code}")
async def deal_page(code: str, service: Service, ring: Ring, today: str | None = None) -> HTMLResponse:
    try:
        deal = read_deal_code(code)
    except Refusal as refusal:
        return not_found(translate(refusal.reason))
    if day := day_of(deal):
        return await daily_page(service, ring, day.isoformat(), today)
    if several := is_for_several(code):
        link = f"/games/{GAME.id}?{urlencode({'deal': code})}"
        action: h.Node = h.a(".button.primary", href=link)[icon("people"), _("Choose the players")]
    else:
        action = play_form(code, (await _names(service, ring))[0])
    card = deal_card(deal, not several, _("The same missions and cards as your friend had"), action)
    return _page(_("A challenge"), h.div(".day")[card])


def _page(title: str, *content: h.Node) -> HTMLResponse:
    body = [room(way_back(title), content), share_dialog()]
    return page(title, body, script="daily/main", styles=["room", "every-day", "daily"], games=[GAME.id])


async def _names(service: TableService, ring: str) -> list[str]:
    """Who has played solo on this shelf. Whoever tried a day's deal last comes first."""
    latest, names = await service.store.read(storage.latest_name, ring), await service.store.read(names_of, ring)
    return list({as_read(name): name for name in ([] if latest is None else [latest]) + names}.values()) or [""]


async def _day_page(service: TableService, ring: str, day: date, today: date, player: str | None) -> HTMLResponse:
    names = await _names(service, ring)
    name = names[0] if player is None else player
    tries = await service.store.read(storage.of_month, ring, name, day)
    tried = tries.get(day.isoformat())
    table_id = await service.store.read(table_from, ring, tried.origin) if tried else None

    def link(shown: date, player: str = name) -> str:
        return f"{DAILY}?{urlencode({'day': shown, 'today': today, 'player': player})}"

    code, household = code_of_day(day), None
    action: h.Node = [play_form(code, name), h.small[_("The first try counts.")]]
    if tried and tried.score is None and table_id and not (await service.table(table_id)).is_over:
        go_on = h.a(".button.primary", href=f"/tables/{table_id}")[icon("play"), _("Go on playing")]
        action = [go_on, play_form(code, None, kind="")]
    elif tried:
        action = [_own_result(tried, table_id), play_form(code, name, kind="")]
        household = _household(await service.store.read(storage.of_household, day))
    elif day > today:
        said = h.p[_("This day is still to come."), " ", _("If your friend's day began before yours, play it now.")]
        action = [said, play_form(code, name, kind="")]
    return _page(
        _("Today's deal") if day == today else _("The daily deal"),
        every_day(DAILY),
        player_choice(names, name, lambda other: link(day, other)),
        h.div(".day", data_today=today.isoformat())[
            deal_card(deal_of(day), True, day_in_words(day), action),
            household,
            calendar(day, today, tries, link),
            household and _comparison(day, name),
        ],
    )


def _own_result(tried: storage.Try, table_id: str | None) -> h.Node:
    if tried.score is None:
        return h.p(".verdict")[_("You didn't finish your first try. Another is just for practice.")]
    said = _("You won by {score} to {astra}.") if tried.won else _("You lost by {score} to {astra}.")
    review = h.a(".button", href=f"/tables/{table_id}/review")[icon("bulb"), _("Coach's review")]
    return [
        h.p(".verdict")[
            h.strong[said.format(score=signed(tried.score), astra=tried.astra_score)],
            " ",
            tried.hinted and [_("Hints were used in this game."), " "],
            _("Another try is just for practice."),
        ],
        table_id and h.div(".buttons")[share_button(table_id), review],
    ]


def _household(tries: list[storage.Try]) -> h.Element:
    rows = (
        h.tr[
            h.th(scope="row")[h.bdi[player_name(each.name)], each.hinted and h.small[" ", _("with hints")]],
            score_cell(each.score or 0, each.won),
            h.td[each.astra_score],
        ]
        for each in tries
    )
    heads = h.tr[h.td, h.th(scope="col")[_("Score")], h.th(scope="col")["ASTRA"]]
    table = h.table(".results")[h.thead[heads], h.tbody("#people")[rows], h.tbody("#bots")]
    return h.section("#household.paper")[h.h2[_("The day's results")], table]


def _comparison(day: date, name: str) -> h.Element:
    source = f"{DAILY}/comparison?{urlencode({'day': day, 'player': name})}"
    return h.section("#comparison.paper.stack", data_source=source)[
        h.h2[_("Turn by turn")],
        h.label("#playing.labelled")[_("The computer players are playing this deal…"), h.progress],
        h.div(".stepper", hidden=True)[
            tool("previous", _("A step back"), data_step="-1"),
            h.input(type="range", min=1, value=1, aria_label=_("Turn")),
            tool("next", _("A step on"), data_step="1"),
            h.output,
        ],
        h.div("#turn"),
    ]


@router.get(f"{DAILY}/comparison")
async def comparison_part(
    service: Service, ring: Ring, day: str, player: str, turn: Annotated[int, Query(ge=1)] = 1, whose: int = 0
) -> dict[str, Any]:
    """For `daily/comparison.js`, which asks again until the computer players have finished."""
    from moonbox.games.moon.daily.comparison import comparison

    shown = checked_day(day)
    tried = await service.store.read(storage.first_try, ring, player, shown)
    if tried is None:
        raise NotOver(Reason("This has to wait until the game is over."))
    played = await rivals.played_on(service.thinker, shown)
    if not all(match.is_over for match in played.values()):
        return {"progress": sum(len(match.history) for match in played.values()) / (_USUAL_MOVES * len(played))}
    games = [(_("Computer: {level}", level=_(LEVEL_NAMES[level])), match) for level, match in played.items()]
    bots = [
        h.tr[h.th(scope="row")[name], score_cell(score["total"], bool(match.winners())), h.td[score["astra"]]]
        for name, match in games
        for score in match.scores()
    ]
    if tried.score is not None and (table_id := await service.store.read(table_from, ring, tried.origin)):
        games.insert(0, (player_name(tried.name), (await service.table(table_id)).match))
    turns, picture = await service.thinker.offload(comparison, games, turn, whose)
    caption = _("Turn {turn}", turn=min(turn, turns))
    return {"turns": turns, "caption": caption, "picture": str(picture), "bots": str(h.fragment[bots])}
