"""The games in the box. The package's root fills it, and each part of a game is imported when first needed."""

from functools import cache
from importlib import import_module
from typing import Any

from moonbox.engine.errors import BadSetup, Reason, listed, shown
from moonbox.engine.game import Game
from moonbox.engine.notation import folded

_packages: dict[str, str] = {}
_imported = cache(import_module)


def register(game_id: str, package: str) -> None:
    """Add a game whose rules are in `games.<package>`, its pictures in `art.<package>`, and so on."""
    _packages[game_id] = package


def game_ids() -> list[str]:
    return list(_packages)


def part(game_id: object, layer: str) -> Any:
    """A game's module in one layer, such as "games", "bots" or "art"."""
    package = _packages.get(folded(game_id)) if isinstance(game_id, str) else None
    if package is None:
        raise BadSetup(
            Reason("There is no game {game}. The games are: {allowed}.", game=shown(game_id), allowed=listed(_packages))
        )
    return _imported(f"moonbox.{layer}.{package}")


def find(game_id: object) -> Game:
    game: Game = part(game_id, "games").GAME
    return game
