"""Welcome to the Moon as it comes on a phone: a large sheet, few taps, a zoom that stays, and a guide."""

import pytest
from playwright.sync_api import expect

from moonbox import bots
from moonbox.games.moon.adventures import ADVENTURES
from tests.browser.games import MOON, random_game
from tests.browser.test_drafts import draft_of
from tests.games.moon.art.pictures import new_match

SCREEN = (390, 664)
ZOOM = '[data-opens="zoom"]'
UNASKED = {"askAlways": False}
FRAME = "frame => [frame.clientHeight, frame.scrollHeight - frame.clientHeight, frame.scrollWidth - frame.clientWidth]"


def match_with(action):
    """The Journey for two, and the moves that write in T5, which has a tank, with this action."""
    for seed in range(99):
        match = new_match(2, 2, seed)
        if (card := match.view(0)["cards"][0])["action"] == action:
            return match, ["take 1", f"write {card['number']} T5"]
    raise AssertionError(action)


def sheet_width(phone):
    return phone.page.locator(".moon-sheet .marks").evaluate("marks => marks.getScreenCTM().a * 1000")


def test_every_sheet_has_two_thirds_of_the_screen_and_is_whole_in_sight(devices):
    phone = devices(SCREEN, touch=True)
    for adventure in ADVENTURES:
        match = new_match(adventure, 6 if adventure % 2 else 1)
        while (match.view(0)["question"] or {}).get("name") != "write":
            seat = match.waiting_for()[0]
            match.play(seat, match.legal_moves(seat)[0])
        phone.open_match(match)
        height, *out_of_sight = phone.page.eval_on_selector(".moon-pan", FRAME)
        assert (height >= SCREEN[1] * 2 / 3, out_of_sight) == (True, [0, 0]), adventure


def test_a_tank_is_circled_for_the_player_who_can_take_it_back_or_ask_for_the_questions(devices):
    (match, moves), phone = match_with("water"), devices(SCREEN, touch=True, preferences=UNASKED)
    table = phone.open_match(match)
    phone.follow(moves)
    assert draft_of(phone, table) == [*moves, "use"]
    phone.tap(move="pass", keep="2")
    assert draft_of(phone, table) == [*moves, "pass"]
    assert set(phone.tap(undo="2").routes) == {"use", "pass"}

    phone.press("#open-settings")
    phone.press('[name="askAlways"]')
    phone.reload()
    phone.tap(undo="1")
    assert set(phone.follow(moves[1:]).routes) == {"use", "pass"}


def about_to_meet_a_mission():
    """A solo game, and the last move of the turn in which it meets its first."""
    for seed in range(99):
        match, bot = new_match(3, 1, seed), bots.make("easy", seed)
        while not match.is_over:
            before, move = match.copy(), bot.choose(match, 0)
            match.play(0, move)
            if match.view(0)["step"] == "missions":
                return before, move
    raise AssertionError("No mission is met")


def test_a_mission_is_claimed_for_the_player(devices):
    before, move = about_to_meet_a_mission()
    phone = devices(SCREEN, touch=True, preferences=UNASKED)
    phone.open_match(before)
    phone.follow([move])
    phone.tap(done="")
    expect(phone.page.locator(".moon-missions .claimed")).to_have_count(1)
    expect(phone.page.locator("#announcements")).to_contain_text("You claim mission")


@pytest.mark.both_hosts
def test_the_zoom_is_kept_from_tap_to_tap(devices):
    (match, moves), phone = match_with("water"), devices(SCREEN, touch=True)
    phone.open_match(match)
    whole = sheet_width(phone)
    phone.press(ZOOM)
    phone.follow(moves)
    assert sheet_width(phone) == pytest.approx(1.9 * whole, rel=0.02)
    phone.press(ZOOM)
    assert sheet_width(phone) == pytest.approx(whole, rel=0.02)


def test_two_fingers_zoom_the_sheet_about_what_is_between_them_and_play_nothing(devices):
    (match, moves), phone = match_with("water"), devices(SCREEN, touch=True)
    table = phone.open_match(match)
    phone.follow(moves[:1])
    space = phone.page.locator('[data-move$=" T14"]')

    def middle():
        box = space.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    whole, (x, y) = sheet_width(phone), middle()
    screen = phone.context.new_cdp_session(phone.page)
    for kind, reach in [("touchStart", 30), ("touchMove", 50), ("touchMove", 60), ("touchEnd", None)]:
        fingers = [{"x": x, "y": y + side * reach} for side in (-1, 1)] if reach else []
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    screen.detach()
    assert sheet_width(phone) == pytest.approx(2 * whole, rel=0.02)
    assert middle() == pytest.approx((x, y), abs=3)
    assert draft_of(phone, table) == moves[:1]


def test_a_refusal_points_at_the_space_that_it_names_until_the_next_tap(devices):
    (match, moves), phone = match_with("water"), devices(SCREEN, touch=True)
    for move in [*moves, "use"]:
        match.play(0, move)
        match.play(1, move)
    phone.open_match(match)
    phone.tap(move="take 1")
    phone.press('[data-try$=" T5"]')
    expect(phone.page.locator("#notice")).to_have_text("T5 is filled already.")
    pointer = phone.page.locator('[data-pointers] [href="#place-T5"]')
    expect(pointer).to_be_visible()
    phone.press("#prompt")
    expect(pointer).to_have_count(0)


@pytest.mark.parametrize(("players", "other"), [(1, "panel-astra"), (2, "panel-seat-1")])
def test_the_buttons_of_the_picture_work_while_stepping_through(devices, players, other):
    match, phone = new_match(2, players), devices(SCREEN, touch=True)
    while not match.is_over:
        seat = match.waiting_for()[0]
        match.play(seat, match.legal_moves(seat)[0])
    phone.open_match(match)
    phone.press("#step-through")
    expect(phone.page.locator("#replay output")).not_to_be_empty()
    for menu in ("panel-score", "panel-missions", other):
        phone.press(f'#stage [data-opens="{menu}"]')
        expect(phone.page.locator(f'#stage [data-during="{menu}"]')).to_be_visible()
    phone.press('#stage [data-opens=""]:visible')
    whole = sheet_width(phone)
    phone.press(ZOOM)
    assert sheet_width(phone) > 1.5 * whole


def test_a_newcomer_reads_only_the_story_and_is_guided_beside_the_sheet_until_they_skip_that(devices):
    phone = devices(SCREEN, touch=True, preferences={**UNASKED, "guided": True})
    table = phone.api("POST", "/api/tables", {"game": MOON, "seats": [{"name": "Ada"}]})
    phone.page.goto(f"/tables/{table['id']}")
    expect(phone.page.locator("#book .dots > *")).to_have_count(1)
    guide = phone.page.locator(".moon-guide")
    phone.ready("asking")
    expect(guide).to_contain_text("score more points than ASTRA")
    sight = phone.play(2)
    expect(guide).to_contain_text("which floor takes the number")
    note = guide.bounding_box()
    assert note["y"] + note["height"] <= phone.page.locator(".moon-pan").bounding_box()["y"] + 1
    assert any(target.point for target in sight.targets if target.data.get("move", "").startswith("write"))

    phone.press("[data-skip-guide]")
    expect(guide).to_be_hidden()
    phone.reload()
    expect(guide).to_be_hidden()


def test_the_guide_ends_with_the_first_game(devices):
    phone = devices(SCREEN, touch=True, preferences={"guided": True})
    phone.open_match(random_game(MOON, 4, adventure=2).match(-1))
    expect(phone.page.locator("html")).to_have_attribute("data-guided", "")
    phone.play_to_the_end()
    expect(phone.page.locator("html")).not_to_have_attribute("data-guided", "")
