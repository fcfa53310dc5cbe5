"""The computer players of Welcome to the Moon. A level is a fixed amount of work, so a seed repeats a game."""

from dataclasses import dataclass
from random import Random

from moonbox.engine.state import State
from moonbox.games.moon.bot.contest import play_out
from moonbox.games.moon.bot.forecast import Forecaster
from moonbox.games.moon.bot.lookahead import lookahead_adjustments, next_deals
from moonbox.games.moon.bot.networks import judge_for
from moonbox.games.moon.bot.playouts import Futures, Playouts
from moonbox.games.moon.bot.search import Plan, Planner, after, best_first
from moonbox.games.moon.bot.weights import forecaster_for
from moonbox.games.moon.rules.moves import CLAIM, ERROR, PASS
from moonbox.games.moon.rules.questions import ASK_MISSION, ASK_TAKE, ASK_WRITE
from moonbox.games.moon.rules.state import MoonState

_CLOSE = 2.0  # In points. A plan that is further behind seldom turns out best.
_HANDS = 32  # On how many deals the next turn is played.
_WORTH_PLAYING_OUT = 4.5  # In worth behind the best plan. In a close game, a point of lead is worth two or three.
_PLAYED_OUT = 4  # Plans.
_SHARE_OF_WORK = {"take": 1.0, "write": 0.6}


@dataclass(frozen=True)
class Level:
    width: int  # How many answers to a question it plays out.
    hasty: bool = False  # Whether it shortlists an action's targets once, instead of after each write.
    foresight: float = 1.0  # Below 1, points in hand count for more than they should.
    noise: float = 0.0  # By up to how many points it misjudges a combination or a space.
    noise_when_alike: float = 0.0  # Noise per turn while a rival's sheet is the same, so that equal bots part.
    lookahead_width: int = 0  # For how many of the best answers it plays the next turn too, if they are close.

    def forecaster(self, state: MoonState, seat: int) -> Forecaster:
        return forecaster_for(state, seat, foresight=self.foresight)

    def plans(self, state: MoonState, seat: int, random: Random) -> list[Plan]:
        """For each answer to the seat's question that it considers, the best way to finish the step. Best first."""
        forecaster, sheet = self.forecaster(state, seat), state.sheets[seat]
        plans = Planner(forecaster, self.hasty).plans(sheet, self.width)
        # A plan that ends the game with a loss is the last resort, however far behind the others are.
        plans = best_first([plan for plan in plans if not forecaster.loses(plan.sheet)] or plans)
        if sheet.asks[-1] not in (ASK_TAKE, ASK_WRITE):
            is_free = sheet.asks[-1].name not in ("planning", "mission", *forecaster.features.costly_actions)
            return [plan for plan in plans if plan.moves[0] != PASS or not is_free] or plans
        noise = self.noise
        if self.noise_when_alike and any(rival.marks() == sheet.marks() for rival in forecaster.rivals):
            noise = self.noise_when_alike * state.turn
        if noise:
            return _one_for_each_answer(_with_noise(plans, noise, random))
        return self._looked_ahead(_one_for_each_answer(plans), state, seat, random)

    def _looked_ahead(self, plans: list[Plan], state: MoonState, seat: int, random: Random) -> list[Plan]:
        close = [plan for plan in plans[: self.lookahead_width] if plan.worth > plans[0].worth - _CLOSE]
        if len(close) < 2:
            return plans
        ahead, hands = forecaster_for(state, seat, ahead=True), next_deals(state.deck, _HANDS, random.random)
        changes = lookahead_adjustments(ahead, [plan.sheet for plan in close], [plan.worth for plan in close], hands)
        for plan, change in zip(close, changes, strict=True):
            plan.worth += change
        return best_first(close) + plans[len(close) :]

    def __call__(self, state: State, seat: int, random: Random) -> int:
        assert isinstance(state, MoonState)
        move = self.plain_move(state, seat)
        return self.plans(state, seat, random)[0].moves[0] if move is None else move

    def plain_move(self, state: MoonState, seat: int) -> int | None:
        """The move, if it needs no search."""
        sheet = state.sheets[seat]
        if len(sheet.offered) == 1:
            return sheet.offered[0]
        if sheet.asks[-1] is ASK_MISSION:
            claim = sheet.offered[0]
            return claim if forecaster_for(state, seat).wants_mission(sheet, claim - CLAIM) else PASS
        return None

    def values(self, state: State, seat: int, random: Random) -> dict[int, float]:
        """The worth of each move that it weighs, with the one that it would play first."""
        assert isinstance(state, MoonState)
        move = self.plain_move(state, seat)
        if move is None:
            return {plan.moves[0]: plan.worth for plan in self.plans(state, seat, random)}
        return {move: Planner(self.forecaster(state, seat)).best(after(state.sheets[seat], move)).worth}


@dataclass(frozen=True)
class NetworkLevel(Level):
    """It judges sheets with the network, and plays its best few plans out."""

    work: int = 0  # The sheets that its playouts weigh for a choice of combination. Other choices get less.

    def forecaster(self, state: MoonState, seat: int) -> Forecaster:
        return judge_for(state, seat)

    def plans(self, state: MoonState, seat: int, random: Random) -> list[Plan]:
        plans = super().plans(state, seat, random)
        # Plans of the very same worth lead to the same sheet, as with two cards of one action.
        by_worth = {plan.worth: plan for plan in reversed(plans) if plan.worth > plans[0].worth - _WORTH_PLAYING_OUT}
        close = best_first(list(by_worth.values()))[:_PLAYED_OUT]
        if len(close) < 2 or not self.work:
            return plans
        alike = [(plan, by_worth[plan.worth]) for plan in plans if plan.worth in by_worth]
        work = round(self.work * _SHARE_OF_WORK.get(state.sheets[seat].asks[-1].name, 0.3))
        play_out(state, close, Playouts(judge_for, seat), Futures(random.random), work)
        for plan, same in alike:
            plan.worth = same.worth
        return best_first(plans)


def _one_for_each_answer(plans: list[Plan]) -> list[Plan]:
    by_answer: dict[int, Plan] = {}
    for plan in plans:
        by_answer.setdefault(plan.moves[0], plan)
    return list(by_answer.values())


def _with_noise(plans: list[Plan], noise: float, random: Random) -> list[Plan]:
    """Noise never makes a bot take a System Error or end the game."""
    everyday = [plan for plan in plans if plan.moves[0] != ERROR and not plan.sheet.ending()]
    if plans[0] not in everyday:
        return plans
    for plan in everyday:
        plan.worth += noise * (2 * random.random() - 1)
    return best_first(everyday)


POLICIES = {
    "easy": Level(width=4, hasty=True, foresight=0.4, noise=20.0),
    "normal": Level(width=2, hasty=True, foresight=0.85, noise=9.0),
    "expert": Level(width=3, noise_when_alike=1.5, lookahead_width=3),
    "master": NetworkLevel(width=4, work=20_000),
}
