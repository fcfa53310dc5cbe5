"""A swap can be followed, and nothing in the page gives a hidden tile away."""

import math

import pytest

from moonbox import Match
from tests.browser.games import PAUL, SEEDS, random_game, short_game

WAVES = {"variant": "waves", "cloud_steps": 3}

# Notes where the two tiles are, and whether rings mark them, each time that the picture changes.
FILM = """places => {
    window.film = [];
    const middle = (element) => {
        const box = element.getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2];
    };
    const frame = () => film.push({
        tiles: places.map((place) => middle(document.querySelector(`[data-piece="place-${place}"]`))),
        rings: [...document.querySelectorAll(".swap-trace circle.over")].map(middle),
    });
    new MutationObserver(frame).observe(stage, { subtree: true, attributes: true, childList: true });
    frame();
}"""
NEAR = 15  # CSS pixels.


def near(points, others):
    return len(points) == len(others) and all(math.dist(*pair) < NEAR for pair in zip(points, others, strict=True))


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_swap_can_be_followed(devices, reduced_motion):
    plan = short_game(PAUL, "swap", **WAVES)
    swap = plan.moves[plan.first("swap")]
    child = devices(touch=True, reduced_motion=reduced_motion, preferences={"speed": "fast"})
    child.open_match(plan.match(plan.first("swap")))
    child.page.evaluate(FILM, swap.split()[1:])
    child.follow([swap])

    film = child.page.evaluate("film")
    places = film[0]["tiles"]
    assert any(near(frame["rings"], places) for frame in film)
    assert any(near(frame["tiles"], places[::-1]) for frame in film)
    on_the_way = [
        frame for frame in film if not near(frame["tiles"], places) and not near(frame["tiles"], places[::-1])
    ]
    assert bool(on_the_way) != reduced_motion
    assert child.page.locator("#stage .swapped").count() == 1  # The picture keeps the wake.
    assert "swapped" in child.page.text_content("#announcements")


def test_neighbours_that_swap_pass_clear_of_each_other(devices):
    plan = short_game(PAUL, "swap", **WAVES)
    match = plan.match(plan.first("swap"))
    swap = match.legal_moves(match.waiting_for()[0])[0]
    child = devices(touch=True, preferences={"speed": "fast"})
    child.open_match(match)
    tile = child.page.locator(f'[data-piece="place-{swap.split()[1]}"]').first.bounding_box()["width"]
    child.page.evaluate(FILM, swap.split()[1:])
    child.follow([swap])

    gaps = [math.dist(*frame["tiles"]) for frame in child.page.evaluate("film")]
    assert gaps[0] < 2 * tile
    assert min(gaps) > 0.9 * tile


def test_the_page_is_the_same_wherever_the_hidden_tiles_lie(devices):
    plans = (random_game(PAUL, seed, **WAVES) for seed in SEEDS)
    plan = next(plan for plan in plans if plan.moves[plan.first("flip") - 1].startswith("swap"))
    played = plan.first("flip")
    record = plan.match(plan.first("roll")).record()

    def with_other_tiles():
        twin = Match(PAUL, 2, WAVES, plan.seed, manual_chance=True)
        for actor, move in record["moves"]:
            twin.play(actor, next(m for m in twin.legal_moves(actor) if m != move) if actor == "chance" else move)
        return Match.from_record({**twin.record(), "manual_chance": False})

    child, pages = devices(), []
    matches = [Match.from_record(record), with_other_tiles()]
    assert matches[0].record()["moves"] != matches[1].record()["moves"]
    for match in matches:
        table = child.open_match(match)
        child.follow(plan.moves[plan.first("roll") : played])
        pages.append(child.page.content().replace(table["id"], ""))
    assert pages[0] == pages[1]
