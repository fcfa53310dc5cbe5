"""The fitted weights, one small file an adventure."""

import json
from functools import cache
from importlib import resources

from moonbox.bots.moon.judges import JUDGES
from moonbox.bots.moon.search import Planner
from moonbox.bots.moon.tally import Tally
from moonbox.games.moon.adventures import SHEETS
from moonbox.games.moon.state import MoonState

_ADVENTURES = {sheet: number for number, sheet in SHEETS.items()}


@cache
def fitted_weights(adventure: int) -> dict[str, list[list[float]]]:
    weights: dict[str, list[list[float]]] = json.loads(
        (resources.files("moonbox.bots.moon") / "fitted" / f"{adventure}.json").read_bytes()
    )
    return weights


def planner_for(state: MoonState, seat: int, foresight: float = 1.0) -> Planner:
    """It is given only the sheets as that seat may see them."""
    adventure = _ADVENTURES[type(state.sheets[seat])]
    tally = Tally(fitted_weights(adventure)["solo" if state.players == 1 else "group"])
    return Planner(JUDGES[adventure](), tally, state.sheets_seen_by(seat), foresight)
