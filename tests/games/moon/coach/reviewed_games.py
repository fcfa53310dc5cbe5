"""Short finished games for the coach's tests, which need no computer player."""

from dataclasses import replace
from functools import cache
from random import Random

from moonbox import Match
from moonbox.games.moon.coach.checks import Ending, Pair
from moonbox.games.moon.coach.review import begin_review, with_turns
from moonbox.games.moon.coach.turns import reviewed_turns

MOON = "welcome-to-the-moon"


def wasteful_game(players=1, adventure=2, seed=18):
    """High numbers go first in their row and low ones last, so that errors end the game within a few turns."""
    match, random = Match(MOON, players, {"adventure": adventure}, seed), Random(seed)
    while not match.is_over:
        seat = match.waiting_for()[0]
        moves = match.legal_moves(seat)
        match.play(seat, wasteful_move(moves, random.choice))
    return match


def wasteful_move(moves, choose=min):
    if moves[0].startswith("write"):
        return moves[0] if int(moves[0].split()[1]) > 7 else moves[-1]
    return moves[-1] if moves[-1] in ("error", "pass") else choose(moves)


def ruined_game():
    """Its worst decision is so bad that the first few playouts bear that out, and they are quick."""
    return wasteful_game()


@cache
def reviewed(players=1, adventure=2, seat=0):
    """A wasteful game and its whole review. For speed, the playouts end as the test says, and are not played."""
    match = wasteful_game(players, adventure)
    review = with_turns(begin_review(match, seat), tuple(reviewed_turns(match, seat, hands=1)))
    fields = len(match.state.sheets[seat].adventure.fields)
    played = Ending(0, (0,) * fields, astra=100, claimed=0, written=0, turns=34)
    better = Ending(20, (*(14, 9, *[0] * fields)[: fields - 1], -6), 97, claimed=2, written=2**20 - 1, turns=35)
    pairs = (Pair(better, played), Pair(better._replace(result=24), played)) * 50
    checks = [replace(check, pairs=pairs) for check in review.checks]
    return match, replace(review, checks=tuple(checks))
