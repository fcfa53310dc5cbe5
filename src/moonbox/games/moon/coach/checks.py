"""Checks what a decision cost: plays both moves out to the end of the game, many times, on the same cards."""

import math
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean
from typing import NamedTuple

from moonbox.engine.bits import mask_of
from moonbox.engine.match import Match
from moonbox.games.moon.bot.networks import judge_for
from moonbox.games.moon.bot.playouts import Futures, Playouts
from moonbox.games.moon.coach.advice import moon_state
from moonbox.games.moon.coach.outlook import result_of
from moonbox.games.moon.coach.turns import Decision
from moonbox.games.moon.rules.numbered import NumberedSheet
from moonbox.games.moon.rules.state import MoonState

FEWEST_PLAYOUTS = 4  # Before a decision can be named.
_FIRST_LOOK = 8  # In choosing what to check further, the network's figure counts as so many playouts.
# A few playouts can agree by chance. So their spread is pooled with the usual one, which counts as so many.
_USUAL_PLAYOUTS = 3
_USUAL_VARIANCE = 9.0  # For each turn that is played out.


class Ending(NamedTuple):
    """How one playout ended, for the seat."""

    result: int
    points: tuple[int, ...]  # By score field.
    astra: int
    claimed: int  # Missions.
    written: int  # The spaces with a number, on a sheet that has such.
    turns: int


class Pair(NamedTuple):
    better: Ending
    played: Ending


@dataclass(frozen=True)
class Check:
    decision: Decision
    pairs: tuple[Pair, ...] = ()
    work: int = 0  # In sheets weighed.

    def _gains(self) -> list[int]:
        return [pair.better.result - pair.played.result for pair in self.pairs]

    @property
    def cost(self) -> float:
        return fmean(self._gains())

    @property
    def range(self) -> tuple[float, float]:
        """The 95% interval of the cost."""
        gains, cost = self._gains(), self.cost
        turns = fmean(max(pair.better.turns, pair.played.turns) for pair in self.pairs) - self.decision.turn
        squares = math.fsum((gain - cost) ** 2 for gain in gains) + _USUAL_PLAYOUTS * _USUAL_VARIANCE * turns
        freedom = len(gains) - 1 + _USUAL_PLAYOUTS
        reach = (1.96 + 2.7 / freedom) * math.sqrt(squares / freedom / len(gains))  # About Student's t.
        return cost - reach, cost + reach

    @property
    def holds(self) -> bool:
        return len(self.pairs) >= FEWEST_PLAYOUTS and self.range[0] > 0

    def estimate(self, playouts: int) -> float:
        """The cost, by the network and the first so many playouts together."""
        gains = self._gains()[:playouts]
        return (_FIRST_LOOK * self.decision.cost + sum(gains)) / (_FIRST_LOOK + len(gains))

    def further(self, position: Match, seat: int, until: int, work: float = math.inf, seed: str = "") -> "Check":
        """With more playouts, up to so many in all, or about so much more work. The game's own cards play no part."""
        state, playouts, pairs = moon_state(position), Playouts(judge_for, seat), list(self.pairs)
        number_of, decision = state.notation.moves.number_of, self.decision
        starts = [playouts.after(state, list(map(number_of, moves))) for moves in (decision.better, decision.played)]
        playouts.work = 0
        while len(pairs) < until and playouts.work < work:
            futures = Futures(Random(f"{seed} {decision.position} {len(pairs)}").random)
            pairs.append(Pair(*(_ending(playouts.ending(start, futures, 0), seat) for start in starts)))
        return replace(self, pairs=tuple(pairs), work=self.work + playouts.work)


def _ending(state: MoonState, seat: int) -> Ending:
    sheet = state.sheets[seat]
    numbers = list(sheet.numbers) if isinstance(sheet, NumberedSheet) else []
    written = mask_of(space for space, number in enumerate(numbers) if number >= 0)
    astra = sheet.astra_score() if sheet.level else 0
    return Ending(result_of(state, seat), tuple(sheet.points(state.sheets)), astra, sheet.claimed, written, state.turn)
