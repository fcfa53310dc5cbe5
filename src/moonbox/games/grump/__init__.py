"""Sleeping Grump: climb the beanstalk together, and fetch the treasures home before the giant wakes."""

from moonbox.engine.game import Choice, Game, Setup
from moonbox.games.grump.board import beanstalk_for, checked_board
from moonbox.games.grump.moves import MOST_PLAYERS
from moonbox.games.grump.state import GrumpState


def start(setup: Setup) -> GrumpState:
    harder = bool(setup.options["harder"])
    return GrumpState(setup.players, harder, beanstalk_for(setup.board, setup.players, harder))


GAME = Game(
    id="sleeping-grump",
    players=range(2, MOST_PLAYERS + 1),
    start=start,
    options=[Choice("harder", (False, True), default=False)],
    dice=("die",),
    checked_board=checked_board,
)
