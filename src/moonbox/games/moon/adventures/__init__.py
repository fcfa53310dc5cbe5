"""The eight adventures. Each is its sheet: the printed facts as data, and a subclass of `Sheet` with its rules."""

from collections.abc import Callable

from moonbox.games.moon.adventures.battle import Battle
from moonbox.games.moon.adventures.colony import Colony
from moonbox.games.moon.adventures.dome import Dome
from moonbox.games.moon.adventures.escape import Escape
from moonbox.games.moon.adventures.journey import Journey
from moonbox.games.moon.adventures.launch import Launch
from moonbox.games.moon.adventures.mine import Mine
from moonbox.games.moon.adventures.virus import Virus
from moonbox.games.moon.sheet import Sheet

SHEETS: dict[int, Callable[[], Sheet]] = {
    1: Launch,
    2: Journey,
    3: Colony,
    4: Mine,
    5: Dome,
    6: Virus,
    7: Escape,
    8: Battle,
}
