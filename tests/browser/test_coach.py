"""The coach, by clicking: a hint, the odds, the host's switch, a review and another try."""

import pytest
from playwright.sync_api import expect

from moonbox import Match
from moonbox.games.moon.coach.advice import best_line, position_at
from tests.browser.driver import SMALL_PHONE
from tests.browser.test_for_everyone import check
from tests.games.moon.coach.reviewed_games import MOON, ruined_game


@pytest.mark.both_hosts
def test_a_hint_is_followed_on_a_phone_whatever_a_rival_does_and_the_odds_are_shown(devices):
    match, phone = Match(MOON, 2, {"adventure": 4}, seed=1), devices(SMALL_PHONE, touch=True, painted=True)
    table, words = phone.open_match(match), phone.page.locator(".moon-hint")
    path, rival = f"/api/tables/{table['id']}", table["seats"][1]["key"]
    take, write, *_ = (choice.move for choice in best_line(match, 0))
    phone.press("#hint")
    expect(words).to_contain_text(write.split()[-1])
    expect(phone.page.locator(".moon-sheet .hinted")).not_to_have_count(0)
    advice = words.text_content()
    check(phone, ".bar, .moon-hint")

    phone.press("#hint")
    expect(words).to_have_count(0)
    while (state := phone.api("GET", path, key=rival))["legal_moves"]:
        phone.api("POST", f"{path}/moves", {"move": state["legal_moves"][0], "decision": state["decision"]}, rival)
    phone.press("#hint")
    expect(words).to_have_text(advice)
    phone.follow([take])
    expect(words).not_to_contain_text("Take the")
    expect(words).to_contain_text(write.split()[-1])

    phone.press("#odds")
    expect(phone.page.locator(".moon-chances .risk strong")).to_have_text("0%")
    check(phone, "#chances")
    phone.press("#chances [data-close]")

    phone.press("#open-settings")
    phone.press("#hints-switch input")
    expect(phone.page.locator("#coach")).to_be_hidden()
    expect(words).to_have_count(0)


@pytest.mark.both_hosts
def test_a_game_is_reviewed_and_tried_again_from_its_costliest_decision(devices):
    match, phone = ruined_game(), devices(SMALL_PHONE, touch=True, painted=True)
    first = phone.open_match(match)
    phone.press("#review")
    expect(phone.page.locator(".moon-review .ledger")).to_be_visible()
    expect(phone.page.locator(".moon-review article").first).to_contain_text("playouts of each move", timeout=90_000)
    lead = match.scores()[0]["total"] - match.scores()[0]["astra"]
    expect(phone.page.locator(".ledger .result dd")).to_have_text(str(lead).replace("-", "−"))
    check(phone)

    position = int(phone.page.locator("[data-position]").first.get_attribute("data-position"))
    phone.press("[data-position]")
    phone.page.wait_for_selector("#table")
    sight = phone.ready("asking")
    assert phone.table_id != first["id"]
    assert set(sight.routes) == set(position_at(match, position).legal_moves(0))
