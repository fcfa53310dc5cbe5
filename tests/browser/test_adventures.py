"""Every adventure of Welcome to the Moon is played to its end by tapping, alone on a tablet and by two on a phone."""

import random

import pytest
from playwright.sync_api import expect

from moonbox.games.moon.adventures import ADVENTURES
from tests.browser.driver import PHONE, SMALL_PHONE, TABLET
from tests.games.moon.art.pictures import misfit, new_match, scenes

SMALLEST_TARGET = 24  # CSS pixels.
GAMES_TRIED = 40  # The shortest is played.


def reckless_game(adventure, players, seed):
    """Numbers go where they block the most, so that System Errors soon end the game."""
    match, luck = new_match(adventure, players, seed), random.Random(seed)
    while not match.is_over:
        seat = match.waiting_for()[0]
        moves = match.legal_moves(seat)
        luck.shuffle(moves)
        match.play(seat, max(moves, key=lambda move: (move == "error", misfit(match, seat, move))))
    return match


def check_targets(device, sight, legal):
    """The page offers exactly the legal moves, and a finger can hit all that it shows."""
    assert set(sight.routes) == set(legal)
    forward = [target for target in sight.targets if not target.goes_back]
    assert [target.data for target in forward if target.size < SMALLEST_TARGET] == []
    if out_of_sight := [target.index for target in forward if target.point is None]:
        assert device.page.evaluate("indexes => indexes.filter((index) => !probe.reach(index))", out_of_sight) == []
        sight = device.look("asking")
    return sight


def tap(device, sight, **data):
    return device.ready("asking", "over", taps=device.tap_target(sight, sight.find(**data)))


def play(device, sight, move, legal):
    """Taps the move, after the menus that lead to it."""
    for menu in sight.routes.get(move, ()):
        sight = tap(device, check_targets(device, sight, legal), opens=menu)
    return tap(device, check_targets(device, sight, legal), move=move)


@pytest.mark.parametrize(
    ("adventure", "players", "size"),
    [
        pytest.param(at, players, size, id=f"{name}-{at}", marks=[pytest.mark.variation] * ((at + players) % 2))
        for name, players, size in [("solo on a tablet", 1, TABLET), ("two on a phone", 2, PHONE)]
        for at in ADVENTURES
    ],
)
def test_a_whole_game_by_tapping(devices, adventure, players, size):
    games = [reckless_game(adventure, players, seed) for seed in range(GAMES_TRIED)]
    plan = min(games, key=lambda game: len(game.history))
    scripts = [iter([move for actor, move in plan.history if actor == seat]) for seat in range(players)]
    match = new_match(adventure, players, plan.seed)
    device = devices(size, touch=True)
    device.open_match(match)
    sight = device.ready("asking")
    while not match.is_over:
        seat, trial = sight.seat, match.draft(sight.seat)
        while legal := trial.legal_moves(seat):
            move = next(scripts[seat])
            sight = play(device, sight, move, legal)
            trial.play(seat, move)
            match.play(seat, move)
        sight = tap(device, check_targets(device, sight, []), done="")
    assert sight.state == "over"
    totals = [str(score["total"]).replace("-", "−") for score in plan.scores()]
    expect(device.page.locator("#result tfoot td")).to_have_text(totals)


@pytest.mark.parametrize(("players", "size"), [(1, SMALL_PHONE), (2, TABLET)])
def test_a_wild_action_is_spent_as_an_astronaut(devices, players, size):
    match = new_match(2, players, seed=2)
    scene = next(scene for scene in scenes(match) if any(move.endswith("as astronaut") for move in scene.moves))
    seat, take = scene.view["seat"], next(move for move in scene.moves if move.endswith("as astronaut"))
    device = devices(size, touch=True)
    device.open_match(match)
    sight = play(device, device.ready("asking"), take, scene.moves)
    match.play(seat, take)
    printed = match.view(seat)["taken"]["number"]
    write = next(move for move in match.legal_moves(seat) if int(move.split()[1]) != printed)
    play(device, sight, write, match.legal_moves(seat))
    _, number, space = write.split()
    assert f"{space}: {number}" in device.page.get_attribute(".moon-sheet .marks", "aria-label")
