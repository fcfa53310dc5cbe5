"""A double tap counts once, and a quick player is not held up."""

from itertools import cycle
from random import Random

import pytest
from playwright.sync_api import expect

from moonbox import Match
from tests.browser.driver import PHONE, TABLET, onwards
from tests.browser.games import GRUMP, MOON, PAUL, UNICORN, random_game, short_game
from tests.browser.test_dealer_pages import shuffle

NORMAL = {"speed": "normal"}
# Animations take their usual course, by a clock that runs fast. The socket's long waits stay as they are.
HURRY = """() => {
    const [now, later] = [performance.now.bind(performance), setTimeout];
    performance.now = () => now() * 60;
    window.setTimeout = (act, time) => later(act, time > 50 && time < 2500 ? time / 60 : time);
}"""
# A plan, and how many of its moves are played before the browser takes over.
GAMES = {
    "paul": lambda: (short_game(PAUL, "swap", cloud_steps=3, variant="waves"), 0),
    "unicorn": lambda: (short_game(UNICORN, "give"), 0),
    "grump": lambda: (short_game(GRUMP, "path", "give", "take"), 0),
    "moon": lambda: (random_game(MOON, 15, adventure=2), 0),
    "missions": lambda: (random_game(MOON, 3, adventure=6), 135),
}


def tap_after(device, gap, point):
    """By the page's clock it comes that many milliseconds after the last tap: see `conditions.js`."""
    device.page.evaluate("gap => localStorage.tapGap = gap", gap)
    device.tap_at(*point)


def middle_of(device, selector):
    box = device.page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Doubler:
    """Taps everything twice. Mostly the second tap is held until the page has changed, which is the worst case."""

    def __init__(self, device):
        self.device = device
        self.timings = cycle([(150, True), (250, True), (350, True), (200, False), (300, True)])
        device.page.evaluate(HURRY)
        self.sight = device.look()

    def twice(self, point):
        (gap, is_held), heard = next(self.timings), self.sight.heard
        self.device.tap_at(*point)
        if is_held:
            self.device.look(taps=heard + 1)
        tap_after(self.device, gap, point)
        self.device.look(taps=heard + 2)
        # A child's page also ignores taps for a moment after a stray one, which this outlasts.
        self.device.page.evaluate("new Promise((resolve) => setTimeout(resolve, 400))")
        self.sight = self.device.look()
        if self.sight.dialog == "hand-over":
            self.twice(middle_of(self.device, "#hand-over [data-close]"))

    def tap(self, **data):
        target = self.sight.find(**data)
        self.twice(target.point or self.device.page.evaluate("index => probe.reach(index)", target.index))

    def follow(self, moves):
        for move in moves:
            assert move in self.sight.routes, f"A second tap has counted before {move}"
            for menu in self.sight.routes[move]:
                self.tap(opens=menu)
            self.tap(move=move)
            if any("done" in target.data for target in self.sight.targets):
                self.tap(done="")


def played(device):
    return device.api("GET", f"/api/tables/{device.table_id}/record")["moves"]


@pytest.mark.parametrize("game", ["paul", "unicorn", "grump", "moon", "missions"])
def test_a_game_with_every_tap_doubled_ends_as_with_single_taps(devices, game):
    plan, begun = GAMES[game]()
    family = devices(PHONE, touch=True, preferences=NORMAL, reduced_motion=plan.game == MOON)
    family.open_match(plan.match(begun))
    Doubler(family).follow(plan.moves[begun:])
    assert played(family) == plan.match(None).record()["moves"]


def test_a_newcomers_guided_turns_with_every_tap_doubled_go_as_with_single_taps(devices):
    """With the settings as they come, the guide speaks and some steps are made for the player."""
    match, taps, random = Match(MOON, 1, {"adventure": 2}, seed=3), 24, Random(1)
    as_they_come = {**NORMAL, "askAlways": False, "guided": True}
    single, double = (devices(PHONE, touch=True, preferences=as_they_come, reduced_motion=True) for _ in range(2))
    single.open_match(match)
    last = single.play(taps)
    double.open_match(match)
    doubler = Doubler(double)
    for _ in range(taps):
        doubler.tap(**onwards(doubler.sight, random).data)
    assert (doubler.sight.decision, doubler.sight.prompt) == (last.decision, last.prompt)
    assert double.picture() == single.picture()


def test_a_game_with_a_real_die_and_every_click_doubled_ends_as_with_single_clicks(devices):
    match = Match(UNICORN, 2, manual_chance=True)
    while not match.is_over:
        (actor,) = match.waiting_for()
        match.play(actor, match.legal_moves(actor)[-1])
    family = devices(TABLET, preferences=NORMAL)
    family.new_table(UNICORN, ["Ada", "Ben"], dice="real")
    Doubler(family).follow(move for _actor, move in match.history)
    assert played(family) == match.record()["moves"]


def test_a_gift_tapped_twice_still_asks_for_the_friend_and_says_so(devices):
    match = Match(GRUMP, 4, seed=1)
    while not (gifts := [move for move in match.legal_moves(match.waiting_for()[0]) if move.startswith("give")]):
        match.play(seat := match.waiting_for()[0], match.legal_moves(seat)[0])
    kind = gifts[0].split()[1]
    child = devices(touch=True, voices=["en-GB"], preferences=NORMAL)
    child.open_match(match)
    doubler = Doubler(child)
    asked = doubler.sight
    doubler.tap(opens="gift")
    assert "which treasure" in doubler.sight.prompt
    doubler.tap(opens=f"gift {kind}")
    assert (doubler.sight.menu, doubler.sight.decision) == (f"gift {kind}", asked.decision)
    assert f"who gets the {kind}?" in doubler.sight.prompt
    assert child.page.evaluate("spoken")[-1][1] == doubler.sight.prompt
    doubler.tap(opens="")
    assert doubler.sight.prompt == asked.prompt


def test_quick_taps_count_on_different_things_and_on_the_step_back(devices):
    ada = devices(PHONE, touch=True, preferences=NORMAL, reduced_motion=True)
    table = ada.open_match(Match(MOON, 2, {"adventure": 2}, seed=3))

    def hastily(point):
        heard = ada.look("asking").heard
        tap_after(ada, 150, point)
        ada.look("asking", taps=heard + 1)
        draft = ada.api("GET", f"/api/tables/{table['id']}", key=table["seats"][0]["key"])["draft"]
        return draft["moves"] if draft else []

    assert hastily(ada.look().find(move="take 1").point) == ["take 1"]
    space = next(each for each in ada.look().targets if each.point and "write" in each.data.get("move", ""))
    assert hastily(space.point) == ["take 1", space.data["move"]]
    arrow = middle_of(ada, '[aria-label="Take the last step back"]')
    assert [hastily(arrow), hastily(arrow)] == [["take 1"], []]


def test_three_quick_clicks_deal_one_turn_and_a_click_after_a_pause_the_next(devices):
    tablet = devices()
    tablet.page.goto("/dealer")
    shuffle(tablet)
    for gap in (60_000, 200, 300, 500):
        tablet.page.wait_for_selector('main[aria-busy="false"]')
        tap_after(tablet, gap, middle_of(tablet, '[data-move="next"]'))
        tablet.page.wait_for_selector('main[aria-busy="false"]')
        expect(tablet.page.locator(".dealer-turn")).to_have_text("Turn 2" if gap == 500 else "Turn 1")


def test_a_second_click_lands_neither_on_the_next_page_nor_on_a_dialog(devices):
    family = devices()
    family.page.goto("/")
    box = middle_of(family, f'.box[href$="{UNICORN}"]')
    family.tap_at(*box)
    family.page.wait_for_selector("#play:enabled")
    family.page.evaluate("window.clicks = 0; document.addEventListener('click', () => clicks++, { capture: true })")
    tap_after(family, 350, box)
    assert family.page.evaluate("clicks") == 0

    figure = middle_of(family, ".seat .figure")
    family.tap_at(*figure)
    tap_after(family, 250, figure)
    assert (family.page.evaluate("clicks"), family.page.is_visible("#figures")) == (1, True)


@pytest.mark.both_hosts
def test_the_wrong_face_of_a_real_die_is_corrected_while_the_child_is_counting(devices):
    child = devices(PHONE, touch=True, preferences={"countMyself": True})
    table = child.new_table(UNICORN, ["Ada", {"bot": "easy"}], dice="real")
    expect(child.page.locator("#correct-die")).to_be_hidden()
    child.tap(move="roll")
    asked = child.picture()
    assert child.tap(move="blue 3").find(count="1")
    child.press("#correct-die")
    child.wait_for("asking")
    assert (child.picture(), child.page.text_content("#announcements")) == (asked, "")
    child.tap(move="blue 1")
    assert child.api("GET", f"/api/tables/{table['id']}", key=table["host_key"])["view"]["positions"] == [1, 0]


def test_the_face_that_ended_a_game_is_corrected_from_the_result(devices):
    child = devices(PHONE, touch=True)
    child.new_table(UNICORN, ["Ada", "Ben"], dice="real", board={"track": ["pink"] * 5, "rainbows": []})
    child.play_to_the_end()
    child.press("#correct-die")
    expect(child.page.locator("#prompt")).to_have_text("What does the blue die show?")
    expect(child.page.locator("#closing")).to_be_hidden()
