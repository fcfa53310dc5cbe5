"""Games that are played in Python first, so that a browser test can pick a short one, or a certain moment."""

from dataclasses import dataclass
from functools import cache
from random import Random

from moonbox import Match

PAUL = "paul-and-the-moon"
UNICORN = "unicorn-glitterluck"
GRUMP = "sleeping-grump"
MOON = "welcome-to-the-moon"

SEEDS = range(150)


@dataclass(frozen=True)
class Plan:
    """A seeded game for two, and all the moves that its players make."""

    game: str
    options: dict
    seed: int
    steps: list[tuple[int, str]]

    @property
    def moves(self):
        return [move for _, move in self.steps]

    def match(self, played=0):
        """The match after that many of the moves. A negative number counts from the end, and None plays them all."""
        match = Match(self.game, 2, self.options, self.seed)
        for seat, move in self.steps[:played]:
            match.play(seat, move)
        return match

    def first(self, kind):
        """How many moves come before the first of a kind, such as `swap`."""
        return [kind_of(move) for move in self.moves].index(kind)


def kind_of(move):
    return move.partition(" ")[0]


def random_game(game, seed, **options):
    match, random, steps = Match(game, 2, options, seed), Random(seed), []
    while not match.is_over:
        seat = match.waiting_for()[0]
        steps.append((seat, random.choice(match.legal_moves(seat))))
        match.play(*steps[-1])
    return Plan(game, options, seed, steps)


@cache
def short_game(game, *kinds, **options):
    """The shortest of many random games in which each of these kinds of move is made."""
    plans = (random_game(game, seed, **options) for seed in SEEDS)
    return min(
        (plan for plan in plans if set(kinds) <= set(map(kind_of, plan.moves))), key=lambda plan: len(plan.steps)
    )
