"""The coach's lines and their reasons. No test here depends on the fitted weights' values."""

import re
from random import Random

import pytest

from moonbox import Match, bots
from moonbox.games.moon.coach.advice import Choice, best_line, tried
from moonbox.games.moon.coach.hints import hint_for
from moonbox.games.moon.coach.outlook import Outlook
from moonbox.games.moon.rules.cards import ACTIONS, SOLO_COMBINATIONS, Hand

MOON = "welcome-to-the-moon"


def offered(adventure, numbers, actions, written=None, astra=3):
    """A solo game with these three cards, on a sheet that has these numbers."""
    match = Match(MOON, 1, {"adventure": adventure, "astra": astra, "missions": "A1,B1,C1"}, seed=1)
    sheet, deck = match.state.sheets[0], match.state.deck
    for space, number in (written or {}).items():
        sheet.put_number(sheet.layout.names.index(space), number)
    outcomes = match.state.notation.outcomes
    deck.table = [
        outcomes.number_of(f"card {number} {action}") for number, action in zip(numbers, actions, strict=True)
    ]
    assert min(deck.table) >= 0
    sheet.asks = []
    sheet.offer(Hand(numbers, [ACTIONS.index(action) for action in actions], SOLO_COMBINATIONS))
    sheet.settle()
    return match


def words(match, moves, drafted=0):
    return hint_for(match, 0, moves[:drafted], tuple(map(Choice, moves[drafted:]))).reason


def test_a_hint_tells_the_room_that_is_kept_and_the_points():
    match = offered(2, [7, 6, 1], ["robot", "water", "robot"], {"T9": 3, "T15": 12})
    line = ["take 1 2", "write 7 T11", "use"]
    assert words(match, line) == (
        "Take the 7 with Water, and write it in T11. "
        "That keeps room for 4 to 6 in 1 space, and for 8 to 11 in 3 spaces. You gain 6 points for Water."
    )
    assert words(match, line, 2) == "Circle the tank. You gain 6 points for Water. Mission C gets to 1 of 6 tanks."
    assert words(match, line, 3).startswith("Nothing is left to choose.")


def test_a_hint_counts_no_more_spaces_than_there_are_numbers_for_them():
    match = offered(4, [14, 5, 8], ["plant", "robot", "water"], {"A8": 2})
    assert "for 3 to 13 in 1 space, and for 15 in 1 space." in words(match, ["take 1 2", "write 14 A10", "pass"])


def test_a_hint_tells_of_a_tight_space_and_of_astras_card():
    match = offered(4, [7, 5, 8], ["plant", "robot", "water"], {"A4": 5, "A6": 9})
    assert words(match, ["take 1 2", "write 7 A5", "pass"]).endswith(
        "Only 6 to 8 could fill that space. ASTRA is left the cheapest card, +2."
    )


def test_a_hint_tells_what_a_skipped_action_would_cost_and_nothing_that_happens_anyway():
    match = offered(4, [7, 6, 8], ["plant", "planning", "robot"], {"A5": 7, "B5": 7})
    assert "It would cost you 3 points now." in words(match, ["take 1 2", "write 7 C5", "pass"], 2)
    line = ["take 1 3", "write 7 C5", "use water"]
    assert "You fill 1 column" in words(match, line)
    assert words(match, line, 2).endswith("Water factory is then 2 symbols from complete.")


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("adventure", range(1, 9))
def test_every_move_of_a_random_game_can_be_put_into_words_and_the_room_is_real(adventure, players):
    match, random, rooms = Match(MOON, players, {"adventure": adventure}, seed=adventure), Random(adventure), 0
    while not match.is_over:
        seat, moves = match.waiting_for()[0], []
        trial = tried(match, seat)
        while legal := trial.legal_moves(seat):
            moves.append(random.choice(legal))
            trial.play(seat, moves[-1])
        for drafted in range(len(moves)):
            reason = hint_for(match, seat, moves[:drafted], tuple(map(Choice, moves[drafted:]))).reason
            assert re.fullmatch(r"([A-Z\d][^{}.!]+[.!] ?){2,5}", reason)
            for low, high in re.findall(r"for (\d+) to (\d+) in", reason):
                sheet, rooms = trial.state.sheets[seat], rooms + 1
                assert all(sheet.fits[number] & sheet.empty for number in range(int(low), int(high) + 1))
        for move in moves:
            match.play(seat, move)
    assert rooms or adventure == 8


@pytest.mark.parametrize("adventure", range(1, 9))
def test_the_line_is_whole_follows_a_draft_and_ignores_a_rivals_secret_move(adventure):
    match = Match(MOON, 2, {"adventure": adventure}, seed=2)
    while match.state.turn < 4:
        seat = match.waiting_for()[0]
        match.play(seat, match.legal_moves(seat)[0])
    line = best_line(match, 1)
    moves = [choice.move for choice in line]
    hint = hint_for(match, 1, (), line)
    assert tried(match, 1, moves).legal_moves(1) == []
    assert best_line(match, 1, moves[:1]) == line[1:]
    while 0 in match.waiting_for():
        match.play(0, match.legal_moves(0)[0])
    assert hint_for(match, 1, (), best_line(match, 1)) == hint


def test_an_action_that_can_do_no_harm_is_never_skipped():
    match = offered(3, [7, 6, 1], ["plant", "astronaut", "robot"])
    assert best_line(match, 0, ["take 1 2", "write 7 C3"]) == (Choice("use"),)


def test_a_game_that_ends_is_expected_to_end_as_it_stands():
    state = offered(2, [7, 6, 1], ["plant", "water", "robot"]).state
    state.sheets[0].errors = 3
    score = state.scores()[0]
    assert Outlook(state, 0).result(state.sheets[0]) == score["total"] - score["astra"] == -23


def test_the_line_is_what_expert_really_plays():
    match, expert = Match(MOON, 1, {"adventure": 5}, seed=4), bots.make("expert", seed=0)
    while match.state.turn < 5:
        for choice in best_line(match, 0):
            assert choice.move == expert.choose(match, 0)
            match.play(0, choice.move)


@pytest.mark.parametrize(
    ("margin", "confidence", "said"),
    [
        (6.0, "sure", "The coach is sure."),
        (1.0, "likely", "It is probably best."),
        (0.0, "close", "It is a close call."),
        (-3.0, "unsure", "There may be a better move."),
        (None, None, "points for Water."),
    ],
)
def test_a_hint_says_how_sure_it_is(margin, confidence, said):
    match = offered(2, [7, 6, 1], ["robot", "water", "robot"], {"T9": 3, "T15": 12})
    hint = hint_for(match, 0, (), (Choice("take 1 2", margin), Choice("write 7 T11"), Choice("use")))
    assert (hint.confidence, hint.reason.endswith(said)) == (confidence, True)
