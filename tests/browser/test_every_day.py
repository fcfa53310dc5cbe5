"""The daily deal, its link, a puzzle and progress, by tapping on a phone."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from moonbox.games.moon.daily.deal import code_of_day
from moonbox.games.moon.puzzles.puzzle import shipped
from tests.browser.driver import SMALL_PHONE, Device, onwards
from tests.browser.offline import OfflineDevice
from tests.browser.test_for_everyone import check
from tests.games.moon.coach.reviewed_games import wasteful_move

EVENING = datetime(2027, 1, 4, 23, 58, tzinfo=UTC)  # A day of the Journey, in which a wasteful game is soon over.


def wastefully(sight, random):
    if any("done" in target.data for target in sight.targets):
        return onwards(sight, random)
    move = wasteful_move(list(sight.routes))
    return sight.find(opens=sight.routes[move][0]) if sight.routes[move] else sight.find(move=move)


def cards_at(device):
    return [target.label for target in device.ready("asking").targets][1:]  # The first has the name.


@pytest.fixture
def own_device(request, browser, host_name):
    """A device of its own, since a clock or a time zone can't be taken back."""
    host, made = request.getfixturevalue("site" if host_name == "server" else "offline_site"), []

    def device(zone):
        made.append(
            (Device if host_name == "server" else OfflineDevice)(browser, host.url, SMALL_PHONE, zone=zone, touch=True)
        )
        made[-1].context.clock.set_system_time(EVENING)
        return made[-1]

    yield device
    for each in made:
        each.close()
    assert [error for each in made for error in each.errors] == []


def begin_as(device, name):
    device.page.fill("#play-deal input", name)
    device.press("#play-deal button")
    device.page.wait_for_selector("#table")
    device.ready("asking")


def step_through_the_comparison(phone):
    expect(phone.page.locator("#bots tr")).to_have_count(2, timeout=180_000)
    phone.press('[data-step="1"]')
    expect(phone.page.locator("#comparison output")).to_have_text("Turn 2")
    phone.press('[data-whose="2"]')
    expect(phone.page.locator('[data-whose="2"]')).to_have_attribute("aria-pressed", "true")


@pytest.mark.xdist_group("daily")  # The sweep needs the same games of the bots, which the server then has.
@pytest.mark.both_hosts
def test_todays_deal_is_played_over_midnight_and_a_friend_in_tomorrow_gets_its_cards_from_the_link(
    own_device, host_name
):
    phone = own_device("UTC")
    phone.page.goto("/")
    if host_name == "offline":
        phone.page.tab.evaluate("navigator.serviceWorker.ready")
        phone.context.set_offline(True)
    phone.press('#every-day a[href="/daily"]')
    expect(phone.page.locator("#offer")).to_contain_text("January 4, 2027")
    begin_as(phone, "Ada")
    cards = cards_at(phone)
    phone.context.clock.set_system_time(EVENING.replace(day=5, hour=0))
    phone.play_to_the_end(wastefully)
    phone.press("#share-deal")
    expect(phone.page.locator("#lines")).to_contain_text(f"/deals/{code_of_day(EVENING.date())}")
    link = phone.page.locator("#lines").text_content().split()[-1]
    phone.press("#share [data-close]")

    phone.press("#day")
    expect(phone.page.locator("#calendar .today")).to_have_text("5")
    expect(phone.page.locator("#calendar .played")).to_contain_text("4")
    expect(phone.page.locator("#people")).to_contain_text("Ada")
    if host_name == "server":
        step_through_the_comparison(phone)
    else:  # A whole game of `master` would take half a minute.
        phone.wait_until(lambda: phone.page.evaluate("document.querySelector('#playing progress').value") > 0.5)
    check(phone)
    phone.press('.every-day a[href="/progress"]')
    expect(phone.page.locator("#games tbody tr")).to_have_count(1)
    with phone.page.expect_download() as download:
        phone.press("#games a[download]")
    assert ",Ada," in download.value.path().read_text("utf-8-sig")

    friend = own_device("Pacific/Auckland")
    getattr(friend.page, "tab", friend.page).goto(link)
    expect(friend.page.locator("#calendar .today")).to_have_text("5")
    begin_as(friend, "Ben")
    assert cards_at(friend) == cards
    assert any(character.isdigit() for character in "".join(cards))


@pytest.mark.both_hosts
def test_a_puzzle_is_solved_after_a_change_of_mind_and_the_next_is_given_up(own_device):
    phone, (first, second, *_) = own_device("UTC"), shipped().values()
    phone.page.goto("/")
    phone.press('#every-day a[href="/puzzles"]')
    phone.page.wait_for_selector('#table[data-state="asking"]')
    phone.follow(first.played[:1])
    phone.tap(undo="0")
    phone.follow(first.better)
    phone.tap(done="")
    expect(phone.page.locator("#verdict .right")).to_contain_text("Right!")
    check(phone, "#answer")
    phone.press("#next")
    phone.page.wait_for_selector(f'#table[data-puzzle="{second.id}"][data-state="asking"]')
    phone.press("#give-up")
    expect(phone.page.locator("#verdict")).to_contain_text("comes back in 3 days")
