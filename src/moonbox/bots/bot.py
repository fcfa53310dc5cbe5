"""The face of all computer players. What a level does in a game is in that game's folder."""

from collections.abc import Callable
from random import Random

from moonbox.engine import registry
from moonbox.engine.errors import BadSetup, IllegalMove, Reason, listed, shown
from moonbox.engine.game import Game
from moonbox.engine.match import Match
from moonbox.engine.notation import normalized
from moonbox.engine.seeding import checked_seed
from moonbox.engine.state import State

LEVELS = ("random", "easy", "normal", "expert", "master")

# Gives a legal move of an awaited seat, from what that seat may know. It leaves the state as it is.
Policy = Callable[[State, int, Random], int]
# Gives the worth of each move that the policy of its level weighs, with the move that this would play first.
Valuer = Callable[[State, int, Random], dict[int, float]]


def at_random(state: State, seat: int, random: Random) -> int:
    moves = state.moves(seat)
    return moves[int(random.random() * len(moves))]


def checked_level(level: object) -> str:
    if isinstance(level, str) and normalized(level) in LEVELS:
        return normalized(level)
    raise BadSetup(
        Reason("There is no level {level}. The levels are: {allowed}.", level=shown(level), allowed=listed(LEVELS))
    )


def policy_for(game_id: str, level: str) -> Policy:
    """In a game with no `master`, its `expert` stands in."""
    if level == "random":
        return at_random
    game = registry.find(game_id)
    return game.policies()[level if level in game.levels else "expert"]


class Bot:
    """A computer player. It keeps no memory, so one can play any seat of any match, and be made anew at any time."""

    def __init__(self, level: str, seed: int | None = None) -> None:
        self.level = checked_level(level)
        self.seed = checked_seed(seed)

    def choose(self, match: Match, seat: int) -> str:
        """The name of the move that it would play for an awaited seat."""
        random = self.stream(match, seat)
        move = policy_for(match.setup.game.id, self.level)(match.state, int(seat), random)
        return match.state.notation.moves.names[move]

    def values(self, match: Match, seat: int) -> dict[str, float]:
        """The worth in points of each legal move that it weighs. The first is the best, which it would play."""
        game = match.setup.game
        if self.level not in game.valuers():
            raise BadSetup(_no_values(game, self.level))
        random = self.stream(match, seat)
        values = game.valuers()[self.level](match.state, int(seat), random)
        return {match.state.notation.moves.names[move]: worth for move, worth in values.items()}

    def stream(self, match: Match, seat: int) -> Random:
        """One for each seat and decision. Rivals' moves are not counted, since they may be secret."""
        if not match.legal_moves(seat) or match.waiting_for() == ["chance"]:
            raise IllegalMove(Reason("Seat {seat} has no move to choose now.", seat=shown(seat)))
        decision = sum(actor in (seat, "chance") for actor, _ in match.history)
        return Random(f"{self.seed} {seat} {decision}")

    def __repr__(self) -> str:
        return f"<Bot {self.level}>"


def _no_values(game: Game, level: str) -> Reason:
    if not game.valuers():
        return Reason("No computer player of {game} gives values for its moves.", game=game.id)
    return Reason(
        "{level} gives no values for its moves. These do: {allowed}.", level=level, allowed=listed(game.valuers())
    )
