"""A review, worked out a piece at a time: first a look at every turn, and then playouts of the costliest decisions."""

from dataclasses import dataclass, replace
from itertools import islice, pairwise

from moonbox.engine.match import Match
from moonbox.games.moon.coach.advice import position_at
from moonbox.games.moon.coach.checks import FEWEST_PLAYOUTS, Check
from moonbox.games.moon.coach.turns import Turn, reviewed_turns, turns_to_review

COSTLIEST = 3
SMALLEST_COST = 1.0  # Points. A decision that seems to have cost less is not checked.
# In each round, so many of the decisions that seem costliest get up to so many playouts.
ROUNDS = ((6, FEWEST_PLAYOUTS), (6, 12), (5, 24), (4, 48), (COSTLIEST, 100))
MOST_WORK = 1_200_000  # Sheets weighed, which bounds the time where playouts are long or have many players.
_TURNS_IN_A_PIECE = 2
_WORK_IN_A_PIECE = 5000
_FIRST_LOOKS_SHARE = 0.15  # Of the time.


@dataclass(frozen=True)
class Review:
    """A result is the seat's total, less ASTRA's in a solo game. `start + luck - cost + rest` is `result`."""

    seat: int
    turns_in_all: int
    judged: tuple[Turn, ...] = ()  # As the first look saw them.
    checks: tuple[Check, ...] = ()

    @property
    def turns(self) -> list[Turn]:
        """With the costs that the playouts found."""
        costs = {check.decision.position: max(0.0, check.estimate(len(check.pairs))) for check in self.checks}
        costs |= {check.decision.position: check.cost for check in self.costliest()}
        return [
            replace(turn, decisions=tuple(replace(it, cost=costs.get(it.position, it.cost)) for it in turn.decisions))
            for turn in self.judged
        ]

    @property
    def start(self) -> float:
        return self.judged[0].expected + self.judged[0].cost

    @property
    def result(self) -> float:
        return self.judged[-1].expected

    @property
    def cost(self) -> float:
        return sum(turn.cost for turn in self.turns)

    @property
    def luck(self) -> float:
        return sum(turn.luck for turn in self.judged)

    @property
    def rest(self) -> float:
        """What rivals and effect cards did, and what the coach had misjudged."""
        return self.result - self.start - self.luck + self.cost

    def costliest(self) -> list[Check]:
        """Of the decisions whose cost has held up, those that surely cost most."""
        held = sorted((check for check in self.checks if check.holds), key=lambda check: -check.range[0])
        return sorted(held[:COSTLIEST], key=lambda check: -check.cost)

    def dropped(self) -> list[Check]:
        """Those that the first look would have named, and whose cost has not held up."""
        return [check for check in self.checks[:COSTLIEST] if not check.holds] if self.progress == 1 else []

    @property
    def is_usable(self) -> bool:
        """Whether every turn is judged, and the decisions that seemed costliest have had their first playouts."""
        is_checked = all(len(check.pairs) >= FEWEST_PLAYOUTS for check in self.checks[:COSTLIEST])
        return len(self.judged) == self.turns_in_all and is_checked

    @property
    def progress(self) -> float:
        """It is 1 when there is no more to do."""
        if len(self.judged) < self.turns_in_all:
            return _FIRST_LOOKS_SHARE * len(self.judged) / self.turns_in_all
        if self.due() is None:
            return 1.0
        rounds = pairwise([(0, 0), *ROUNDS])
        planned = sum(min(checked, len(self.checks)) * (until - had) for (_, had), (checked, until) in rounds)
        done = max(sum(len(check.pairs) for check in self.checks) / planned, self._work() / MOST_WORK)
        return _FIRST_LOOKS_SHARE + (1 - _FIRST_LOOKS_SHARE) * min(done, 0.99)

    def _work(self) -> int:
        return sum(check.work for check in self.checks)

    def due(self) -> tuple[Check, int] | None:
        """The check that gets the next playouts, and up to how many."""
        if self._work() >= MOST_WORK and self.is_usable:
            return None
        live, had = list(self.checks), 0
        for checked, until in ROUNDS:
            ranked = sorted(zip([-check.estimate(had) for check in live], range(len(live)), strict=True))
            live = [live[at] for _, at in ranked[:checked]]
            if behind := [check for check in live if len(check.pairs) < until]:
                # The first round goes one by one, to name a decision early. Later ones keep in step.
                return min(behind, key=lambda check: len(check.pairs) if had else 0), until
            had = until
        return None


def begin_review(match: Match, seat: int) -> Review:
    return Review(seat, turns_to_review(match, seat))


def review_further(match: Match, review: Review) -> Review:
    """After one more piece of work."""
    if len(review.judged) < review.turns_in_all:
        more = islice(reviewed_turns(match, review.seat, len(review.judged)), _TURNS_IN_A_PIECE)
        return with_turns(review, (*review.judged, *more))
    if (due := review.due()) is None:
        return review
    check, until = due
    further = check.further(position_at(match, check.decision.position), review.seat, until, _WORK_IN_A_PIECE)
    return replace(review, checks=tuple(further if each is check else each for each in review.checks))


def with_turns(review: Review, turns: tuple[Turn, ...]) -> Review:
    """Once all are there, it picks the decisions to check."""
    costly = [each for turn in turns for each in turn.decisions if each.cost >= SMALLEST_COST]
    picked = sorted(costly, key=lambda each: -each.cost)[: ROUNDS[0][0]] if len(turns) == review.turns_in_all else []
    return replace(review, judged=turns, checks=tuple(map(Check, picked)))
