"""Plays a batch of a job's games. Each game's draws come from the seed and its number alone, whoever plays it."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from time import perf_counter

from moonbox.analysis.simulation.job import Job
from moonbox.analysis.simulation.tally import Tally
from moonbox.bots.bot import Policy, policy_for
from moonbox.bots.own_bots import OwnPlayer, running_user_code
from moonbox.engine.match import Match
from moonbox.engine.playout import play_out
from moonbox.engine.state import CHANCE, NOBODY, State

Played = Iterator[tuple[State, int]]  # Each game's last state, and its number of moves.


def play_batch(job: Job, numbers: range) -> tuple[Tally, float]:
    """The tally of the deals with these numbers, and the seconds that they took."""
    began, tally, game = perf_counter(), Tally(), job.setup().game
    if job.own_bots():
        with running_user_code(job.folder):
            tally.count(game, _with_own_bots(job, numbers), job.seatings())
    else:
        tally.count(game, _with_levels(job, numbers), job.seatings())
    return tally, perf_counter() - began


def _stream(job: Job, number: int, user: object) -> Random:
    return Random(f"{job.seed} {number} {user}")


def _with_levels(job: Job, numbers: range) -> Played:
    start = job.setup().start()
    seatings = [[policy_for(job.game, job.bots[bot]) for bot in seating] for seating in job.seatings()]
    all_random = set(job.bots) == {"random"}
    for number in numbers:
        for policies in seatings:
            state = start.copy()
            if all_random:
                yield state, play_out(state, _stream(job, number, "all").random)
            else:
                yield state, _play(job, number, state, policies, state.apply)


def _with_own_bots(job: Job, numbers: range) -> Played:
    start = Match(job.game, job.players, job.options, seed=0, manual_chance=True, board=job.board)
    own = job.own_bots()
    for number in numbers:
        for seating in job.seatings():
            random.seed(f"{job.seed} {number} guests")
            match = start.copy()
            policies = [
                _following(match, own[bot].for_game(number)) if bot in own else policy_for(job.game, job.bots[bot])
                for bot in seating
            ]
            yield match.state, _play(job, number, match.state, policies, partial(_apply_by_name, match))


def _following(match: Match, player: OwnPlayer) -> Policy:
    return lambda _state, seat, stream: player.move(match, seat, stream)


def _apply_by_name(match: Match, actor: int, move: int) -> None:
    """Through the match, so that it has the history."""
    if actor == CHANCE:
        match.play("chance", match.state.notation.outcomes.names[move])
    else:
        match.play(actor, match.state.notation.moves.names[move])


def _play(job: Job, number: int, state: State, policies: Sequence[Policy], apply: Callable[[int, int], None]) -> int:
    # Separate streams, so that how much one bot draws changes neither the dice nor another bot.
    chance = _stream(job, number, "chance").random
    streams = [_stream(job, number, seat) for seat in range(job.players)]
    moves = 0
    while (actor := state.actor()) != NOBODY:
        apply(actor, state.draw(chance()) if actor == CHANCE else policies[actor](state, actor, streams[actor]))
        moves += 1
    return moves
