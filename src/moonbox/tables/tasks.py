"""What a thinker's worker is asked to do. It imports this module, so this imports nothing of the app."""

from collections.abc import Sequence

from moonbox import bots
from moonbox.engine.match import Match
from moonbox.tables.coach import Advice, Review, coach_of


def turn_of_bot(match: Match, seat: int, level: str) -> list[str]:
    """One move, or in a game with drafts all that the seat does in this step."""
    bot, trial = bots.make(level, seed=match.seed), match.draft(seat)
    moves = []
    while True:
        moves.append(bot.choose(match, seat))
        match.play(seat, moves[-1])
        if trial is None:
            return moves
        trial.play(seat, moves[-1])
        if not trial.legal_moves(seat):
            return moves


def best_line(match: Match, seat: int, draft: Sequence[str]) -> Sequence[Advice]:
    return coach_of(match).best_line(match, seat, draft)


def review_further(match: Match, review: Review) -> Review:
    return coach_of(match).review_further(match, review)
