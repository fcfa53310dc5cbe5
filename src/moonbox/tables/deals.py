"""Deal codes at a table."""

from collections.abc import Mapping
from typing import Any

from moonbox.engine.errors import BadSetup, Reason, Refusal
from moonbox.engine.game import Game
from moonbox.tables.table import Table
from moonbox.tables.titles import titles_of


def dealt(game: Game, players: int, options: Mapping[str, Any] | None, code: str) -> tuple[dict[str, Any], int]:
    """The options and the seed that deal a code's game again."""
    if (codes := game.deal_codes()) is None:
        raise BadSetup(Reason("Only {games} has deal codes.", games=titles_of(lambda other: other.deal_codes())))
    dealt_options, seed = codes.read(code, players)
    return {**(options or {}), **dealt_options}, seed


def deal_code_of(table: Table) -> str | None:
    """It holds the seed, so there is none before the end."""
    if not table.is_over or not table.seeded or (codes := table.match.setup.game.deal_codes()) is None:
        return None
    match = table.match.copy()
    match.manual_chance = False  # The table has drawn each card itself, and all by the seed.
    try:
        return codes.of(match)
    except Refusal:  # A record can bring a seed that is too long for a code.
        return None


def is_daily(table: Table, code: str | None) -> bool:
    codes = code and table.match.setup.game.deal_codes()
    return bool(code and codes and codes.is_daily(code))
