"""What the tables need to know of deal codes."""

from collections.abc import Mapping
from typing import Any

from moonbox.engine.game import DealCodes
from moonbox.engine.match import Match
from moonbox.games.moon.daily.deal import day_of
from moonbox.games.moon.deal_code import deal_code, read_deal_code
from moonbox.games.moon.second_pass import ALIKE


def _read(code: str, players: int) -> tuple[Mapping[str, Any], int]:
    deal = read_deal_code(code, players)
    return {"shuffle": None, **deal.options}, deal.seed


def _share_text(match: Match, hinted: bool) -> str:
    from moonbox.games.moon.daily.offer import share_text

    return share_text(match, hinted)


CODES = DealCodes(
    of=deal_code,
    read=_read,
    fresh_options=lambda players: {"shuffle": ALIKE} if players == 1 else {},
    share_text=_share_text,
    is_daily=lambda code: day_of(read_deal_code(code)) is not None,
)
