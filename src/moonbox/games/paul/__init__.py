"""Paul and the Moon: a memory game in which all build one ladder of sprites before the cloud covers the moon."""

from moonbox.engine.errors import BadSetup, Reason
from moonbox.engine.game import Choice, Game, Setup
from moonbox.games.paul.board import BOARD, checked_board
from moonbox.games.paul.garden import WAVES, Garden
from moonbox.games.paul.state import PaulState

VARIANT = Choice("variant", tuple(WAVES), "basic")
RALLY = Choice("rally", (False, True), False)
CLOUD_STEPS = Choice("cloud_steps", range(3, 13), 7)

_OUR_GARDENS = {variant: Garden(BOARD, variant) for variant in WAVES}


def start(setup: Setup) -> PaulState:
    variant, rally = setup.options["variant"], setup.options["rally"]
    if rally and setup.players == 1:
        raise BadSetup(Reason("Star Rally needs 2 or more players."))
    garden = _OUR_GARDENS[variant] if setup.board is None else Garden(dict(setup.board), variant)
    return PaulState(setup.players, garden, setup.options["cloud_steps"], rally)


GAME = Game(
    id="paul-and-the-moon",
    players=range(1, 7),
    start=start,
    options=(VARIANT, RALLY, CLOUD_STEPS),
    dice=("die",),
    checked_board=checked_board,
)
