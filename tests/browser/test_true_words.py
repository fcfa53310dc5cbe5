"""Whatever the page says, shown or not, is true now and meant for whoever holds it."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from moonbox.drawing.scene import Player, Scene
from moonbox.engine.board_file import our_board_file
from moonbox.games.moon.art import ARTIST
from tests.browser.driver import PHONE, TABLET, onwards
from tests.browser.games import MOON, PAUL, UNICORN, random_game, short_game
from tests.browser.test_own_board import choose, open_corner

# All that the document says, in text, labels and titles, whether it is shown, hidden or only announced.
EVERY_WORD = """(part) => {
    const said = [], root = document.querySelector(part ?? "html");
    const nodes = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
    while (nodes.nextNode()) {
        const node = nodes.currentNode;
        said.push(node.nodeValue, node.getAttribute?.("aria-label"), node.getAttribute?.("title"));
    }
    return said.filter((words) => words?.trim());
}"""


def sentences(texts):
    return {sentence for text in texts for sentence in re.split(r"(?<=[.!]) ", text.strip())}


def views_of(device, table, seat):
    """The seat's view without its draft, and with it."""
    state = device.api("GET", f"/api/tables/{table['id']}", key=table["seats"][seat]["key"])
    return state["view"], (state["draft"] or state)["view"]


def check_borne_out(device, table, seat, since):
    """The page says no more than a fresh one for that seat, but for what has happened since one of its own views."""
    said = sentences(device.page.evaluate(EVERY_WORD))
    scene = Scene(views_of(device, table, seat)[1], [Player(each["name"]) for each in table["seats"]])
    news = [event["words"] for event in ARTIST.events(since, scene) if event["do"] == "say"]
    with device.open_tab() as fresh:
        fresh.goto(f"/tables/{table['id']}?as={seat}")
        fresh.evaluate("probe.look({ taps: 0 })")
        anyway = sentences(fresh.evaluate(EVERY_WORD))
    # The curtain keeps its last name and the opening book its last page, and neither tells of the game.
    anyway |= sentences(device.page.evaluate(EVERY_WORD, "#hand-over") + device.page.evaluate(EVERY_WORD, "#book"))
    assert said - anyway - sentences(news) == set()


@pytest.mark.parametrize(
    ("adventure", "seed", "begun", "asks"),
    [(6, 3, 0, True), (6, 3, 0, False), (6, 3, 146, True), (3, 16, 0, True), (2, 3, 0, False)],
)
def test_after_each_hand_over_and_step_back_the_page_says_only_what_the_seats_view_bears_out(
    devices, adventure, seed, begun, asks
):
    pair, random, last_seen, checks = devices(preferences={"askAlways": asks}), Random(1), {}, []
    table = pair.open_match(random_game(MOON, seed, adventure=adventure).match(begun))
    sight = pair.look()
    while len(checks) < 4 and sight.state != "over":
        # The first pile, with its action used: in the Colony's game that is an astronaut.
        eager = [move for move in ("take 1", "use") if move in sight.routes]
        seat, target = sight.seat, sight.find(move=eager[0]) if eager else onwards(sight, random)
        undrafted, last_seen[seat] = views_of(pair, table, seat)
        if "done" in target.data and checks[-1:] != ["step back"]:
            back = [each for each in sight.targets if "undo" in each.data]
            target = max(back, key=lambda each: int(each.data["undo"]))
        sight = pair.ready(taps=pair.tap_target(sight, target))
        if "undo" in target.data:
            checks.append("step back")
            check_borne_out(pair, table, seat, since=undrafted)
        elif sight.seat != seat:
            checks.append("hand-over")
            since = last_seen.get(sight.seat) or views_of(pair, table, sight.seat)[0]
            check_borne_out(pair, table, sight.seat, since)
    assert set(checks) == {"step back", "hand-over"}


def test_a_secret_stays_behind_the_curtain_however_the_screen_changes_hands(devices):
    pair = devices()
    pair.new_table(MOON, ["Ann", "Ben"], {"adventure": 6})
    pair.tap(move="infect D4")
    expect(pair.page.locator("#news")).to_have_text("D4 is infected.")
    pair.page.goto(f"/tables/{pair.table_id}")
    assert pair.look().dialog == "hand-over"
    pair.tap(done="")
    assert pair.ready().seat == 1
    assert not [words for words in pair.page.evaluate(EVERY_WORD) if "D4 is" in words]

    for wish in ("0", "onlooker", "1"):
        pair.press("#open-settings")
        pair.page.select_option("#viewpoint", wish)
        if wish == "onlooker":
            expect(pair.page.locator("#table")).to_have_attribute("data-seat", "")
        else:
            expect(pair.page.locator("#hand-over")).to_be_visible()
        pair.press("dialog[open] [data-close]")


def test_news_goes_with_the_next_move_and_is_read_again_after_a_reload(devices):
    ann = devices(PHONE, touch=True)
    ann.new_table(MOON, ["Ann"], {"adventure": 6})
    ann.tap(move="infect D4")
    ann.tap(done="")
    expect(ann.page.locator("#news")).to_be_empty()
    ann.page.goto(f"/tables/{ann.table_id}")
    ann.ready()
    ann.press("#open-settings")
    ann.press("#read-last-turns")
    expect(ann.page.locator("#last-turns :is(dt, dd)")).to_have_text(["Set-up", "D4 is infected."])


def test_counting_is_asked_for_and_outlasts_turning_the_tablet(devices):
    child, sent = devices(touch=True, voices=["en-GB"], preferences={"countMyself": True}), []
    child.page.once("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    child.new_table(UNICORN, ["Ada", *[{"bot": "easy"}] * 3], dice="real")
    child.tap(move="roll")
    sight = child.tap(move="blue 2")
    assert sight.prompt == child.page.evaluate("spoken")[-1][1] == "Tap each square, and count!"
    for turn in range(1, 7):
        width, height = TABLET[:: (-1) ** turn]
        child.page.set_viewport_size({"width": width, "height": height})
        # The page tells the bots to wait, and does so again for each screen that comes.
        child.wait_until(lambda turn=turn: sum('"counting"' in frame for frame in sent) > turn + 1)
    assert child.look().find(count="1")


def test_the_winner_is_spoken_when_a_computer_friend_ends_the_game(devices):
    plan = short_game(UNICORN)
    child = devices(touch=True, voices=["en-GB"])
    table = child.open_match(plan.match(-1))
    last = plan.steps[-1][0]
    child.page.goto(f"/tables/{table['id']}?as={1 - last}")
    child.ready()
    child.tap_at(1, 100)  # Nothing is spoken before a tap.
    child.api("PUT", f"/api/tables/{table['id']}/seats/{last}/bot", {"bot": "easy"})
    outcome = child.ready("over").prompt
    assert "win" in outcome
    assert child.page.evaluate("spoken")[-1][1] == outcome


def test_a_familys_board_has_its_own_odds_and_takes_the_covers_place_after_a_reload_too(devices):
    family = devices()
    page, sky = family.page, family.page.locator('.pick:has([name="cloud_steps"]:checked)')
    open_corner(family, PAUL)
    expect(sky).to_contain_text("61%")
    choose(family, re.sub(r"(?m)^ladder = \d+", "ladder = 3", our_board_file(PAUL)).encode())
    expect(sky).to_contain_text("97%")
    page.reload()
    expect(sky).to_contain_text("97%")
    expect(page.locator(".lid .stage")).to_be_visible()
    expect(page.get_by_text("You play on your own board.")).to_be_visible()
