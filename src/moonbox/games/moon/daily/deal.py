"""A day's deal follows from its date alone, and must stay the same in every release."""

import re
from datetime import date

from moonbox.engine.errors import BadSetup, Reason, shown
from moonbox.engine.seeding import SEED_BITS, uniform_draw
from moonbox.games.moon.deal_code import Deal, code_of
from moonbox.games.moon.rules.cards import MISSION_SETS
from moonbox.games.moon.second_pass import ALIKE

_ADVENTURES = 8
_ASTRA_BY_WEEKDAY = (2, 3, 3, 4, 4, 5, 6)  # From Monday.
# A seed ends with the number of its day, so that any table or link with this deal is known as the day's.
_DAY_BITS = 22


def checked_day(text: str) -> date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text.strip()):
            return date.fromisoformat(text.strip())
    except ValueError:
        pass
    raise BadSetup(Reason("{date} is no date. One looks like 2026-12-01.", date=shown(text)))


def deal_of(day: date) -> Deal:
    number = day.toordinal()
    options = {
        "adventure": number % _ADVENTURES + 1,
        "missions": list(MISSION_SETS[int(uniform_draw(number, "daily missions", 0) * len(MISSION_SETS))]),
        "astra": _ASTRA_BY_WEEKDAY[day.weekday()],
        "shuffle": ALIKE,
    }
    drawn = int(uniform_draw(number, "daily seed", 0) * 2 ** (SEED_BITS - _DAY_BITS))
    return Deal(options, drawn << _DAY_BITS | number)


def code_of_day(day: date) -> str:
    return code_of(deal_of(day), solo=True)


def day_of(deal: Deal) -> date | None:
    number = deal.seed % (1 << _DAY_BITS)
    if 1 <= number <= date.max.toordinal() and deal == deal_of(day := date.fromordinal(number)):
        return day
    return None
