"""A short code that deals a friend the same adventure, missions and cards.

With others at the table the cards are the same throughout. Against ASTRA they are until the shuffle in turn 22; after
it they depend on which cards were given away, and `second_pass.py` keeps them as alike as that allows.
"""

import binascii
from dataclasses import dataclass
from typing import Any

from moonbox.engine.errors import BadSetup, Reason, Refusal, shown
from moonbox.engine.match import Match
from moonbox.engine.seeding import SEED_BITS
from moonbox.games.moon.rules.cards import MISSION_SETS
from moonbox.games.moon.rules.state import MoonState
from moonbox.games.moon.second_pass import ALIKE

# Crockford's base 32, which has no letters that are easily mistaken for each other.
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_BASE = len(_DIGITS)
_AS_MEANT = str.maketrans("OIL", "011", "-")
_LENGTH = 15
_FIELD = 8  # There are as many adventures, sets of missions and levels of ASTRA.
_CHECK_BITS = 13  # What the seed and three fields of 3 bits leave of 75.
# A solo game is dealt other cards. No bit is left to say which it was, so the check is flipped by one of these
# patterns, which no single mistyped digit gives. A code with a plain check doesn't say.
_SOLO, _SOLO_ALIKE, _TOGETHER = 0b1010101010101, 0b1100110011010, 0b0101010101010


@dataclass(frozen=True)
class Deal:
    options: dict[str, Any]
    seed: int


def _check(content: int) -> int:
    return binascii.crc32(content.to_bytes(8, "big")) % (1 << _CHECK_BITS)


def deal_code(match: Match) -> str:
    """The code of a finished match. It holds the seed, which is secret until then."""
    state = match.state
    if not isinstance(state, MoonState) or not match.is_over:
        raise Refusal(Reason("Only a finished game of Welcome to the Moon has a deal code."))
    if match.manual_chance or not 0 <= match.seed < 1 << SEED_BITS:
        raise Refusal(Reason("This game's cards didn't come from a seed that fits in a deal code."))
    options = {**match.setup.options, "missions": [mission.name for mission in state.sheets[0].missions]}
    return code_of(Deal(options, match.seed), solo=match.setup.players == 1)


def code_of(deal: Deal, solo: bool) -> str:
    content, options = deal.seed, deal.options
    for field in (options["adventure"] - 1, MISSION_SETS.index(options["missions"]), options["astra"] - 1):
        content = content * _FIELD + field
    kind = _TOGETHER if not solo else _SOLO_ALIKE if "shuffle" in options else _SOLO
    number = content << _CHECK_BITS | _check(content) ^ kind
    digits = "".join(_DIGITS[number // _BASE**place % _BASE] for place in reversed(range(_LENGTH)))
    return "-".join(digits[start : start + 5] for start in range(0, _LENGTH, 5))


def _content_and_kind(code: str) -> tuple[int, int]:
    digits = "".join(code.upper().split()).translate(_AS_MEANT)
    if len(digits) != _LENGTH or not set(digits) <= set(_DIGITS):
        raise BadSetup(Reason("{code} is no deal code: one has 15 letters and digits.", code=shown(code)))
    number = 0
    for digit in digits:
        number = number * _BASE + _DIGITS.index(digit)
    content, check = divmod(number, 1 << _CHECK_BITS)
    kind = check ^ _check(content)
    if kind not in (0, _SOLO, _SOLO_ALIKE, _TOGETHER):
        raise BadSetup(Reason("The deal code {code} has a typing mistake.", code=shown(code)))
    return content, kind


def is_for_several(code: str) -> bool:
    return _content_and_kind(code)[1] == _TOGETHER


def read_deal_code(code: str, players: int | None = None) -> Deal:
    """Letter case, spaces and hyphens don't matter. It is refused if that many players would get other cards."""
    content, kind = _content_and_kind(code)
    if kind in (_SOLO, _SOLO_ALIKE) and players not in (None, 1):
        raise BadSetup(Reason("This deal code is from a solo game. For the same cards, take the other players out."))
    if kind == _TOGETHER and players == 1:
        raise BadSetup(Reason("This deal code is from a game for several. For the same cards, add a player."))
    content, astra = divmod(content, _FIELD)
    content, missions = divmod(content, _FIELD)
    seed, adventure = divmod(content, _FIELD)
    options = {"adventure": adventure + 1, "missions": list(MISSION_SETS[missions]), "astra": astra + 1}
    return Deal(options | ({"shuffle": ALIKE} if kind == _SOLO_ALIKE else {}), seed)
