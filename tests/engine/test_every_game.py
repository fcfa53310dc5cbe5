"""What must hold in every game, with every option, from its first move to its last."""

import copy
import json
import pickle
import random

import pytest

from moonbox import IllegalMove, Match, bots
from moonbox.engine import registry
from moonbox.engine.game import Choice
from moonbox.engine.playout import play_out
from tests.engine.games import MOON, SETUPS, every_setup, everything, name_of, play_on, positions, some_positions

simultaneous_setups = pytest.mark.parametrize(
    "setup", [setup for setup in SETUPS if len(Match(*setup).waiting_for()) > 1], ids=name_of
)

# By game: the fields that add up to the total. Elsewhere it is all of them but ASTRA's.
PARTS = {
    "paul-and-the-moon": lambda score, options: score["stars" if options["rally"] else "ladder"],
    "unicorn-glitterluck": lambda score, options: score["collected"] + score["sun"],
    "sleeping-grump": lambda score, options: sum(
        score[kind] > 0 for kind in ["jewel", "cherry", "egg", "harp"][: 4 if options["harder"] else 3]
    ),
}


def all_fields(score, options):
    return sum(points for field, points in score.items() if field not in ("total", "astra"))


def test_the_setups_cover_every_value_of_every_option():
    for game_id in registry.game_ids():
        for option in registry.find(game_id).options:
            if isinstance(option, Choice):
                used = {options[option.name] for game, _, options in SETUPS if game == game_id}
                assert used == set(option.values)
    assert {options["astra"] for game, players, options in SETUPS if (game, players) == (MOON, 1)} == set(range(1, 9))


@every_setup
def test_a_move_is_accepted_exactly_when_listed_and_a_refusal_changes_nothing(setup):
    chooser = random.Random(0)
    for match in some_positions(setup, 6, manual_chance=True):
        before, notation = everything(match), match.state.notation
        for actor in [*range(match.setup.players), "chance"]:
            legal = match.legal_moves(actor)
            assert bool(legal) == (actor in match.waiting_for())
            assert len(set(legal)) == len(legal)
            for move in legal:
                match.copy().play(actor, move)
            names = [*notation.moves.names, *notation.outcomes.names, "", "nonsense"]
            for move in chooser.sample(names, min(len(names), 150 if legal else 3)):
                if move not in legal:
                    with pytest.raises(IllegalMove, match=r"\w+ \w+ \w+"):
                        match.play(actor, move)
        assert everything(match) == before


@every_setup
def test_at_every_move_someone_can_move_chances_sum_to_one_and_scores_add_up(setup):
    for match in positions(setup, manual_chance=True):
        waiting = match.waiting_for()
        assert bool(waiting) != match.is_over
        assert all(match.legal_moves(actor) for actor in waiting)
        if waiting == ["chance"]:
            chances = match.chances()
            assert list(chances) == match.legal_moves("chance")
            assert sum(chances.values()) == pytest.approx(1)
            assert min(chances.values()) > 0
        for score in match.scores():
            assert score["total"] == PARTS.get(setup[0], all_fields)(score, setup[2])
        assert match.is_over or match.winners() == []
    assert set(match.winners()) <= set(range(setup[1]))
    assert match.view(None)["ending"]


@pytest.mark.slow
@every_setup
def test_copy_pickle_and_record_all_continue_alike(setup):
    for match in some_positions(setup, 4):
        before = everything(match)
        assert json.loads(json.dumps(before)) == before
        twins = [
            match.copy(),
            copy.deepcopy(match),
            pickle.loads(pickle.dumps(match)),
            Match.from_record(json.loads(json.dumps(match.record()))),
        ]
        futures = [everything(play_on(twin, moves=60)) for twin in twins]
        assert everything(match) == before
        assert futures == [everything(play_on(match, moves=60))] * len(twins)


@every_setup
def test_a_copy_at_every_move_ends_as_the_original_does(setup):
    *_, original = positions(setup)
    chain = Match(*setup, seed=0)
    for actor, move in original.history:
        if actor != "chance":
            chain = chain.copy()
            chain.play(actor, move)
    assert everything(chain) == everything(original)


@every_setup
def test_changing_a_view_or_a_record_does_not_change_the_match(setup):
    def spoil(data):
        for part in list(data.values()) if isinstance(data, dict) else data if isinstance(data, list) else []:
            spoil(part)
        if isinstance(data, dict | list):
            data.clear()

    match = some_positions(setup, 3)[1]
    before = copy.deepcopy(everything(match))
    spoil(everything(match))
    assert everything(match) == before


def part_in_step(match, seat, chooser):
    """Random moves for all that the seat is asked in this step."""
    trial, moves = match.draft(seat) or match.copy(), []
    while seat in trial.waiting_for() and len(trial.waiting_for()) > (trial.draft(seat) is None):
        moves.append(chooser.choice(trial.legal_moves(seat)))
        trial.play(seat, moves[-1])
    return moves


def simultaneous_positions(setup):
    return [match.copy() for match in positions(setup) if len(match.waiting_for()) > 1]


@simultaneous_setups
def test_simultaneous_moves_give_one_outcome_in_any_order(setup):
    chooser, steps = random.Random(0), simultaneous_positions(setup)
    for match in chooser.sample(steps, min(len(steps), 6)):
        parts = {seat: part_in_step(match, seat, chooser) for seat in match.waiting_for()}
        outcomes = []
        for _ in range(3):
            twin, left = match.copy(), copy.deepcopy(parts)
            order = [seat for seat, moves in parts.items() for _ in moves]
            for seat in chooser.sample(order, len(order)):
                twin.play(seat, left[seat].pop(0))
            outcomes.append({**everything(twin), "record": None})
        assert outcomes[0] == outcomes[1] == outcomes[2]


@pytest.mark.parametrize("setup", [setup for setup in SETUPS if setup[1] > 1 and Match(*setup).draft(0)], ids=name_of)
def test_a_view_does_not_change_with_a_rivals_unrevealed_moves(setup):
    chooser = random.Random(0)
    for match in chooser.sample(simultaneous_positions(setup), 6):
        seat, *rivals = chooser.sample(match.waiting_for(), len(match.waiting_for()))
        before = (match.view(seat), match.view(None), match.legal_moves(seat), match.draft(seat).view(seat))
        for rival in rivals:
            for move in part_in_step(match, rival, chooser):
                match.play(rival, move)
                assert (
                    match.view(seat),
                    match.view(None),
                    match.legal_moves(seat),
                    match.draft(seat).view(seat),
                ) == before


@pytest.mark.parametrize("setup", [setup for setup in SETUPS if setup[0] == "paul-and-the-moon"], ids=name_of)
def test_a_view_does_not_change_with_the_order_of_face_down_tiles(setup):
    """Each layout, the first and every shuffle, is played two ways up to the first tile that is turned over."""
    *_, played = positions(setup, manual_chance=True)
    match, twin = Match(*setup, manual_chance=True), None
    for actor, move in played.history:
        if move.startswith("tiles"):
            twin = match.copy()
            twin.play(actor, " ".join(["tiles", *reversed(move.split()[1:])]))
        elif move.startswith("flip"):
            twin = None
        elif twin:
            twin.play(actor, move)
        match.play(actor, move)
        if twin and "ready" not in [move for seat in match.waiting_for() for move in match.legal_moves(seat)]:
            assert [twin.view(seat) for seat in (0, None)] == [match.view(seat) for seat in (0, None)]


@every_setup
def test_a_view_does_not_change_with_the_seed(setup):
    for match in some_positions(setup, 3):
        other = Match.from_record({**match.record(), "seed": 12345})
        assert other.view(0) == match.view(0)


@every_setup
def test_a_playout_and_the_random_bot_finish_the_game(setup):
    match, bot = Match(*setup, seed=3), bots.make("random", seed=3)
    state = match.state.copy()
    assert play_out(state, random.Random(3).random) > 0
    assert state.ending()
    while not match.is_over:
        seat = match.waiting_for()[0]
        match.play(seat, bot.choose(match, seat))


@pytest.mark.parametrize("game", registry.game_ids())
def test_every_level_chooses_a_legal_move_and_changes_nothing(game):
    match = play_on(Match(game, seed=0), moves=3)
    seat, before = match.waiting_for()[0], everything(match)
    for level in bots.LEVELS[:-1]:  # `master` is slow, and has tests of its own.
        assert bots.make(level, seed=0).choose(match, seat) in match.legal_moves(seat)
    assert everything(match) == before
