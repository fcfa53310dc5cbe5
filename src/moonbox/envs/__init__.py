"""The games as environments for reinforcement learning: import `pettingzoo`, `gymnasium` or `openspiel` from here.

All three use the class that `Game.observer()` gives. A game without one has no environments.
"""

from typing import Any

from moonbox.engine.match import Match

__all__ = ["observe"]


def observe(match: Match, seat: int) -> dict[str, Any]:
    """A seat's `observation` and `action_mask` in any match, as the environments give them."""
    from moonbox.envs.arrays import seen_by  # Games import this package, and must not need NumPy.

    return seen_by(match, seat)
