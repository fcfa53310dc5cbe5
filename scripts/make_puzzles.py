"""Makes the puzzles that come with moonbox, or checks them on fresh playouts.

    python -m scripts.make_puzzles [--check]

A puzzle is a position from a solo game of `normal`. One idea must be clearly ahead of all others, the turn that brings
the most points at once must miss it, and playouts must bear out both. It needs the compiled rules.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from random import Random

from moonbox import Match, bots
from moonbox.games.moon import GAME
from moonbox.games.moon.adventures import ADVENTURES
from moonbox.games.moon.bot import Level
from moonbox.games.moon.bot.search import Plan, Planner, best_first
from moonbox.games.moon.coach.advice import moon_state
from moonbox.games.moon.coach.checks import Check
from moonbox.games.moon.coach.outlook import Outlook
from moonbox.games.moon.coach.turns import Decision
from moonbox.games.moon.puzzles.puzzle import ABOUT_AS_GOOD, Puzzle, shipped
from moonbox.games.moon.rules.questions import ASK_TAKE
from moonbox.processes import ProcessPool, usable_cores

FILE = Path(__file__).parent.parent / "src/moonbox/games/moon/puzzles/shipped.json"
FOR_EACH_ADVENTURE = 13
TURNS = range(10, 31)
CLEARLY_AHEAD = 3.0  # Points, by the network.
SMALLEST_COST = 5.0  # Of the tempting turn: by the network, and at the low end of the playouts' range.
PLAYOUTS = 100
FRESH_PLAYOUTS = 300  # With fewer, one of a hundred sound puzzles fails by luck.
GREEDY = Level(width=4, foresight=0.3)


def idea_of(plan: Plan) -> tuple[int, int]:
    return plan.sheet.space, plan.sheet.action


def checked(match: Match, better: Plan, other: Plan, at_least: float) -> Check | None:
    """It gives up early on one that has no chance."""
    state = moon_state(match)
    better_moves, other_moves = (tuple(state.notation.moves.names_of(plan.moves)) for plan in (better, other))
    check = Check(Decision(state.turn, len(match.history), other_moves, better_moves, 0.0))
    for playouts in (PLAYOUTS // 5, PLAYOUTS):
        check = check.further(match, 0, playouts, seed="making")
        if check.cost < at_least + 1:
            return None
    return check if check.range[0] > at_least else None


def puzzle_in(match: Match) -> Puzzle | None:
    state = moon_state(match)
    outlook = Outlook(state, 0)
    best, *others = best_first(Planner(outlook.judge).plans(state.sheets[0], 4))
    tempting = GREEDY.plans(state, 0, Random(0))[0]
    second = next((plan for plan in others if idea_of(plan) != idea_of(best)), None)
    if second is None or idea_of(tempting) == idea_of(best):
        return None
    behind = [outlook.result(best.sheet) - outlook.result(plan.sheet) for plan in (second, tempting)]
    if behind[0] < CLEARLY_AHEAD or behind[1] < SMALLEST_COST:
        return None
    check = checked(match, best, tempting, SMALLEST_COST - ABOUT_AS_GOOD)
    if check is None or not (second.moves == tempting.moves or checked(match, best, second, 0.5)):
        return None
    # Of many candidates, some pass by luck. So the puzzle must pass again on other cards, and its figures are those.
    check = Check(check.decision).further(match, 0, PLAYOUTS, seed="confirming")
    if check.range[0] <= SMALLEST_COST - ABOUT_AS_GOOD:
        return None
    puzzle = Puzzle.of(match, 0, check)
    return puzzle if puzzle.gains.sentences(state.sheets[0].adventure.number) else None


def found_in(adventure: int) -> Iterator[Puzzle]:
    """At most one from each game."""
    for seed in count(90_000):
        match = Match(GAME.id, 1, {"adventure": adventure, "astra": 3 + seed % 4}, seed)
        state, bot, first = moon_state(match), bots.make("normal", seed), Random(seed).choice(TURNS)
        while not match.is_over and state.turn < TURNS.stop:
            if state.turn >= first and state.sheets[0].asks[-1] is ASK_TAKE and (puzzle := puzzle_in(match)):
                yield puzzle
                break
            match.play(0, bot.choose(match, 0))


def made(adventure: int) -> list[Puzzle]:
    """The clearest first."""
    return sorted(islice(found_in(adventure), FOR_EACH_ADVENTURE), key=lambda puzzle: -puzzle.cost)


def fresh_check(puzzle: Puzzle, playouts: int = FRESH_PLAYOUTS) -> Check:
    position = puzzle.position()
    return Check(puzzle.decision(position)).further(position, puzzle.seat, playouts, seed="fresh")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--check", action="store_true", help="play the shipped ones out again, on other cards")
    with ProcessPool(usable_cores()) as pool:
        if not parser.parse_args().check:
            in_turn = [puzzle for rank in zip(*pool.map(made, ADVENTURES), strict=True) for puzzle in rank]
            FILE.write_text("[\n" + ",\n".join(puzzle.model_dump_json() for puzzle in in_turn) + "\n]\n", "utf-8")
            return
        checks = dict(zip(shipped(), pool.map(fresh_check, shipped().values()), strict=True))
    failed = [puzzle_id for puzzle_id, check in checks.items() if not check.holds]
    costs = sorted(check.cost for check in checks.values())
    print(f"{len(checks) - len(failed)} of {len(checks)} hold up. They gain {costs[0]:.1f} to {costs[-1]:.1f} points.")
    sys.exit(f"These don't: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
