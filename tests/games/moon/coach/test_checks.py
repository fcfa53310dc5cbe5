"""The playouts by which a review checks its costliest decisions, and the reasons that come from them."""

from dataclasses import replace
from random import Random

import pytest

from moonbox import Match
from moonbox.games.moon.coach import review as reviewing
from moonbox.games.moon.coach.advice import tried
from moonbox.games.moon.coach.checks import Check, Ending, Pair
from moonbox.games.moon.coach.gains import gains_of
from moonbox.games.moon.coach.review import Review
from moonbox.games.moon.coach.review_picture import review_data, verdicts
from moonbox.games.moon.coach.turns import Decision, Turn
from moonbox.games.moon.puzzles.puzzle import shipped
from tests.games.moon.coach.reviewed_games import MOON, reviewed

PLAYED = Ending(result=0, points=(0,) * 7, astra=100, claimed=0, written=0, turns=30)


def check_with(gains, judged_cost=10.0, position=1):
    pairs = tuple(Pair(PLAYED._replace(result=round(gain)), PLAYED) for gain in gains)
    return Check(Decision(5, position, ("played",), ("better",), judged_cost), pairs)


@pytest.mark.parametrize("playouts", [4, 12, 100])
def test_the_range_holds_the_true_cost_about_nineteen_times_in_twenty(playouts):
    random = Random(playouts)
    ranges = [check_with(random.gauss(8, 15) for _ in range(playouts)).range for _ in range(400)]
    assert 0.92 < sum(low <= 8 <= high for low, high in ranges) / len(ranges) <= 0.99


def test_a_few_playouts_that_happen_to_agree_prove_nothing():
    assert not check_with([3] * 4).holds
    assert not check_with([90] * 3).holds
    assert check_with([3] * 100).holds


def finished(true_costs, judged_costs):
    """A review whose playouts find these costs, and the progress after each piece of work."""
    checks = [check_with([], cost, position) for position, cost in enumerate(judged_costs)]
    turn = Turn(5, 0.0, 0.0, 0.0, tuple(check.decision for check in checks))
    review, progress = reviewing.with_turns(Review(0, 1), (turn,)), []
    while due := review.due():
        check, position = due[0], due[0].decision.position
        more = check_with([true_costs[position] + (-9, 9)[len(check.pairs) % 2]]).pairs
        further = replace(check, pairs=check.pairs + more, work=check.work + 1000)
        review = replace(review, checks=tuple(further if each is check else each for each in review.checks))
        progress.append(review.progress)
    return review, progress


def test_a_decision_that_does_not_hold_up_is_dropped_and_one_that_seemed_cheaper_takes_its_place():
    review, progress = finished(true_costs=[0, 12, 9, 25, 1, 1, 50], judged_costs=[20, 14, 8, 5, 4, 3, 2])
    assert [(each.decision.position, each.cost, len(each.pairs)) for each in review.costliest()] == [
        (3, 25, 100),
        (1, 12, 100),
        (2, 9, 100),
    ]
    assert [each.decision.position for each in review.dropped()] == [0]
    assert verdicts(review) == ["Turn 5 looked costly at first, but its playouts didn't bear that out."]
    assert [decision.cost for decision in review.turns[0].decisions][1:4] == [12, 9, 25]
    assert progress == sorted(progress)
    assert progress.index(1) == len(progress) - 1


def test_long_playouts_end_at_a_fixed_amount_of_work_with_the_decisions_in_step(monkeypatch):
    monkeypatch.setattr(reviewing, "MOST_WORK", 48_000)
    review, _ = finished([30] * 6, [20] * 6)
    assert ([len(check.pairs) for check in review.checks], review.progress) == ([8] * 6, 1)


def test_no_decision_is_named_before_it_has_been_played_out():
    match, review = reviewed()
    unchecked = replace(review, checks=tuple(Check(check.decision) for check in review.checks))
    data = review_data(match, unchecked, hinted=False)
    assert (data["costliest"], data["complete"], unchecked.is_usable) == ([], False, False)
    assert data["cost"] > 0


@pytest.mark.slow
def test_playouts_are_the_same_in_pieces_and_whatever_the_games_own_seed():
    late = max(shipped().values(), key=lambda puzzle: (puzzle.options["adventure"] == 5, len(puzzle.moves)))
    position = late.position()
    whole = Check(late.decision(position)).further(position, 0, until=2)
    position.seed += 1
    first = Check(whole.decision).further(position, 0, until=2, work=1)
    assert (len(first.pairs), first.further(position, 0, until=2)) == (1, whole)
    assert len(set(whole.pairs)) > 1


def test_the_reasons_tell_where_the_playouts_part_and_nothing_that_is_only_noise():
    match = Match(MOON, 1, {"adventure": 2}, seed=1)
    take = match.legal_moves(0)[0]
    writes = tried(match, 0, [take]).legal_moves(0)
    better, played = (tried(match, 0, [take, write]).state.sheets[0] for write in (writes[0], writes[1]))
    fields, spaces = better.adventure.fields, better.layout.mask("T2 T27 T28 T29 T33")

    def pair(number):
        points = {"water": 7, "missions": 3, "plants": -4, "errors": 40 * (-1) ** number + 2}
        ending = Ending(9, tuple(points.get(field, 0) for field in fields), 100, 2 * (number < 7), 0, 30)
        other = PLAYED._replace(points=(0,) * len(fields), claimed=2 * (number < 2))
        return Pair(ending._replace(written=spaces * (number % 2)), other)

    gains = gains_of([pair(number % 10) for number in range(100)], better, played)
    assert gains.spaces == [["T27", "T28", "T29"], ["T33"]]
    assert gains.sentences(2) == [
        "It leaves room in T27 to T29 and T33: about 2 more numbers get written.",
        "Mission B is in reach: you claim it in 7 games of 10 instead of 2.",
        "Your score ends better by about 7 points in Water and 3 points in Missions.",
        "That outweighs the loss of 4 points in Plants.",
    ]
