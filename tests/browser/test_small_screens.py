"""On a small phone, nothing that matters is covered or out of sight."""

import pytest

from tests.browser.driver import SMALL_PHONE
from tests.browser.games import GRUMP, MOON, PAUL, UNICORN, random_game, short_game
from tests.browser.test_dealer_pages import shuffle, tap

HIDDEN_HEIGHT = "element => element.scrollHeight - element.clientHeight"
SHOW_NEWS = """news => {
    news.textContent = "Ada takes three crystals from the cloud, and gives one of them to Ben.";
    news.classList.add("fresh");
    const { height, bottom } = news.getBoundingClientRect();
    return { height, bottom };
}"""


@pytest.fixture
def phone(devices):
    return devices(SMALL_PHONE, touch=True, painted=True)


@pytest.mark.parametrize(("game", "options"), [(PAUL, {}), (UNICORN, {}), (GRUMP, {}), (MOON, {"adventure": 8})])
def test_the_whole_result_is_in_sight(phone, game, options):
    phone.open_match(random_game(game, 1, **options).match(None))
    assert phone.page.eval_on_selector("#result", HIDDEN_HEIGHT) == 0


@pytest.mark.parametrize("game", [UNICORN, MOON])
def test_news_keeps_off_the_picture_and_does_not_move_it(phone, game):
    phone.open_match(random_game(game, 1).match(4))
    stage = phone.page.locator("#stage").bounding_box()
    news = phone.page.eval_on_selector("#news", SHOW_NEWS)
    assert news["height"] > 0
    assert news["bottom"] <= stage["y"]
    assert phone.page.locator("#stage").bounding_box() == stage


def test_the_solo_dealer_fits(phone):
    phone.page.goto("/dealer")
    phone.press('[name="solo"]')
    shuffle(phone)
    tap(phone, "next")
    assert phone.page.eval_on_selector("html", HIDDEN_HEIGHT) == 0


def test_only_a_keyboard_brings_the_focus_ring(phone):
    phone.open_match(short_game(UNICORN).match(2))
    die = phone.page.locator('#stage [role="button"]:visible').first
    outline = "die => getComputedStyle(die).outlineStyle"
    die.focus()  # As the script does when the device is turned.
    assert die.evaluate(outline) == "none"
    phone.page.keyboard.press("Shift")
    assert die.evaluate(outline) == "solid"
