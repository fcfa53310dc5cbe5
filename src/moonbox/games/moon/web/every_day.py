"""What the pages of the daily deal, the puzzles and progress share: the ways to them, and the choice of player."""

from collections.abc import Callable, Sequence

import htpy as h

from moonbox.drawing.svg import Child, circle, put, rect, through
from moonbox.games.moon.art import printed
from moonbox.games.moon.art.elements import vignette
from moonbox.games.moon.art.icons import drawings
from moonbox.games.moon.art.names import signed
from moonbox.games.moon.art.palette import AQUA, CREAM, GOLD, NAVY, ORANGE, PEN
from moonbox.i18n import _
from moonbox.tables.seats import as_read
from moonbox.web.pages.icons import icon

DAILY, PUZZLES, PROGRESS = "/daily", "/puzzles", "/progress"


def _badges() -> dict[str, Child]:
    return {
        DAILY: [
            rect(-29, -28, 58, 58, rx=8, fill=ORANGE),
            rect(-29, -12, 58, 42, rx=8, fill=CREAM),
            [rect(x, -36, 7, 16, rx=3.5, fill=CREAM) for x in (-17, 10)],
            put((0, 9), drawings()["star"], scale=0.36),
        ],
        PUZZLES: [put((0, 0), rect(-24, -32, 48, 64, rx=8, fill=CREAM), printed.label((0, 0), "?", 50), turn=8)],
        PROGRESS: [
            PEN.line(through([(-32, 26), (-16, 8), (-4, 18), (10, -4)]), AQUA, 6),
            circle(-32, 26, 6, fill=GOLD),
            put((17, -15), drawings()["rocket"], scale=0.5, turn=33),
        ],
    }


def every_day(current: str | None = None) -> h.Element:
    names, badges = {DAILY: _("Today's deal"), PUZZLES: _("Puzzles"), PROGRESS: _("Progress")}, _badges()
    return h.nav(".every-day", aria_label=_("Welcome to the Moon, every day"))[
        (
            h.a(href=path, aria_current=path == current and "page")[
                vignette(circle(0, 0, 50, fill=NAVY), badges[path]), h.strong[name]
            ]
            for path, name in names.items()
        )
    ]


def player_name(name: str) -> str:
    return name or _("Without a name")


def score_cell(score: int, won: bool | None) -> h.Element:
    return h.td[signed(score), won and [icon("star"), h.span(".unseen")[_("Won")]]]


def player_choice(names: Sequence[str], current: str, link: Callable[[str], str]) -> h.Node:
    """For a device that several people play on."""
    chips = (
        h.a(".chip", href=link(name), aria_current=as_read(name) == as_read(current) and "page")[
            h.bdi[player_name(name)]
        ]
        for name in sorted(names, key=as_read)
    )
    return len(names) > 1 and h.nav(".players-choice", aria_label=_("Players"))[chips]
