"""News says who caused it, and a picture agrees with its words."""

import re

import pytest

from moonbox import Match
from moonbox.drawing.events import words_in
from moonbox.drawing.scene import Player, Scene
from moonbox.games.moon.adventures import ADVENTURES
from moonbox.games.moon.art import ARTIST
from moonbox.games.moon.art.board import look_at
from moonbox.games.moon.art.panels import astra_panel
from moonbox.games.moon.coach.turns import reviewed_turns
from tests.browser.games import MOON
from tests.games.moon.adventures.virus.rigged import Base, at
from tests.games.moon.art.pictures import new_match, parsed, scene_after, scenes
from tests.games.moon.rigged import Rigged

NAMES = ["Ada", "Ben", "Cleo"]


def news(before, game):
    scene = Scene(game.match.view(before["seat"]), [Player(name) for name in NAMES[: game.state.players]])
    return " ".join(words_in(ARTIST.events(before, scene)))


def test_a_virus_is_woken_by_somebody():
    game = Base()
    game.plants(4)
    befores = [game.match.view(seat) for seat in (0, 1)]
    game.begin(at("C1", "plant", "use"))
    assert "The green virus wakes up! You have woken it." in news(befores[0], game)
    assert "The green virus wakes up! Ada has woken it." in news(befores[1], game)


def test_whoever_overtakes_is_named():
    game = Rigged(3)
    game.turn("2 astronaut A3, use")
    game.turn(None, "2 astronaut A3, use")
    before = game.match.view(0)
    game.turn(None, "3 astronaut B2, use")
    assert news(before, game).startswith("Ben marks an astronaut. You are overtaken")


def test_a_wild_action_shows_its_icon_and_its_name():
    game = Rigged(2)
    for turn in range(1, 3):
        game.turn(f"{turn} astronaut T{turn}, use")
    game.deal("7 robot")
    card = parsed(ARTIST.picture(scene_after(game.match, "take 1 as plant"))).find(".//div[@class='face']/svg")
    assert card.find(".//g[@class='action']/use").get("href") == "#moon-card-plant"
    assert card.get("aria-label").startswith("7 with Plant")


@pytest.mark.parametrize("viewer", range(3))
def test_in_the_battle_the_stars_on_every_sheet_are_the_viewers_own(viewer):
    match = new_match(8, 3, seed=1)
    for scene in scenes(match):
        if scene.view["turn"] == 4:
            break
    view = match.view(viewer)

    def stars(seat):
        sheets = (ADVENTURES[8].art.marks(look_at(view, seat, NAMES, leaf)) for leaf in (0, 1))
        return sum(sheet.count('href="#moon-battle-mine"') for sheet in sheets)

    # Each of the viewer's two sheets is also one of a rival's, where the neighbour's badge is one more star.
    assert sum(stars(seat) for seat in range(3) if seat != viewer) == stars(viewer) + 2


def test_astras_card_in_the_launch_explains_its_lane_and_its_lift_off():
    words = " ".join(parsed(astra_panel(1, look_at(new_match(1, 1).view(0), 0, NAMES[:1]))).itertext())
    assert re.search(r"After \d+ more dots it has 150 points and lifts off, which ends the game", words)


@pytest.mark.slow
def test_the_review_expects_no_score_that_astra_cannot_have():
    match = Match(MOON, 1, {"adventure": 1, "astra": 8}, seed=3)
    list(scenes(match))
    assert max(turn.score - turn.expected for turn in reviewed_turns(match, 0, hands=1)) == pytest.approx(150)
