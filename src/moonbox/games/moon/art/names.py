"""The words for things that all adventures have."""

from collections.abc import Iterable

from babel.lists import format_list

from moonbox.games.moon.rules.astra import OPPONENTS
from moonbox.i18n import N_, _, language

_ACTIONS = {
    "robot": N_("Robot"),
    "energy": N_("Energy"),
    "plant": N_("Plant"),
    "water": N_("Water"),
    "astronaut": N_("Astronaut"),
    "planning": N_("Planning"),
}
ASTRA = "ASTRA"


def action_name(action: str) -> str:
    return _(_ACTIONS[action])


def astra_title(level: int) -> str:
    return _("ASTRA: {name}, level {level}", name=OPPONENTS[level].name, level=level)


def listed(names: Iterable[str]) -> str:
    return format_list(list(names), locale=language())


def listing(names: Iterable[object]) -> str:
    """A bare list for a sheet's description, or a dash if it is empty."""
    return ", ".join(str(name) for name in names) or "–"


def signed(points: int | str) -> str:
    """With a real minus sign."""
    return str(points).replace("-", "−")
