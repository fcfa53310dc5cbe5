"""Puzzles over HTTP, and in the file of all games."""

import re

import pytest

from moonbox.games.moon.puzzles.puzzle import shipped
from tests.web.client import accepted, refusal
from tests.web.test_archive import opened, saved

FIRST, SECOND, THIRD = list(shipped().values())[:3]


def on_offer(browser):
    return re.search(r'data-puzzle="(\w+)"', browser.get("/puzzles").text)[1]


def own_puzzle(**changes):
    row = {"id": "0123456789ab", "puzzle": {**THIRD.model_dump(), **changes}, "due": 0.0, "tried": 0.0}
    return {"moonbox_archive": 1, "entries": [], "parts": {"puzzles": [row]}}


def test_an_answer_is_judged_and_kept_and_the_file_carries_it_with_ones_own_puzzles(host, guest):
    path = f"/puzzles/{on_offer(host)}"
    assert refusal(host.post(f"{path}/screen", json={"moves": ["write 99 Z9"]})) == (422, "illegal_move")
    assert refusal(host.post(f"{path}/answer", json={"moves": FIRST.better[:1]})) == (422, "illegal_move")
    assert refusal(host.post("/puzzles/nothing/answer", json={"moves": []}))[0] == 404
    missed = accepted(host.post(f"{path}/answer", json={"moves": FIRST.played}))
    assert (missed["right"], "comes back in 3 days" in missed["picture"]) == (False, True)
    assert (on_offer(host), on_offer(guest)) == (SECOND.id, FIRST.id)
    assert opened(host, own_puzzle()) == opened(guest, saved(host)) == {}
    assert saved(guest)["parts"] == saved(host)["parts"]
    solved = accepted(guest.post(f"/puzzles/{on_offer(guest)}/answer", json={"moves": THIRD.better}))
    assert (solved["right"], "In your game" in solved["picture"]) == (True, True)
    opened(guest, saved(host))
    assert on_offer(guest) == SECOND.id


@pytest.mark.parametrize(
    "damage",
    [{"better": ["pass"]}, {"seat": 3}, {"moves": [[0, "fly"]]}, {"cost": "much"}, {"options": {"adventure": 9}}],
)
def test_a_damaged_puzzle_in_a_file_is_left_out(host, damage):
    assert opened(host, own_puzzle(**damage)) == {"left_out": ["bad_archive"]}
    assert on_offer(host) == FIRST.id
