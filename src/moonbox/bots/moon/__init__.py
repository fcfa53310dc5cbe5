"""The computer players of Welcome to the Moon. A level is a fixed amount of work, so a seed repeats a game."""

from dataclasses import dataclass
from random import Random

from moonbox.bots.moon.lookahead import looked_ahead
from moonbox.bots.moon.search import Plan, best_first
from moonbox.bots.moon.weights import planner_for
from moonbox.engine.state import State
from moonbox.games.moon.adventures.dome import Dome
from moonbox.games.moon.adventures.journey import Journey
from moonbox.games.moon.adventures.virus import Virus
from moonbox.games.moon.moves import CLAIM, PASS
from moonbox.games.moon.questions import ASK_MISSION, ASK_TAKE, ASK_WRITE
from moonbox.games.moon.sheet import Sheet
from moonbox.games.moon.state import MoonState

# Besides planning, only these can do harm. No other is skipped, whatever the estimate says.
_COSTLY_ACTIONS: dict[type[Sheet], tuple[str, ...]] = {
    Journey: ("energy",),
    Dome: ("astronaut",),
    Virus: ("plant", "water"),
}


@dataclass(frozen=True)
class Level:
    width: int  # How many answers to a question it plays out.
    foresight: float = 1.0  # Below 1, points in hand count for more than they should.
    doubt: float = 0.0  # By up to how many points it misjudges a combination or a space.
    doubt_among_rivals: float = 0.0  # Without any doubt, equal bots on equal cards would fill equal sheets.
    hands: int = 0  # With how many of the next turn's possible cards it tries the best combinations.

    def plans(self, state: MoonState, seat: int, random: Random) -> list[Plan]:
        """The ways to finish the step that it considers, best first."""
        planner, sheet = planner_for(state, seat, self.foresight), state.sheets[seat]
        plans = planner.plans(sheet, self.width)
        if sheet.asks[-1] not in (ASK_TAKE, ASK_WRITE):
            is_free = sheet.asks[-1].name not in ("planning", "mission", *_COSTLY_ACTIONS.get(type(sheet), ()))
            return best_first([plan for plan in plans if plan.moves[0] != PASS or not is_free])
        doubt = max(self.doubt, self.doubt_among_rivals) if state.players > 1 else self.doubt
        for plan in plans:
            plan.worth += doubt * (2 * random.random() - 1)
        plans = best_first(plans)
        if not self.hands or sheet.asks[-1] is not ASK_TAKE:
            return plans
        best_by_take: dict[int, Plan] = {}
        for plan in plans:
            best_by_take.setdefault(plan.moves[0], plan)
        return looked_ahead(planner, list(best_by_take.values()), state.deck, self.hands, random.random)

    def __call__(self, state: State, seat: int, random: Random) -> int:
        assert isinstance(state, MoonState)
        sheet = state.sheets[seat]
        if len(sheet.offered) == 1:
            return sheet.offered[0]
        if sheet.asks[-1] is ASK_MISSION:
            claim = sheet.offered[0]
            return claim if planner_for(state, seat).wants_mission(sheet, claim - CLAIM) else PASS
        return self.plans(state, seat, random)[0].moves[0]


POLICIES = {
    "easy": Level(width=3, foresight=0.7, doubt=8.0),
    "normal": Level(width=2, doubt=4.0),
    "expert": Level(width=2, doubt_among_rivals=0.6, hands=4),
}
