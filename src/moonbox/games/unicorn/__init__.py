"""Unicorn Glitterluck: a race over the clouds to the sun, which the most crystals win."""

from moonbox.engine.game import Game, Setup
from moonbox.games.unicorn.board import BUILT_IN, checked_board, sky_of
from moonbox.games.unicorn.state import MOST_PLAYERS, UnicornState

_OUR_SKY = sky_of(BUILT_IN)


def start(setup: Setup) -> UnicornState:
    return UnicornState(setup.players, _OUR_SKY if setup.board is None else sky_of(setup.board))


GAME = Game(
    id="unicorn-glitterluck",
    players=range(2, MOST_PLAYERS + 1),
    start=start,
    dice=("blue", "pink"),
    checked_board=checked_board,
)
