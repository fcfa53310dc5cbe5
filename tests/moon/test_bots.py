"""The computer players, and players that chase missions, who reach the late game that random play never does."""

import random

import pytest

from moonbox import Match, bots
from moonbox.bots.moon.judge import FIRST_MISSION_FEATURE, MISSION_FEATURES
from moonbox.bots.moon.judges import JUDGES
from moonbox.bots.moon.search import Planner
from moonbox.bots.moon.tally import STAGES, Recorder, Tally
from moonbox.bots.moon.weights import fitted_weights
from moonbox.engine.bits import count
from moonbox.games.moon.adventures import colony, launch
from tests.engine.games import MOON, play_on

every_adventure = pytest.mark.parametrize("adventure", range(1, 9))
MISSIONS = ["A1", "A2", "B1", "B2", "C1", "C2"]


def played(levels, adventure, seed, moves=10_000):
    match = Match(MOON, len(levels), {"adventure": adventure}, seed)
    players = [bots.make(level, seed=1) for level in levels]
    while not match.is_over and len(match.history) < moves:
        seat = match.waiting_for()[0]
        match.play(seat, players[seat].choose(match, seat))
    return match


@every_adventure
def test_the_weights_were_fitted_for_these_features(adventure):
    state, recorder = Match(MOON, 1, {"adventure": adventure}).state, Recorder()
    JUDGES[adventure]().to_come(state.sheets[0], state.sheets, recorder)
    for stages in fitted_weights(adventure).values():
        assert [len(stage) for stage in stages] == [recorder.size] * len(STAGES)


@every_adventure
def test_easy_finishes_a_game_ahead_of_random_play(adventure):
    alone = [played([level], adventure, seed=adventure).scores()[0]["total"] for level in ("random", "easy")]
    assert alone[1] > alone[0] + 10


@every_adventure
def test_a_choice_is_the_same_whatever_a_rival_has_secretly_done(adventure):
    match = played(["easy"] * 3, adventure, seed=1, moves=45)
    while len(match.waiting_for()) < 3:
        play_on(match, moves=1)
    twin = match.copy()
    for rival in (0, 2):
        while rival in twin.waiting_for():
            twin.play(rival, twin.legal_moves(rival)[-1])
    for level in bots.LEVELS:
        before = match.record()
        assert bots.make(level, seed=5).choose(twin, 1) == bots.make(level, seed=5).choose(match, 1)
        assert match.record() == before


def test_a_choice_does_not_depend_on_the_cards_that_the_seed_will_bring():
    match = played(["easy"], 3, seed=1, moves=40)
    other = Match.from_record({**match.record(), "seed": 99})
    assert bots.make("expert", seed=5).choose(other, 0) == bots.make("expert", seed=5).choose(match, 0)


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_a_seed_repeats_a_game_and_equal_bots_fill_different_sheets(level):
    first, second = (played([level, level], 5, seed=2, moves=70) for _ in range(2))
    assert first.record() == second.record()
    sheets = first.view(None)["sheets"]
    assert sheets[0]["spaces"] != sheets[1]["spaces"]


def chaser(adventure, state, mission):
    """It judges as the bots do, but cares far more for getting near one mission."""
    weights = [list(stage) for stage in fitted_weights(adventure)["group"]]
    first = FIRST_MISSION_FEATURE + MISSION_FEATURES * MISSIONS.index(mission)
    for stage in weights:
        stage[first : first + MISSION_FEATURES] = [-290, 280, 0]  # Claiming it is better than any nearness.
    return Planner(JUDGES[adventure](), Tally(weights), state.sheets)


X_ROOMS = sum(room.spaces for room in launch.ROOMS if room.x)
WESTERN_ANTENNAS = colony.LAYOUT.mask("A2 B1 B3 A4 C5 B6")
WAY_TO_THEM = colony.LAYOUT.mask("B2 B3 B4 A4 B5 C5 B6")
# For two missions the judges' nearness is too coarse to steer by.
LURES = {
    (1, "C1"): lambda sheet: count(X_ROOMS & ~sheet.empty) - sheet.rockets / 4,
    (3, "B2"): lambda sheet: 4 * count(WAY_TO_THEM & sheet.network) + count(WESTERN_ANTENNAS & ~sheet.empty),
}


def chase(adventure, mission, seed):
    """Seat 1 copies seat 0, but claims the mission a turn late. Returns how each has claimed it."""
    letter = mission[0]
    missions = [mission if other == letter else f"{other}1" for other in "ABC"]
    match, chooser = Match(MOON, 2, {"adventure": adventure, "missions": missions}, seed), random.Random(seed)
    while True:
        cards = [sheet["missions"]["ABC".index(letter)] for sheet in match.view(None)["sheets"]]
        if match.is_over or cards[1]["claimed"]:
            return [card["claimed"] for card in cards]
        seat, legal = match.waiting_for()[0], [match.legal_moves(seat) for seat in (0, 1)]
        if legal[seat][0].startswith("mission"):
            claims = f"mission {letter}" in legal[seat] and (seat == 0 or cards[1]["turned"])
            match.play(seat, f"mission {letter}" if claims else "pass")
            continue
        if (adventure, mission) == (1, "C2"):  # Five System Errors take no skill.
            moves = [chooser.choice(legal[seat])]
        elif lure := LURES.get((adventure, mission)):
            plans = chaser(adventure, match.state, mission).plans(match.state.sheets[seat], 8)
            plan = max(plans, key=lambda plan: plan.worth + 25 * lure(plan.sheet))
            moves = match.state.notation.moves.names_of(plan.moves[:1])
        else:
            plan = chaser(adventure, match.state, mission).best(match.state.sheets[seat].copy())
            moves = match.state.notation.moves.names_of(plan.moves)
        for each in [each for each in (0, 1) if legal[each] == legal[seat]]:
            for move in moves:
                match.play(each, move)


# Where the first deals are too hard for the chaser, the search for a seed starts at one that is known to do.
FIRST_SEEDS = {(2, "C2"): 3, (8, "A1"): 2}


@every_adventure
@pytest.mark.parametrize("mission", MISSIONS)
def test_players_that_chase_a_mission_claim_it_high_and_low(adventure, mission):
    first = FIRST_SEEDS.get((adventure, mission), 0)
    assert any(chase(adventure, mission, seed) == ["high", "low"] for seed in range(first, first + 40))
