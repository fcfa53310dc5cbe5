"""What an agent plays for."""

from moonbox.engine.game import Choice
from moonbox.engine.match import Match
from moonbox.envs.observer import Observer

REWARD = Choice("reward", ("win", "score", "lead"), "win")
WIN, LOSS = 1.0, -1.0

# Some rules let players go on for ever, so an episode is cut off. No game played in earnest comes near this.
MOST_STEPS = 10_000


def earned(match: Match, observer: Observer, reward: str) -> list[float]:
    """By seat, the sum of all its rewards so far."""
    seats = range(match.setup.players)
    if reward == "score":
        return [float(observer.total(match.state, seat)) for seat in seats]
    if reward == "lead":
        return [float(observer.lead(match.state, seat)) for seat in seats]
    if not match.is_over:
        return [0.0] * len(seats)
    winners = match.winners()
    return [WIN if seat in winners else LOSS for seat in seats]


def bounds(observer: Observer, reward: str) -> tuple[float, float]:
    """Of the sum of a seat's rewards."""
    lowest, highest = observer.totals
    return {
        "win": (LOSS, WIN),
        "score": (lowest, highest),
        "lead": (min(lowest, lowest - highest), max(highest, highest - lowest)),
    }[reward]
