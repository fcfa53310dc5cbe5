"""What a seat may know of a match, as numbers. All three libraries use a game's one subclass."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any, ClassVar

from moonbox.engine import registry
from moonbox.engine.errors import BadSetup, Reason, listed
from moonbox.engine.game import Game
from moonbox.engine.match import Actor, Match
from moonbox.engine.state import State


class Observer(ABC):
    """Made for one set-up. Build it by listing what may be seen, never by deleting secrets."""

    # Options that make a game of their own, by the name that they get in Gymnasium's ids.
    variants: ClassVar[Mapping[str, Mapping[str, Any]]] = {}
    is_simultaneous: ClassVar[bool] = False

    @abstractmethod
    def __init__(self, state: State) -> None:
        """Takes a state of the set-up, and calls `declare`."""

    def declare(self, highs: Mapping[str, Sequence[int]], totals: tuple[int, int], has_secrets: bool = False) -> None:
        """`highs` has the fields in their order, with the greatest value of each entry."""
        self.highs = [max(high, 1) for field in highs.values() for high in field]  # Safe to divide by.
        ends = accumulate(len(field) for field in highs.values())
        self.fields = {name: slice(end - len(highs[name]), end) for name, end in zip(highs, ends, strict=True)}
        self.totals = totals  # No seat's total is ever outside these.
        self.has_secrets = has_secrets

    @abstractmethod
    def observe(self, match: Match, seat: int) -> bytes:
        """The row of numbers, in the order of `fields`."""

    def total(self, state: State, seat: int) -> int:
        """The seat's total, as far as it can know it."""
        return state.scores()[seat]["total"]

    def lead(self, state: State, seat: int) -> int:
        """Its total less its strongest opponent's, as far as it can know them."""
        totals = [score["total"] for score in state.scores()]
        return totals.pop(seat) - max(totals, default=0)

    def public_history(self, match: Match) -> Sequence[tuple[Actor, str]]:
        """The match's history, move for move, as the table saw it."""
        return match.history

    def hidden_step(self, state: State) -> object | None:
        """While seats move unseen by each other: an object that stays the same until their moves are revealed."""
        return None


def observed_games() -> list[Game]:
    """The games that have environments."""
    return [game for game in registry.games() if game.observer() is not None]


def observer_class(game: Game) -> type[Observer]:
    found = game.observer()
    if found is None:
        others = listed(other.id for other in observed_games())
        why = Reason("{game} has no observation, and so no environment. These have: {ids}.", game=game.id, ids=others)
        raise BadSetup(why)
    return found


def observer_for(match: Match) -> Observer:
    return observer_class(match.setup.game)(match.state)
