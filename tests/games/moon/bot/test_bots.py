"""The computer players, and players that chase missions, who reach the late game that random play never does."""

import random

import pytest
from librt.vecs import vec

from moonbox import Match, bots
from moonbox.games.moon.adventures.launch.rules import ASTRA_TRACK
from moonbox.games.moon.bot.search import Planner
from moonbox.games.moon.bot.weights import forecaster_for
from tests.engine.games import MOON, play_on
from tests.games.moon.rigged import Rigged

every_adventure = pytest.mark.parametrize("adventure", range(1, 9))
MISSIONS = ["A1", "A2", "B1", "B2", "C1", "C2"]
MISSION_BIAS = 300.0


def played(levels, adventure, seed, moves=10_000):
    match = Match(MOON, len(levels), {"adventure": adventure}, seed)
    players = [bots.make(level, seed=1) for level in levels]
    while not match.is_over and len(match.history) < moves:
        seat = match.waiting_for()[0]
        match.play(seat, players[seat].choose(match, seat))
    return match


@pytest.mark.slow
@every_adventure
def test_easy_finishes_a_game_ahead_of_random_play(adventure):
    alone = [played([level], adventure, seed=adventure).scores()[0]["total"] for level in ("random", "easy")]
    assert alone[1] > alone[0] + 10


@pytest.mark.slow
@every_adventure
def test_a_choice_is_the_same_whatever_a_rival_has_secretly_done(adventure):
    match = played(["easy"] * 3, adventure, seed=1, moves=45)
    while len(match.waiting_for()) < 3:
        play_on(match, moves=1)
    twin = match.copy()
    for rival in (0, 2):
        while rival in twin.waiting_for():
            twin.play(rival, twin.legal_moves(rival)[-1])
    for level in bots.LEVELS[:-1]:  # `master` has a test of its own.
        before = match.record()
        assert bots.make(level, seed=5).choose(twin, 1) == bots.make(level, seed=5).choose(match, 1)
        assert match.record() == before


def test_a_choice_does_not_depend_on_the_cards_that_the_seed_will_bring():
    match = played(["easy"], 3, seed=1, moves=40)
    other = Match.from_record({**match.record(), "seed": 99})
    assert bots.make("expert", seed=5).choose(other, 0) == bots.make("expert", seed=5).choose(match, 0)


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_a_seed_repeats_a_game_and_equal_bots_fill_different_sheets(level):
    # Two experts can stay alike for eight turns, and this is about twelve.
    first, second = (played([level, level], 5, seed=2, moves=110) for _ in range(2))
    assert first.record() == second.record()
    sheets = first.view(None)["sheets"]
    assert sheets[0]["spaces"] != sheets[1]["spaces"]


def about_to_end_by_a_mission(players):
    """Seat 0 has two missions of the Dome, and is asked whether it claims the third."""
    game = Rigged(5, players, missions="A1 B1 C2")
    sheet = game.state.sheets[0]
    sheet.claimed = 0b011
    sheet.crossed = sheet.layout.mask("A6 B6 C6 D6")
    sheet.empty &= ~sheet.crossed
    game.begin("9 water A7, pass")
    assert game.moves() == ["mission C", "pass"]
    return game


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
@pytest.mark.parametrize("players", [1, 2])
def test_the_last_mission_is_claimed_only_if_that_wins(level, players):
    game, bot = about_to_end_by_a_mission(players), bots.make(level, seed=1)
    game.state.sheets[0].missing = 0
    game.state.sheets[0].steps = [4, 0, 0, 0]
    assert bot.choose(game.match, 0) == "mission C"
    game = about_to_end_by_a_mission(players)
    if players == 2:
        game.state.before[1].missing = 0
    assert bot.choose(game.match, 0) == "pass"


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_astra_is_not_given_the_card_that_launches_it(level):
    game = Rigged(1, players=1, astra=8)
    game.state.sheets[0].given = [15, 0, 0, 0, 0, 0]
    game.state.sheets[0].rockets = 29
    game.state.sheets[0].turn = game.state.turn = 20
    game.cards("7 plant", "9 energy", "8 plant")
    bot = bots.make(level, seed=1)
    while game.moves():
        game.play(bot.choose(game.match, 0))
    assert game.sheet()["astra_boxes"] == ASTRA_TRACK - 3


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
        else:
            forecaster = forecaster_for(match.state, seat)
            forecaster.mission_bias = vec[float]([MISSION_BIAS * (each == letter) for each in "ABC"])
            plan = Planner(forecaster, hasty=True).best(match.state.sheets[seat].copy())
            moves = match.state.notation.moves.names_of(plan.moves)
        for each in [each for each in (0, 1) if legal[each] == legal[seat]]:
            for move in moves:
                match.play(each, move)


@pytest.mark.slow
@every_adventure
@pytest.mark.parametrize("mission", MISSIONS)
def test_players_that_chase_a_mission_claim_it_high_and_low(adventure, mission):
    assert any(chase(adventure, mission, seed) == ["high", "low"] for seed in range(40))
