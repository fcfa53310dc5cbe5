"""Whoever a change of seats concerns is told, and has a way on."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.browser.games import PAUL, UNICORN, short_game
from tests.browser.test_campaign_pages import api_of, latest_table
from tests.browser.test_together import end_turn, invite, join, open_seats


@pytest.fixture
def pair(devices, site):
    """Ben, who has joined Ada's table by the invitation, is to move."""
    ada, ben = devices(PHONE), devices(PHONE)
    ada.new_table(UNICORN, ["Ada", {"open": True}])
    join(ben, invite(ada), "Ben")
    end_turn(ada)
    return ada, ben


def test_a_guest_is_told_that_the_computer_has_the_seat_and_asks_for_it_back(pair):
    ada, ben = pair
    ada.api("PUT", f"/api/tables/{ada.table_id}/seats/1/bot", {"bot": "easy"})
    told, asked = ben.page.locator("#stand-in"), ada.page.locator("#stand-in")
    expect(told).to_contain_text("handed your seat to the computer")
    ada.ready("asking")
    ben.press("#stand-in [data-ask]")
    expect(asked).to_contain_text("Ben would like the seat back")
    ada.press("#stand-in [data-decline]")
    expect(told).to_contain_text("lets the computer play on")
    ben.press("#stand-in [data-dismiss]")
    for banner in (told, asked):
        expect(banner).to_be_hidden()

    open_seats(ben)
    ben.press(".seat-row:last-child [data-ask]")
    ada.press("#stand-in [data-grant]")
    expect(ben.page.locator("#notice")).to_contain_text("have your seat back")
    end_turn(ada)
    assert ben.ready("asking").seat == 1


def test_the_host_is_asked_who_takes_the_seat_of_a_guest_who_bins_the_game(pair):
    ada, ben = pair
    ben.page.goto("/")
    ben.page.get_by_label("Take this game off my shelf").click()
    ben.press('#question [value="yes"]')
    expect(ada.page.locator("#held-up")).to_contain_text("Ben has left the game. Who takes the seat?")
    ada.press("#held-up button")
    ada.press(".seat-row:last-child [data-sit]")
    ada.press('#join [type="submit"]')
    expect(ada.page.locator("#join")).to_be_hidden()
    assert ada.ready("asking").seat == 1


def test_the_host_takes_over_from_a_guest_who_is_away_and_the_guest_learns_of_it(pair):
    ada, ben = pair
    address = ben.page.url
    ben.leave()
    open_seats(ada)
    ada.press(".seat-row:last-child [data-sit]")
    ada.press('#question [value="yes"]')
    expect(ada.page.locator("#table")).to_have_attribute("data-state", "asking")
    ben.page.goto(address)
    expect(ben.page.locator("#trouble p")).to_contain_text("given your seat a new link")


def test_again_leads_to_a_game_after_the_rematch_was_deleted_or_binned(devices, site):
    host, guest = devices(), devices(PHONE)
    table = host.open_match(short_game(PAUL, cloud_steps=3).match(None))
    page, api = f"/tables/{table['id']}", f"/api/tables/{table['id']}"
    host.leave()  # An open page would be taken along.
    guest.api("POST", f"{api}/keys", {"key": table["invitation_key"]})
    host.api("DELETE", "/api/tables/" + host.api("POST", f"{api}/rematch")["id"])
    for device in (host, guest):
        device.page.goto(page)
        device.press("#again")
        device.page.wait_for_url(lambda url: table["id"] not in url)
        assert device.ready().state in ("asking", "waiting")
        guest.api("DELETE", f"/api/tables/{device.table_id}/keys?free_seats=true")


def test_a_guests_result_in_a_campaign_leads_to_the_map_and_promises_no_next_game(devices, site):
    host, guest = devices(), devices(PHONE)
    campaign = "/campaigns/" + host.api("POST", "/api/campaigns", {"seats": [{}, {}]})["id"]
    with api_of(host, site) as program:
        for adventure in range(1, 9):
            table = latest_table(program, campaign)
            table.let_bots_finish()
            if adventure < 8:
                host.api("POST", f"/api{campaign}/next")
    guest.page.goto(f"/tables/{table.id}#{table.invitation_key}")
    expect(guest.page.locator("#onwards")).to_be_visible()
    expect(guest.page.locator("#host-decides")).to_be_hidden()
    guest.press("#onwards")
    expect(guest.page.locator("#finale")).to_be_visible()


def test_star_rally_brings_swamped_stars_unless_a_pond_was_picked(devices):
    family = devices()
    page = family.page
    page.goto(f"/games/{PAUL}")
    family.press('[data-add="person"]')
    for tapped, pond in [
        ("Star Rally", "Swamped Stars"),
        ("All together", "Calm pond"),
        ("Making Waves", "Making Waves"),
        ("Star Rally", "Making Waves"),
    ]:
        family.press(f'.pick:has-text("{tapped}")')
        expect(page.locator("#setup")).not_to_have_attribute("aria-busy", "true")
        expect(page.locator('.pick:has([name="variant"]:checked)')).to_contain_text(pond)


@pytest.mark.both_hosts
def test_a_deal_is_taken_up_from_the_shelf_and_deleted_there(devices):
    family = devices(PHONE)
    family.page.goto("/")
    family.api("POST", "/api/dealer", {"adventure": 3})
    family.page.goto("/")
    family.press("#dealing a")
    family.press('#dealer a[href="/"]')
    family.press("#dealing [data-deletes]")
    family.press('#question [value="yes"]')
    expect(family.page.locator("#dealing")).to_have_count(0)
    expect(family.page.locator(".boxes")).to_be_visible()
    family.page.goto("/tabels")
    expect(family.page.locator(".lost")).to_contain_text("There is no page")
