"""With the file server stopped, the page is killed at seeded moments, and nothing that it has shown is lost."""

import os
import signal
import sys
from contextlib import suppress
from random import Random
from types import SimpleNamespace

import pytest
from playwright.sync_api import Error, expect

from tests.browser.chromium import FLAGS, find_browser
from tests.browser.driver import onwards
from tests.browser.games import GRUMP, MOON, UNICORN
from tests.browser.test_whole_games import hasty
from tests.browser.whole_games import GAMES, WholeGame
from tests.games.moon.coach.reviewed_games import wasteful_game
from tests.hosts.browser.tablet import Tablet

KILLS = ["at rest", "after a tap"]  # In each game. They are few, since each costs a start of Python.
LONGEST_DELAY = 40  # Milliseconds from a tap to the kill. A move takes about as long.
# It tells the test at once, since a page that has been killed can't be asked.
TELL_OF_NEXT_SCREEN = """() => {
    const table = document.querySelector("#table");
    new MutationObserver(() => table.dataset.state !== "busy" && console.debug("shown")).observe(table, {
        attributeFilter: ["data-state"],
    });
}"""
# A short review can begin and end between two of Playwright's looks.
TELL_OF_PROGRESS = """new MutationObserver(() => {
    if (document.querySelector("#working progress")?.value) console.debug("under way");
}).observe(document, { subtree: true, attributeFilter: ["value"] })"""


def question(sight):
    return sight.state, sight.seat, sight.decision, set(sight.routes)


def kill_at_rest(tablet, sight):
    tablet.kill()
    after = tablet.ready("asking", "over")
    assert question(after) == question(sight)
    return after


def kill_after_a_tap(tablet, sight, target, random):
    """The tap may have been played or not, unless the page had shown it."""
    told = []
    tablet.page.on("console", lambda message: told.append(message.text))
    tablet.page.evaluate(TELL_OF_NEXT_SCREEN)
    tablet.tap_target(sight, target)
    tablet.page.tab.wait_for_timeout(random.randrange(LONGEST_DELAY))
    tablet.kill()
    after = tablet.ready("asking", "over")
    assert "shown" not in told or question(after) != question(sight)
    return after


@pytest.mark.parametrize(
    "game", [game if game in (MOON, GRUMP) else pytest.param(game, marks=pytest.mark.variation) for game in GAMES]
)
def test_a_game_is_finished_with_every_move_played_once(tablet, game):
    plan, random = WholeGame(game), Random(game)
    kills = dict(zip(random.sample(range(1, len(plan.moves)), len(KILLS)), KILLS, strict=True))
    tablet.install()
    tablet.open_match(plan.start)
    sight = tablet.ready("asking")
    while sight.state != "over":
        kill = kills.pop(len(plan.moves), None)
        if kill == "after a tap":
            before, target = plan.last_target(tablet, sight)
            sight = kill_after_a_tap(tablet, before, target, random)
            if question(sight) != question(before):
                plan.count(target)
        else:
            sight = plan.play_one(tablet, kill_at_rest(tablet, sight) if kill else sight)
    assert kills == {}
    plan.check_record(tablet)
    expect(tablet.page.locator("#result")).to_be_visible()


def test_a_review_is_finished_after_a_kill_halfway(tablet):
    match = wasteful_game()
    tablet.install()
    tablet.open_match(match)
    tablet.page.tab.add_init_script(TELL_OF_PROGRESS)
    with tablet.page.tab.expect_console_message(lambda message: message.text == "under way"):
        tablet.press("#review")
    tablet.kill()
    expect(tablet.page.locator(".moon-review article").first).to_be_visible()
    lead = match.scores()[0]["total"] - match.scores()[0]["astra"]
    expect(tablet.page.locator(".ledger .result dd")).to_have_text(str(lead).replace("-", "−"))


def test_two_adventures_of_a_campaign_against_a_bot_are_finished(tablet):
    random = Random(3)
    tablet.install()
    campaign = tablet.api("POST", "/api/campaigns", {"seats": [{"name": "Ada"}, {"bot": "easy"}]})["id"]
    tablet.page.goto(f"/campaigns/{campaign}")
    for adventure in (1, 2):
        tablet.press("#go-on")
        tablet.page.wait_for_url("**/tables/*")
        sight = tablet.play(random.randrange(1, 8), hasty)
        if adventure == 1:
            kill_at_rest(tablet, sight)
        else:
            while sight.routes:
                sight = tablet.play(1, onwards)
            kill_after_a_tap(tablet, sight, sight.find(done=""), random)
        tablet.play_to_the_end(hasty)
        tablet.press("#onwards")
        won = tablet.page.locator(".journey-wide .journey-won")
        expect(won).to_have_count(adventure)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no process groups to kill.")
def test_a_shown_move_is_on_disk_when_the_whole_browser_is_killed(playwright, browser, files, tmp_path):
    """The other tests' browsers keep their storage in memory."""

    def new_context(**options):
        path = find_browser(playwright.chromium.executable_path)
        return playwright.chromium.launch_persistent_context(tmp_path, executable_path=path, args=FLAGS, **options)

    def switched_on():
        return Tablet(SimpleNamespace(new_context=new_context), files)

    tablet = switched_on()
    tablet.install()
    tablet.close()

    tablet = switched_on()
    tablet.page.goto("/")
    table = tablet.new_table(UNICORN, ["Ada", "Ben"])
    processes = tablet.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    shown = tablet.play(3)
    os.killpg(next(process["id"] for process in processes if process["type"] == "browser"), signal.SIGKILL)
    with suppress(Error):
        tablet.close()

    tablet = switched_on()
    tablet.page.goto(f"/tables/{table['id']}")
    assert question(tablet.ready("asking")) == question(shown)
    tablet.close()
