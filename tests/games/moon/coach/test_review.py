"""Reviews, and `moonbox review`. No test here depends on the fitted weights' exact values."""

import json
from itertools import islice

import pytest
from librt.vecs import vec
from mypy_extensions import i64

from moonbox import Match
from moonbox.games.moon.coach import review as reviewing
from moonbox.games.moon.coach.advice import position_at
from moonbox.games.moon.coach.checks import FEWEST_PLAYOUTS
from moonbox.games.moon.coach.luck import luck_of_the_cards
from moonbox.games.moon.coach.review import Review, begin_review, review_further, with_turns
from moonbox.games.moon.coach.review_picture import ledger, review_data, review_picture
from moonbox.games.moon.coach.review_text import review_text
from moonbox.games.moon.coach.turns import judged, reviewed_turns, turns_to_review
from moonbox.games.moon.rules.cards import NUMBER_OF
from tests.games.moon.coach.reviewed_games import MOON, reviewed, ruined_game, wasteful_game


@pytest.fixture(scope="module")
def game():
    return wasteful_game(players=2)


@pytest.fixture(scope="module")
def review(game):
    return with_turns(begin_review(game, 1), tuple(reviewed_turns(game, 1)))


@pytest.fixture
def on_file(moonbox, tmp_path):
    def run(command, record, *flags):
        (file := tmp_path / "game.json").write_text(json.dumps(record))
        return moonbox(command, file, *flags)

    return run


def test_luck_and_cost_lead_from_the_start_to_the_real_result(game, review):
    assert [turn.number for turn in review.turns] == list(range(turns_to_review(game, 1)))
    assert review.result == game.scores()[1]["total"]
    *parts, result = (int(amount.replace("−", "-")) for _, amount in ledger(review, game).values())
    assert sum(parts) == result == review.result


def test_every_move_of_the_seat_is_judged_once_and_the_costliest_are_to_be_checked(game, review):
    decisions = [decision for turn in review.turns for decision in turn.decisions]
    assert [move for each in decisions for move in each.played] == [move for seat, move in game.history if seat == 1]
    costly = sorted((each for each in decisions if each.cost >= 1), key=lambda each: -each.cost)
    assert [check.decision for check in review.checks] == costly[:6] != []


def test_a_turn_is_judged_without_hindsight_and_in_pieces_as_in_one_go(game, review):
    so_far = position_at(game, review.turns[3].decisions[0].position + 1)  # In the middle of a step.
    so_far.seed += 1
    assert list(reviewed_turns(so_far, 1)) == review.turns[:3]
    assert list(islice(reviewed_turns(game, 1, first=4), 2)) == review.turns[4:6]


def test_luck_is_what_these_cards_gave_beyond_others_that_could_have_come():
    match = Match(MOON, 2, {"adventure": 5}, seed=1)
    state, undealt = match.state, match.state.deck.copy()
    undealt.unseen = [card for card in undealt.unseen if NUMBER_OF[card] == 1]
    sheet, dealt = state.sheets[0], state.deck.hand().numbers
    sheet.errors = 3  # The game ends with this turn, so nothing is estimated.
    sheet.fits = vec[i64](spaces * (number > 3) for number, spaces in enumerate(sheet.fits))
    assert max(dealt) > 3
    assert luck_of_the_cards(state, 0, undealt, hands=2) >= 5  # A System Error is spared.
    state.deck.table = [undealt.unseen[0]] * 3
    assert luck_of_the_cards(state, 0, undealt, hands=2) == 0


def test_a_solo_review_charts_both_scores_up_to_the_real_ones(on_file):
    game = wasteful_game(adventure=5)
    score, last = game.scores()[0], turns_to_review(game, 0) - 1
    review = Review(0, 2, (*islice(reviewed_turns(game, 0), 1), *reviewed_turns(game, 0, first=last)))
    assert (review.turns[-1].score, review.result) == (score["total"], score["total"] - score["astra"])
    assert review.turns[0].score > review.start > 0
    so_far = review_further(game, begin_review(game, 0))
    picture = review_picture(game, so_far, False)
    assert all(part in picture for part in ('class="astra"', "Expected now", "names a decision once"))
    assert review_text(game, so_far, False).splitlines()[1].split()[-2:] == ["ASTRA", "score"]


def test_playing_the_better_moves_costs_nothing():
    match = Match(MOON, 1, {"adventure": 8}, seed=1)
    while match.state.turn < 4:
        for move in judged(match, 0, ()).better:
            match.play(0, move)
    review = review_further(match, review_further(match, begin_review(match, 0)))
    assert (review.cost, review.costliest(), len(review.turns), review.progress) == (0, [], 4, 1)
    assert "nothing that it would have done better" in review_picture(match, review, False)


@pytest.mark.slow
@pytest.mark.parametrize("adventure", range(1, 9))
def test_the_cards_and_the_better_moves_are_drawn_in_every_adventure(adventure):
    picture = review_picture(*reviewed(adventure=adventure), False)
    parts = ("data-position", f'href="#moon-paper-{adventure}"', 'aria-label="The cards: ', "by 100 playouts")
    assert [picture.count(part) for part in parts] == [3] * 4


@pytest.mark.slow
def test_the_command_gives_the_review_stops_sharpening_in_time_and_tells_of_hints(on_file, monkeypatch):
    monkeypatch.setattr(reviewing, "ROUNDS", [(1, FEWEST_PLAYOUTS), (1, 99)])
    record = {**ruined_game().record(), "about": {"hints_used": [0]}}
    status, output, _ = on_file("review", record, "--seconds", "0", "--json")
    data = json.loads(output)
    assert (status, data["hints_used"], data["over"], data["complete"]) == (0, True, True, False)
    (worst,) = data["costliest"]
    assert 0 < worst["range"][0] < worst["cost"] < worst["range"][1]
    assert worst["playouts"] == FEWEST_PLAYOUTS
    assert "Seat 0 used hints." in on_file("replay", record)[1]
    assert json.loads(on_file("replay", {**record, "about": "free text"}, "--json")[1])["hints_used"] == []


def test_the_text_has_each_decisions_cards_moves_and_reasons():
    data, text = (form(*reviewed(), True) for form in (review_data, review_text))
    worst = data["costliest"][0]
    assert "Hints were used" in text
    assert all(words in text for words in (*worst["cards_in_words"], worst["better_in_words"], worst["reason"]))


@pytest.mark.parametrize(
    ("game_id", "flags", "cause"),
    [
        ("sleeping-grump", [], "only for Welcome to the Moon"),
        (MOON, ["--seat", "2"], "no seat 2"),
        (MOON, [], "no turn has been played"),
    ],
)
def test_what_cannot_be_reviewed_is_refused_in_one_line(on_file, game_id, flags, cause):
    status, output, error = on_file("review", Match(game_id, 2).record(), *flags)
    assert (status, output, error.count("\n")) == (1, "", 1)
    assert cause in error
