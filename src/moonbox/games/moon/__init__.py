"""Welcome to the Moon."""

import re
from typing import Any

from moonbox.engine.errors import BadSetup, Reason, shown
from moonbox.engine.game import Choice, Game, Setup
from moonbox.games.moon.adventures import SHEETS
from moonbox.games.moon.astra import OPPONENTS
from moonbox.games.moon.cards import MISSION_SETS
from moonbox.games.moon.deck import Piles, SoloDeck
from moonbox.games.moon.state import GroupState, MoonState, SoloState


class MissionsOption:
    """One mission of each letter, as a list or as text such as `A1,B2,C1`. Left out, chance draws them."""

    name = "missions"
    default = None

    def checked(self, value: Any) -> list[str]:
        names = re.findall(r"\w+", value) if isinstance(value, str) else value
        if isinstance(names, list | tuple) and all(isinstance(name, str) for name in names):
            names = sorted(name.strip().upper() for name in names)
            if names in MISSION_SETS:
                return names
        raise BadSetup(
            Reason("The missions can't be {value}. Name three: A1 or A2, B1 or B2, and C1 or C2.", value=shown(value))
        )


def start(setup: Setup) -> MoonState:
    sheets = [SHEETS[setup.options["adventure"]]() for _ in range(setup.players)]
    for seat, sheet in enumerate(sheets):
        sheet.seat = seat
    state: MoonState
    if setup.players == 1:
        sheets[0].level = setup.options["astra"]
        state = SoloState(sheets, SoloDeck())
    else:
        state = GroupState(sheets, Piles())
    if "missions" in setup.options:
        state.lay_out_missions(setup.options["missions"])
    return state


GAME = Game(
    id="welcome-to-the-moon",
    players=range(1, 7),
    start=start,
    options=(Choice("adventure", list(SHEETS), 1), MissionsOption(), Choice("astra", list(OPPONENTS), 1)),
)
