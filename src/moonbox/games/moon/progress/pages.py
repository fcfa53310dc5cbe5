"""The page of a player's progress, and their games as CSV."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Annotated
from urllib.parse import urlencode

import htpy as h
from babel.lists import format_list
from fastapi import APIRouter, Query, Response
from fastapi.responses import HTMLResponse

from moonbox.engine.csv_text import csv_text
from moonbox.games.moon.adventures import ADVENTURES
from moonbox.games.moon.art.elements import vignette
from moonbox.games.moon.art.emblems import emblem
from moonbox.games.moon.art.line_chart import Series, line_chart
from moonbox.games.moon.art.names import listed, signed
from moonbox.games.moon.art.palette import GOLD
from moonbox.games.moon.progress import findings, storage
from moonbox.games.moon.solo_results import Result
from moonbox.games.moon.web.every_day import PROGRESS, every_day, player_choice, score_cell
from moonbox.i18n import _, language, ngettext
from moonbox.web.dependencies import Ring, Service
from moonbox.web.pages import drawings
from moonbox.web.pages.icons import icon
from moonbox.web.pages.layout import page, room, way_back
from moonbox.web.pages.parts import LEVEL_NAMES

router = APIRouter()

_LAST_PAGE = 1_000_000


@router.get(PROGRESS)
async def progress_page(
    service: Service, ring: Ring, player: str | None = None, older: Annotated[int, Query(ge=0, le=_LAST_PAGE)] = 0
) -> HTMLResponse:
    await storage.fill_in(service.store, ring)
    names = await service.store.read(storage.names_of, ring)
    name = next(iter(names), "") if player is None else player
    latest = await service.store.read(storage.latest_by_adventure, ring, name)
    games = await service.store.read(storage.newest_first, ring, name, older * storage.ON_A_PAGE, storage.ON_A_PAGE + 1)
    nothing_yet = _("Play a game of Welcome to the Moon alone against ASTRA, and it appears here.")
    content: h.Node = [
        every_day(PROGRESS),
        player_choice(names, name, lambda other: f"{PROGRESS}?{urlencode({'player': other})}"),
        not older and h.div(".adventures")[(_adventure(number, each) for number, each in latest.items() if each)],
        _games(games, name, older) if games else h.div(".paper.lost")[drawings.moon_in_a_box(), h.p[nothing_yet]],
    ]
    title, styles = _("Progress"), ["room", "every-day", "progress"]
    return page(title, room(way_back(title), content), script="progress/main", styles=styles)


def _adventure(number: int, results: Sequence[Result]) -> h.Element:
    scores = [result.score for result in results]
    label = _("Your scores, the latest last: {scores}", scores=", ".join(map(signed, scores)))
    counted = ngettext("Your latest game", "Your latest {count} games", len(results))
    return h.section(".paper")[
        h.div(".deal")[vignette(emblem(number)), h.div[h.h2[_(ADVENTURES[number].art.name)], h.small[counted]]],
        len(results) > 1 and line_chart([Series(scores, GOLD, [result.won for result in results])], label),
        len(results) > 1 and h.small[_("Each dot is your score in a game. It is filled if you won.")],
        h.ul[(h.li[finding] for finding in _findings(number, results))],
    ]


def _findings(adventure: int, results: Sequence[Result]) -> Iterator[str]:
    if len(results) < findings.FEWEST_FOR_FIELDS:
        best = signed(max(result.score for result in results))
        yield _("Your best score is {score}. A few more games will tell more.", score=best)
    if (change := findings.trend(results)) is not None:
        better = _("Your later games score about {points} points more than your earlier ones.")
        worse = _("Your later games score about {points} points less than your earlier ones.")
        steady = _("Your scores show no clear trend.")
        yield (better if change > 0 else worse).format(points=round(abs(change))) if change else steady
    if behind := findings.fields_behind(adventure, results):
        level, fields = _(LEVEL_NAMES[behind[0]]), ADVENTURES[adventure].art.fields
        gaps = [
            ngettext("{count} point in {field}", "{count} points in {field}", round(gap), field=_(fields[field].name))
            for field, gap in behind[1].items()
        ]
        if gaps:
            yield _("Beside the computer at {level}, you leave {points} behind.", level=level, points=listed(gaps))
        else:
            yield _("Beside the computer at {level}, no score field is clearly behind.", level=level)
    if levels := findings.even_levels(adventure, results):
        either = format_list(list(map(str, levels)), "or", locale=language())
        yield _("For an even match, try ASTRA at level {level}.", level=either)


def _time(result: Result) -> str:
    return datetime.fromtimestamp(result.played, UTC).isoformat(timespec="seconds") if result.played else ""


def _games(games: Sequence[Result], name: str, older: int) -> h.Element:
    def link(path: str, **more: int) -> str:
        return f"{path}?{urlencode({'player': name, **more})}"

    rows = (
        h.tr[
            h.th(scope="row")[
                _(ADVENTURES[game.adventure].art.name),
                h.small[bool(game.played) and h.time(datetime=_time(game)), game.hinted and [" ", _("with hints")]],
            ],
            h.td[game.level],
            score_cell(game.score, game.won),
            h.td["–" if game.astra_score is None else game.astra_score],
        ]
        for game in games[: storage.ON_A_PAGE]
    )
    heads = h.tr[h.td, (h.th(scope="col")[head] for head in (_("Level"), _("Score"), "ASTRA"))]
    more = h.a(".button", href=link(PROGRESS, older=older + 1))[icon("clock"), _("Older games")]
    return h.section("#games.paper.stack")[
        h.h2[_("Every game")],
        h.table(".results")[h.thead[heads], h.tbody[rows]],
        h.div(".buttons")[
            len(games) > storage.ON_A_PAGE and more,
            h.a(".button", href=link(f"{PROGRESS}.csv"), download=True)[icon("save"), _("Save as CSV")],
        ],
    ]


@router.get(f"{PROGRESS}.csv")
async def progress_csv(service: Service, ring: Ring, player: str = "") -> Response:
    await storage.fill_in(service.store, ring)
    games = (await service.store.read(storage.newest_first, ring, player))[::-1]
    fields = list({field: None for parts in ADVENTURES.values() for field in parts.printed.fields})
    rows = [
        (
            *(_time(game), game.name, game.adventure, game.level, game.score, game.astra_score),
            *(int(game.won), int(game.hinted), *map((game.points or {}).get, fields)),
        )
        for game in games
    ]
    head = ("played", "player", "adventure", "level", "score", "astra_score", "won", "hints", *fields)
    content = csv_text(head, rows).encode("utf-8-sig")  # Without the mark, Excel spoils names.
    headers = {"Content-Disposition": 'attachment; filename="moonbox-progress.csv"', "Cache-Control": "no-store"}
    return Response(content, media_type="text/csv; charset=utf-8", headers=headers)
