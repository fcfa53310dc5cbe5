"""The campaign's pages, solo results and deal codes, by tapping."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from moonbox.games.moon.art.names import signed
from tests.browser.driver import SMALL_PHONE
from tests.browser.games import MOON
from tests.browser.test_for_everyone import LONG_NAME, check
from tests.web.client import Browser, Table, accepted


def api_of(device, site):
    """A program with the device's keyring, which plays faster than a page."""
    browser = Browser(site)
    browser.cookies.update({cookie["name"]: cookie["value"] for cookie in device.context.cookies()})
    return browser


def latest_table(browser, campaign):
    return Table(browser, accepted(browser.post(f"/api{campaign}/next")))


def test_a_solo_campaign_from_its_start_to_the_celebration(devices):
    ada = devices()
    page = ada.page
    page.goto(f"/games/{MOON}")
    ada.press('.ways [href="/campaigns/new"]')
    page.get_by_label("Name of player 1").fill("Ada")
    ada.press('[name="astra"][value="8"]')
    ada.press("#play")
    expect(page.locator("#story")).to_contain_text("The Launch")
    expect(page.locator("#story")).to_contain_text("not the printed booklet's")
    expect(page.locator(".house-rules")).to_contain_text("Ties and solo are house rules.")
    campaign = urlsplit(page.url).path

    ada.press("#go-on")
    page.wait_for_url("**/tables/*")
    ada.play_to_the_end()
    won = ada.api("GET", f"/api/tables/{ada.table_id}/about")["winners"] == [0]
    ada.press("#onwards")
    expect(page.locator("#standings .has-news bdi")).to_have_text("Ada" if won else "ASTRA")
    expect(page.locator("#standings .star-count .unseen")).to_have_text(["1 star", "0 stars"])
    expect(page.locator('.journey-wide [data-place="1"] .journey-won')).to_have_text("1")
    expect(page.locator("#story")).to_contain_text("The Journey")

    for _ in range(7):
        path = "/api/tables/" + ada.api("POST", f"/api{campaign}/next")["id"]
        ada.api("PUT", f"{path}/seats/0/bot", {"bot": "random"})
        ada.wait_until(lambda path=path: ada.api("GET", f"{path}/about")["over"])
    winner = ada.api("GET", f"/api{campaign}")["standings"][0]
    page.goto("/")
    ada.press("#campaigns a")
    expect(page.locator("#finale h2")).to_have_text(f"{winner['name']} wins the campaign!")
    expect(page.locator(".journey-wide .journey-won")).to_have_count(8)
    check(ada)

    page.goto("/")
    expect(page.locator("#playing, #finished")).to_have_count(0)
    ada.press("#campaigns .tool")
    ada.press('#question [value="yes"]')
    expect(page.locator("#campaigns")).to_have_count(0)
    assert ada.api("GET", "/api/shelf")["finished"] == []


def test_a_guests_phone_gets_its_stars_and_follows_the_host(devices, site):
    host, phone = devices(), devices(SMALL_PHONE, touch=True, painted=True, preferences={"speed": "fast"})
    phone.page.goto("/campaigns/new")
    check(phone)
    seats = [{"name": LONG_NAME}, {"name": "<b>Ben</b>"}, *[{"bot": "random"}] * 4]
    campaign = "/campaigns/" + host.api("POST", "/api/campaigns", {"seats": seats})["id"]
    assert phone.page.goto(campaign).status == 404
    with api_of(host, site) as program:
        table = latest_table(program, campaign)
        phone.api("POST", f"{table.path}/keys", {"key": table.keys[1]})
        winners = table.let_bots_finish()["view"]["winners"]
        for seat in (0, 1):
            table.hand_over(seat, None)

    phone.page.goto(campaign)
    expect(phone.page.locator("#standings .has-news")).to_have_count(len(winners))
    expect(phone.page.locator(".flying-star")).to_have_count(0)
    expect(phone.page.locator("#standings .has-news .star-count > span[aria-hidden]")).to_have_text(
        ["1"] * len(winners)
    )
    expect(phone.page.locator("#standings")).to_contain_text("<b>Ben</b>")
    expect(phone.page.locator("#waiting")).to_be_visible()
    check(phone)

    host.page.goto(campaign)
    host.press("#go-on")
    host.page.wait_for_url("**/tables/*")
    phone.page.wait_for_url(host.page.url)


def test_a_solo_result_is_shown_and_its_code_deals_the_same_game(devices, site):
    ada = devices()
    page = ada.page
    page.goto("/")
    with api_of(ada, site) as program:
        table = program.lay(MOON, 1, options={"adventure": 3, "astra": 6})
        dealt, end = table.look()["view"], table.play()["view"]
    page.goto(f"/tables/{table.id}")
    expect(page.locator("#deal .code")).to_be_visible()
    code = page.text_content("#deal .code")

    page.goto(f"/games/{MOON}")
    result = page.locator('.pick:has([name="adventure"][value="3"]) .solo-result')
    beaten = "Level 6 beaten" if end["winners"] else "ASTRA unbeaten"
    expect(result).to_have_text(f"Solo best: {signed(end['scores'][0]['total'])} {beaten}")
    expect(page.locator(".solo-result")).to_have_count(1)
    ada.press("#corner summary")
    page.get_by_label("Deal code").fill(code[:-1])
    ada.press("#play")
    expect(page.locator("#notice")).to_contain_text("is no deal code")
    page.get_by_label("Deal code").fill(code.lower())
    ada.press("#play")
    page.wait_for_url("**/tables/*")
    path = f"/api/tables/{ada.table_id}"
    again = ada.api("GET", path, key=ada.api("GET", f"{path}/invitation")["key"])["view"]
    assert ada.table_id != table.id
    assert all(again[part] == dealt[part] for part in ("cards", "sheets", "astra"))
