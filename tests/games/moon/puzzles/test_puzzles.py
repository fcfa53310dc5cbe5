"""The puzzles that come with moonbox, what is a right answer, and when a puzzle is due."""

import sqlite3
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from moonbox import IllegalMove
from moonbox.games.moon.coach.advice import tried
from moonbox.games.moon.coach.lesson import Lesson
from moonbox.games.moon.puzzles import storage
from moonbox.games.moon.puzzles.puzzle import is_right, shipped
from moonbox.tables import schema
from moonbox.tables.position import Position
from moonbox.tables.seats import new_seat
from moonbox.tables.table import Table
from scripts.make_puzzles import fresh_check
from tests.games.moon.coach.reviewed_games import reviewed

DAY = 24 * 3600


def test_there_are_a_hundred_from_all_adventures():
    counts = Counter(puzzle.options["adventure"] for puzzle in shipped().values())
    assert (len(counts), len(set(counts.values())), counts.total() >= 100) == (8, 1, True)


@pytest.mark.slow
def test_each_ones_answer_is_right_its_tempting_move_is_wrong_and_it_says_why():
    for puzzle in shipped().values():
        position = puzzle.position()
        assert (is_right(position, puzzle, puzzle.better), is_right(position, puzzle, puzzle.played)) == (True, False)
        lesson = Lesson(position, 0, puzzle.decision(position), puzzle.gains)
        assert lesson.reasons() == puzzle.gains.sentences(puzzle.options["adventure"])


@pytest.mark.slow
@pytest.mark.parametrize("adventure", [1, 5, 8])
def test_a_sample_holds_up_on_fresh_playouts(adventure):
    """The one with the shortest playouts. `python -m scripts.make_puzzles --check` takes them all."""
    own = [puzzle for puzzle in shipped().values() if puzzle.options["adventure"] == adventure]
    assert fresh_check(max(own, key=lambda puzzle: len(puzzle.moves)), playouts=16).cost > 0


def test_another_turn_that_is_about_as_good_is_right_and_half_a_turn_is_refused():
    def others(puzzle, position):
        before = tried(position, 0, puzzle.better[:-1])
        lines = [[*puzzle.better[:-1], move] for move in before.legal_moves(0) if move != puzzle.better[-1]]
        return [line for line in lines if not tried(position, 0, line).legal_moves(0)]

    sample = [(puzzle, puzzle.position()) for puzzle in list(shipped().values())[:16]]
    assert {is_right(at, puzzle, line) for puzzle, at in sample for line in others(puzzle, at)} == {True, False}
    with pytest.raises(IllegalMove, match="not complete"):
        is_right(sample[0][1], sample[0][0], sample[0][0].better[:1])


@pytest.fixture
def database():
    connection = schema.connect(":memory:")
    schema.migrate(connection, Path())
    yield connection
    connection.close()


def answer(database: sqlite3.Connection, now, is_right):
    found = storage.next_due(database, "ring", now)
    database.execute(*storage.answering("ring", found.id, is_right, now))
    return found.id


def test_a_missed_puzzle_returns_after_three_days_and_a_solved_one_never(database):
    first, second, third, fourth = list(shipped())[:4]
    assert [answer(database, 9 * DAY, is_right) for is_right in (False, True)] == [first, second]
    assert [answer(database, days * DAY, True) for days in (11, 12, 99)] == [third, first, fourth]
    assert storage.count_solved(database, "ring") == 4


def test_a_puzzle_that_was_missed_under_a_wrong_clock_is_not_lost(database):
    assert answer(database, 9000 * DAY, False) == answer(database, 9 * DAY, True)


def test_a_reviews_confirmed_decisions_come_first_for_their_player_alone_and_only_once(database):
    (match, review), seat = reviewed(), new_seat()
    table = Table(Position(match), (seat,), keyrings={"ring": frozenset({seat.key}), "onlooker": frozenset({"other"})})
    cheap = replace(review.checks[0], pairs=tuple(pair._replace(better=pair.played) for pair in review.checks[0].pairs))
    review = replace(review, checks=(cheap, *review.checks[1:3]))
    for _ in range(2):
        for statement in storage.saving(table, review):
            database.execute(*statement)
        found = storage.next_due(database, "ring", DAY)
        assert found.is_own
        assert len(found.puzzle.moves) in [check.decision.position for check in review.checks[1:]]
        answer(database, DAY, True)
    assert not any(storage.next_due(database, ring, DAY).is_own for ring in ("ring", "onlooker"))
