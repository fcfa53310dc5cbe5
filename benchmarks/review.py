"""How true the coach's figures are.

    python -m benchmarks.review [--games 40] [--playouts 24]

It reviews solo games of `normal` with some slips of a beginner. For the costliest decision of each, `expert` then plays
both moves out, on cards that the review has not seen. It needs the compiled rules.
"""

import argparse
import time
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, quantiles, variance

from benchmarks.engine_timing import MOON, print_table
from moonbox import Match, bots
from moonbox.games.moon.coach.advice import position_at
from moonbox.games.moon.coach.review import begin_review, review_further
from moonbox.games.moon.coach.turns import Decision
from moonbox.processes import ProcessPool, usable_cores

SEED = 7000
SLIPS = 0.08  # The share of moves that are played at random.
RESAMPLES = 2000


@dataclass(frozen=True)
class Reviewed:
    cost: float
    unforeseen: float
    seconds: float
    first_look: float | None = None  # The network's figure for the costliest decision, if the review named one.
    said: float = 0.0
    reach: float = 0.0  # Half of its range.
    found: float = 0.0
    noise: float = 0.0  # The variance of `found`.


def played_game(number: int) -> Match:
    match = Match(MOON, 1, {"adventure": number % 8 + 1, "astra": 4}, SEED + number)
    random, bot = Random(SEED + number), bots.make("normal", number)
    while not match.is_over:
        match.play(0, random.choice(match.legal_moves(0)) if random.random() < SLIPS else bot.choose(match, 0))
    return match


def played_out(match: Match, decision: Decision, moves: tuple[str, ...], seed: int) -> int:
    """The final lead."""
    trial, expert = position_at(match, decision.position), bots.make("expert", seed)
    trial.seed, trial.manual_chance = seed, False
    for move in moves:
        trial.play(0, move)
    while not trial.is_over:
        trial.play(0, expert.choose(trial, 0))
    return trial.scores()[0]["total"] - trial.scores()[0]["astra"]


def reviewed(number: int, playouts: int) -> Reviewed:
    match = played_game(number)
    began, review = time.process_time(), begin_review(match, 0)
    while review.progress < 1:
        review = review_further(match, review)
    whole = review.cost, review.rest, time.process_time() - began
    if not review.costliest():
        return Reviewed(*whole)
    check = review.costliest()[0]
    decision, seeds = check.decision, range(number * playouts, (number + 1) * playouts)
    gains = [
        played_out(match, decision, decision.better, seed) - played_out(match, decision, decision.played, seed)
        for seed in seeds
    ]
    reach = check.cost - check.range[0]
    return Reviewed(*whole, decision.cost, check.cost, reach, fmean(gains), variance(gains) / playouts)


def error(games: list[Reviewed], figure: str) -> float:
    """The root mean square, beyond the noise of `expert`'s playouts."""
    named = [game for game in games if game.first_look is not None]
    return sqrt(max(0, fmean((getattr(game, figure) - game.found) ** 2 - game.noise for game in named)))


def figures(games: list[Reviewed]) -> dict[str, float]:
    named, cost = [game for game in games if game.first_look is not None], fmean(game.cost for game in games)
    agree = [abs(game.said - game.found) <= sqrt(game.reach**2 + 1.96**2 * game.noise) for game in named]
    return {
        "games with a decision named, %": 100 * len(named) / len(games),
        "the costliest decision, as the review says": fmean(game.said for game in named),
        "the same, as `expert` finds": fmean(game.found for game in named),
        "the error of that figure": error(games, "said"),
        "the same, had the review not checked it": error(games, "first_look"),
        "ranges that agree with `expert`'s, %": 100 * fmean(agree),
        "a game's cost": cost,
        "the unforeseen, as % of the cost": 100 * fmean(game.unforeseen for game in games) / cost,
        "the same, without its sign": 100 * fmean(abs(game.unforeseen) for game in games) / cost,
        "seconds of one core for a review": fmean(game.seconds for game in games),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--playouts", type=int, default=24, help="by `expert`, of each move")
    given = parser.parse_args()
    with ProcessPool(usable_cores()) as pool:
        games = list(pool.map(reviewed, range(given.games), [given.playouts] * given.games))
    random = Random(0)
    resampled = [figures(random.choices(games, k=len(games))) for _ in range(RESAMPLES)]
    rows = []
    for name, value in figures(games).items():
        low, *_, high = quantiles([each[name] for each in resampled], n=40)
        rows.append([name, f"{value:.1f}", f"{low:.1f} to {high:.1f}"])
    print_table(["", "measured", "95% interval"], rows)
    print(f"The longest review took {max(game.seconds for game in games):.1f} s.")


if __name__ == "__main__":
    main()
