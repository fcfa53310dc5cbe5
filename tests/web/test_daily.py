"""The daily deal and deals as links, over HTTP. The tests share a server, so each has a day of its own."""

import pytest

from tests.web.client import MOON, accepted, refusal
from tests.web.solo_games import day_table, finish, match_of, words_in
from tests.web.test_archive import only_table, opened, saved


def page(browser, day, **more):
    return browser.get("/daily", params={"day": day, "today": day, **more})


def test_the_route_gives_the_days_deal_and_a_table_is_dealt_from_it(host):
    daily = accepted(host.get("/api/daily?date=2026-12-01"))
    assert list(daily) == ["date", "adventure", "astra", "deal"]
    options = day_table(host, "2026-12-01").look(0)["view"]["options"]
    assert (daily["date"], daily["adventure"], daily["astra"]) == ("2026-12-01", options["adventure"], options["astra"])
    assert refusal(host.get("/api/daily?date=2026-13-01")) == (422, "bad_setup")
    assert accepted(host.get("/api/daily"))["date"] > "2026"


def test_only_the_first_try_counts_even_if_it_is_deleted_and_each_name_has_one(host):
    day = "2026-11-02"
    assert "The first try counts." in words_in(page(host, day))
    first = day_table(host, day)
    assert f'href="/tables/{first.id}"' in page(host, day).text
    assert "Who is playing?" in words_in(page(host, day))
    assert host.delete(first.path).is_success
    finish(day_table(host, day, " ADA "))
    assert "You didn't finish your first try." in words_in(page(host, day, player="Ada"))
    score = finish(day_table(host, day, "<b>Ben"))
    assert f"You lost by {score['total']} to {score['astra']}.".replace("-", "−") in words_in(page(host, day))
    assert "<b>Ben" not in page(host, day).text
    assert "Ada" not in words_in(page(host, day), "household")


def test_the_household_sees_each_others_results_only_afterwards_with_hints_marked(host, guest):
    day = "2026-11-10"
    table = day_table(host, day)
    key = {"Authorization": f"Bearer {table.keys[0]}"}
    accepted(host.post(f"{table.path}/hint", json={"decision": table.look(0)["decision"]}, headers=key))
    finish(table)
    assert "Ada" not in page(guest, day).text
    assert refusal(guest.get("/daily/comparison", params={"day": day, "player": "Ada"})) == (409, "not_over")
    theirs = day_table(guest, day, "Ben")
    finish(theirs)
    assert "Ada with hints" in (results := words_in(page(guest, day), "household"))
    assert "Ben" in results
    assert match_of(table).history == match_of(theirs).history


def test_a_game_counts_for_its_own_day_whatever_the_clock_says(host):
    finish(day_table(host, "2026-11-18"))
    for today in ("2026-11-19", "2026-11-17", "1970-01-01", "2099-01-01"):
        shown = page(host, "2026-11-18", today=today)
        assert "You lost by" in words_in(shown)
        assert "18 Played" in words_in(shown, "calendar")
    assert "day=2026-11-16" in page(host, "2026-11-18").text
    assert "day=2026-11-19" not in page(host, "2026-11-18").text
    assert [page(host, day).status_code for day in ("0001-01-01", "9999-12-31", "soon")] == [200, 200, 404]


@pytest.mark.parametrize("players", [1, 2])
def test_a_shared_deal_spoils_nothing_and_its_link_offers_it(host, guest, players):
    table = host.lay(MOON, players, options={"adventure": 2, "astra": 3})
    assert refusal(host.get(f"/tables/{table.id}/share")) == (409, "not_over")
    table.play()
    shared, about = accepted(host.get(f"/tables/{table.id}/share")), table.about()
    assert (shared["path"], about["daily"], len(shared["text"].splitlines())) == (f"/deals/{about['deal']}", False, 3)
    assert refusal(guest.get(f"/tables/{table.id}/share")) == (401, "no_key")
    offer = guest.get(shared["path"].lower())
    assert "The Journey" in words_in(offer)
    assert ("level 3" in words_in(offer), "Choose the players" in words_in(offer)) == (players == 1, players == 2)
    again = guest.lay(MOON, players, deal=about["deal"])
    again.play()
    assert match_of(again).history == match_of(table).history[1:]  # The missions are laid out.
    assert "typing mistake" in guest.get(shared["path"][:-1] + "01"[shared["path"][-1] == "0"]).text


def test_a_try_goes_on_on_another_device_and_the_file_brings_its_result_back(host, guest):
    day = "2026-11-26"
    day_table(host, day)
    opened(guest, saved(host))
    finish(only_table(guest))
    opened(host, saved(guest))
    assert saved(host)["parts"]["daily_games"] == saved(guest)["parts"]["daily_games"]
    assert words_in(page(host, day), "household").count("Ada") == 1
    assert "Coach's review" in words_in(page(guest, day))
