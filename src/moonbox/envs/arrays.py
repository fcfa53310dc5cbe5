"""Observations and masks as NumPy's arrays."""

import json
from typing import Any

from cachetools import LRUCache

from moonbox.engine.game import checked_seat
from moonbox.engine.match import Match
from moonbox.envs.extra import rl_extra
from moonbox.envs.observer import Observer, observer_for

with rl_extra():
    import numpy as np
    from numpy.typing import NDArray

Observation = NDArray[np.uint8]
Mask = NDArray[np.int8]

_OBSERVERS: LRUCache[str, Observer] = LRUCache(64)  # By set-up. Making one takes far longer than using it.


def observation_of(observer: Observer, match: Match, seat: int) -> Observation:
    return np.frombuffer(bytearray(observer.observe(match, seat)), np.uint8)  # The caller may change it.


def legal_actions(match: Match, seat: int) -> list[int]:
    return match.state.moves(seat) if match.state.awaits(seat) else []


def mask_of(match: Match, actions: list[int]) -> Mask:
    mask = bytearray(len(match.state.notation.moves.names))
    for action in actions:
        mask[action] = 1
    return np.frombuffer(mask, np.int8)


def seen_by(match: Match, seat: int) -> dict[str, Any]:
    setup = match.setup
    seat = checked_seat(seat, setup.players)
    key = json.dumps([setup.game.id, setup.players, setup.options, setup.board])
    observer = _OBSERVERS[key] = _OBSERVERS.get(key) or observer_for(match)
    return {
        "observation": observation_of(observer, match, seat),
        "action_mask": mask_of(match, legal_actions(match, seat)),
    }
