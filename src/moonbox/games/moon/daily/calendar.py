"""A month of daily deals, with those that a player has tried."""

from calendar import Calendar
from collections.abc import Callable, Mapping
from datetime import date, timedelta

import htpy as h
from babel import Locale
from babel.dates import format_date, get_day_names

from moonbox.games.moon.art.names import signed
from moonbox.games.moon.daily.storage import Try
from moonbox.i18n import _, language
from moonbox.web.pages.icons import icon

FIRST_DAY, LAST_DAY = date(2, 1, 1), date(9998, 12, 31)  # So that the weeks round a month exist too.


def day_in_words(day: date) -> str:
    return format_date(day, "long", locale=language())


def calendar(day: date, today: date, tries: Mapping[str, Try], link: Callable[[date], str]) -> h.Element:
    first = day.replace(day=1)
    before, after = first - timedelta(1), (first + timedelta(31)).replace(day=1)
    weeks = Calendar(Locale.parse(language()).first_week_day).monthdatescalendar(day.year, day.month)
    names = get_day_names("short", "stand-alone", language())

    def cell(shown: date) -> h.Node:
        tried = tries.get(shown.isoformat())
        if shown > today and not tried and shown != day:
            return h.span[shown.day]
        state = "" if not tried else "begun" if tried.score is None else "won" if tried.won else "played"
        marks = {
            "begun": (icon("play"), _("Begun")),
            "won": (icon("star"), _("Won")),
            "played": (icon("tick"), _("Played")),
        }
        score = tried and tried.score is not None and signed(tried.score)
        return h.a(href=link(shown), class_=[state, shown == today and "today"], aria_current=shown == day and "page")[
            shown.day, state and [marks[state][0], h.span(".unseen")[f" {marks[state][1]} ", score]]
        ]

    return h.section("#calendar.paper")[
        h.div(".month")[
            h.a(".tool", href=link(before), aria_label=_("The month before"))[icon("previous")],
            h.h2[format_date(day, "LLLL y", locale=language())],
            h.a(".tool", href=link(after), aria_label=_("The month after"), inert=after > min(today, LAST_DAY))[
                icon("next")
            ],
        ],
        h.table[
            h.thead[h.tr[(h.th(scope="col")[names[each.weekday()]] for each in weeks[0])]],
            h.tbody[(h.tr[(h.td[each.month == day.month and cell(each)] for each in week)] for week in weeks)],
        ],
        h.small[_("Any day that has passed can still be played.")],
    ]
