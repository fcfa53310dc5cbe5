"""Tells a few close plans apart by playing them out, and spends its work on those that can still win."""

import math
from typing import Final, final

from moonbox.games.moon.bot.playouts import Futures, Playouts
from moonbox.games.moon.bot.search import Plan
from moonbox.games.moon.rules.state import MoonState

TURNS: Final = 4  # Longer playouts find more of what was misjudged, but there is time for fewer of them.
_ROUND: Final = 6  # Futures.
_MOST_FUTURES: Final = 240  # Near the end they cost next to no work.
_FIRST_LOOK: Final = 8  # The judge's own figure counts as so many playouts ...
_USUAL_SPREAD: Final = 5.0  # ... whose results differ by about so many points.
_HOPELESS: Final = 2.2  # Standard errors behind.


@final
class Contender:
    """A plan, and its gains over the first plan in the futures that both have played."""

    def __init__(self, plan: Plan, position: MoonState, judged_gain: float) -> None:
        self.plan = plan
        self.position = position
        self.count = _FIRST_LOOK
        self.total = judged_gain * _FIRST_LOOK
        self.squares = (judged_gain * judged_gain + _USUAL_SPREAD * _USUAL_SPREAD) * _FIRST_LOOK

    def add(self, gain: float) -> None:
        self.count += 1
        self.total += gain
        self.squares += gain * gain

    def gain(self) -> float:
        return self.total / self.count

    def error(self) -> float:
        return math.sqrt(max(0.0, self.squares / self.count - self.gain() * self.gain()) / self.count)


def play_out(state: MoonState, plans: list[Plan], playouts: Playouts, futures: Futures, work: int) -> None:
    """Corrects the worth of each plan but the first, by which they are measured."""
    first = playouts.after(state, plans[0].moves)
    others = [Contender(plan, playouts.after(state, plan.moves), plan.worth - plans[0].worth) for plan in plans[1:]]
    live, future = others, 0
    while live and playouts.work < work and future < _MOST_FUTURES:
        base = playouts.worth(first.copy(), futures, future, TURNS)
        for each in live:
            each.add(playouts.worth(each.position.copy(), futures, future, TURNS) - base)
        future += 1
        if future % _ROUND == 0:
            live = _undecided(live)
    for each in others:
        each.plan.worth = plans[0].worth + each.gain()


def _undecided(live: list[Contender]) -> list[Contender]:
    best = max([0.0] + [each.gain() for each in live])
    live = [each for each in live if each.gain() + _HOPELESS * each.error() >= best]
    return [] if len(live) == 1 and live[0].gain() > _HOPELESS * live[0].error() else live
