"""Exact odds, for the games that have them."""

from collections.abc import Mapping
from typing import Any

from moonbox.analysis import paul, unicorn
from moonbox.engine import registry
from moonbox.engine.errors import BadSetup, Reason


def odds(
    game: str,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    *,
    board: Mapping[str, Any] | None = None,
    recall: float | None = None,
) -> dict[str, Any]:
    """`win_rate` by seat and the game's other figures, computed and not sampled. Raises a `ValueError` if it can't.

    `recall` is for Paul and the Moon: the share of turns in which the players remember. Left out, it is 1.
    """
    setup = registry.find(game).set_up(players, options, board)
    match setup.game.id:
        case "paul-and-the-moon":
            figures = paul.odds(setup) if recall is None else paul.odds(setup, recall)
        case "unicorn-glitterluck" if recall is not None:
            raise BadSetup(Reason("{game} has nothing to remember, so it takes no recall.", game=setup.game.id))
        case "unicorn-glitterluck":
            figures = unicorn.odds(setup)
        case other:
            raise BadSetup(
                Reason(
                    "No exact answer is within reach for {game}. Use `moonbox simulate` for an estimate.", game=other
                )
            )
    return {"game": setup.game.id, "players": setup.players, "options": dict(setup.options), **figures}
