"""Saving all games as one file, and the merge that opens it."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from moonbox.hosts.server.data_dir import DATABASE
from moonbox.tables.archive.file import LARGEST_ARCHIVE, MOST_GAMES
from tests.hosts.server.process import Server
from tests.web.client import GRUMP, MOON, UNICORN, Browser, Table, accepted, bearer, refusal

SAMPLES = Path(__file__).parent.parent / "samples"
SAMPLE = SAMPLES / "archive-1.json"
IN_SAMPLE = 7  # Five single games, a campaign and the dealer's deal.


def saved(browser):
    return accepted(browser.get("/api/archive"))


def opened(browser, file):
    """Only what has happened: the counts that are not 0, and the codes of what is left out."""
    content = file if isinstance(file, bytes) else json.dumps(file)
    report = accepted(browser.post("/api/archive", content=content))
    report["left_out"] = [each["code"] for each in report["left_out"]]
    return {name: value for name, value in report.items() if value}


def sample():
    return json.loads(SAMPLE.read_bytes())


def without_copy_marks(file):
    """A copy's id is the original's with a suffix. The order of solo results means nothing."""
    file = json.loads(re.sub(r'\b([0-9a-f]{12})-[0-9a-f]{12}"', r'\1"', json.dumps(file)))
    file["parts"].get("solo_results", []).sort(key=str)
    return file


def table_at(browser, table_id):
    """With the keys that the browser's pages are given."""
    about = accepted(browser.get(f"/api/tables/{table_id}/about"))
    invitation = accepted(browser.get(f"/api/tables/{table_id}/invitation"))["key"]
    table = Table(browser, {"id": table_id, "seats": about["seats"], "host_key": None, "invitation_key": invitation})
    for number, seat in enumerate(about["seats"]):
        if not seat.get("bot"):
            with browser.page(table, {"max_queue": None}, seat=number) as page:
                table.keys[number] = page.until(lambda message: "key" in message)["key"]
    return table


def only_table(browser):
    (card,) = browser.shelf()["playing"]
    return table_at(browser, card["id"])


def courses(browser):
    return sorted(str([game["record"] for game in entry["games"]]) for entry in saved(browser)["entries"])


def finish(table):
    table.let_bots_finish()
    for seat in range(len(table.keys)):
        table.hand_over(seat, None)


def released_database(folder):
    folder.mkdir()
    with closing(sqlite3.connect(folder / DATABASE)) as database:
        database.executescript((SAMPLES / "format-2.sql").read_text(encoding="utf-8"))
    return json.loads((SAMPLES / "format-2.json").read_text(encoding="utf-8"))


def test_a_file_of_format_1_opens_whole_and_only_once(host):
    """A sample is never made anew: it stands for the files that families have saved."""
    assert opened(host, SAMPLE.read_bytes()) == {"added": IN_SAMPLE}
    file = saved(host)
    assert without_copy_marks(file) == without_copy_marks(sample())
    for again in (sample(), file):
        assert opened(host, again) == {"already_here": IN_SAMPLE}
        assert saved(host) == file


@pytest.mark.slow
def test_the_games_of_a_released_database_go_to_another_server_and_back(tmp_path, guest):
    released = released_database(tmp_path / "data")
    with Server(tmp_path / "data") as old_server, Browser(old_server) as owner:
        owner.cookies["moonbox"] = released["cookie"]
        assert opened(guest, saved(owner)) == {"added": 5}
        shelf = guest.shelf()
        assert (shelf["solo"], shelf["campaigns"][0]["standings"]) == (released["solo"], released["standings"])
        assert shelf["last_players"] == owner.shelf()["last_players"]
        assert accepted(guest.get("/api/dealer"))["view"] == released["dealer"]["view"]
        copies = {card["id"].partition("-")[0]: card["id"] for card in shelf["playing"] + shelf["finished"]}
        for each in released["tables"]:
            original = Table(owner, each["created"])
            assert table_at(guest, copies[original.id]).look(0) == original.look(0)
        assert opened(owner, saved(guest)) == {"already_here": 5}


def test_a_game_that_went_on_elsewhere_is_brought_up_to_date_before_an_open_page(host, guest):
    table = host.lay()
    before = table.play(3)
    first = saved(host)
    opened(guest, first)
    copy = only_table(guest)
    copy.play(6)
    with host.page(table, keys=[table.keys[0]], pictures=False, seat=0) as page:
        page.all_so_far()
        assert opened(host, saved(guest)) == {"updated": 1}
        assert page.next()["view"] == copy.look(0)["view"] != before["view"]
    assert refusal(table.move(before["seat"], "roll", before["decision"])) == (409, "decision_passed")
    assert opened(host, first) == opened(guest, saved(host)) == {"already_here": 1}
    assert table.play(2)["view"] == copy.play(2)["view"]


def test_a_game_that_went_on_differently_is_kept_twice_and_never_thrice(host, guest):
    table = host.lay(MOON, 1)
    opened(guest, saved(host))
    copy = only_table(guest)
    for each, move in ((table, 0), (copy, -1)):
        accepted(each.move(0, each.look(0)["legal_moves"][move]))
    theirs = saved(guest)
    assert opened(host, theirs) == {"kept_both": 1}
    assert opened(host, theirs) == {"already_here": 1}
    assert opened(guest, saved(host)) == {"kept_both": 1, "already_here": 1}
    copy.play(3)
    assert opened(host, saved(guest)) == {"updated": 1, "already_here": 1}
    assert courses(host) == courses(guest)
    assert len(set(courses(host))) == 2


def test_a_later_draft_is_brought_along_and_an_earlier_one_is_not(host, guest):
    table = host.lay(MOON, 1)
    opened(guest, first := saved(host))
    moves = only_table(guest).draft_a_turn(0)
    assert opened(host, saved(guest)) == {"updated": 1}
    assert opened(host, first) == opened(host, saved(guest)) == opened(guest, saved(host)) == {"already_here": 1}
    assert table.look(0)["draft"]["moves"] == moves


def test_a_campaign_is_brought_up_to_date_or_kept_twice_as_a_whole(host, guest):
    created = accepted(host.post("/api/campaigns", json={"seats": [{"name": "Ada"}], "astra": 2}))
    opened(guest, saved(host))
    (copy,) = guest.shelf()["campaigns"]
    finish(table_at(guest, copy["table"]))
    accepted(guest.post(f"/api/campaigns/{copy['id']}/next"))
    assert opened(host, saved(guest)) == {"updated": 1}
    (here,) = host.shelf()["campaigns"]
    assert (here["id"], here["adventure"]) == (created["id"], 2)
    assert here["standings"] == guest.shelf()["campaigns"][0]["standings"]
    second = Table(host, {**created["table"], "id": Table(host, created["table"]).about()["next"]})
    for each, move in ((second, 0), (only_table(guest), -1)):
        accepted(each.move(0, each.look(0)["legal_moves"][move]))
    assert opened(host, saved(guest)) == {"kept_both": 1}
    assert opened(host, saved(guest)) == {"already_here": 1}
    assert [len(each["adventures"]) for each in host.shelf()["campaigns"]] == [2, 2]


def test_a_rematch_on_the_other_device_follows_here_with_the_same_keys(host, guest):
    table = host.lay()
    finish(table)
    opened(guest, saved(host))
    accepted(guest.post(f"/api/tables/{guest.shelf()['finished'][0]['id']}/rematch"))
    assert opened(host, saved(guest)) == {"added": 1, "already_here": 1}
    rematch = accepted(host.post(f"{table.path}/rematch"))
    assert (rematch["id"], rematch["host_key"]) == (only_table(host).id, table.host_key)
    assert [(seat["name"], seat["key"]) for seat in rematch["seats"]] == [("P1", table.keys[1]), ("P0", table.keys[0])]


def test_a_solo_game_that_was_finished_elsewhere_counts_once_even_when_deleted(host, guest):
    table = host.lay(MOON, 1)
    opened(guest, saved(host))
    only_table(guest).play()
    file = saved(guest)
    assert opened(host, file) == {"updated": 1}
    assert host.delete(table.path).is_success
    assert opened(guest, saved(host)) == {}
    assert opened(host, file) == {"added": 1}
    assert host.shelf()["solo"] == guest.shelf()["solo"]
    assert host.shelf()["solo"][0]["games"] == 1


def test_bots_that_are_due_go_on(host, guest):
    host.lay()
    file = saved(host)
    for seat in file["entries"][0]["games"][0]["seats"]:
        seat["bot"] = "random"
    opened(guest, file)
    (card,) = (shelf := guest.shelf())["playing"] + shelf["finished"]
    assert table_at(guest, card["id"]).wait_until(lambda state: state["over"])
    assert opened(guest, file) == {"already_here": 1}


def test_the_dealer_goes_on_and_never_loses_a_step(host, guest):
    def step(browser):
        state = accepted(browser.get("/api/dealer"))
        return accepted(browser.post("/api/dealer/moves", json={"move": "next", "decision": state["decision"]}))["view"]

    accepted(host.post("/api/dealer", json={"adventure": 1}))
    assert opened(guest, first := saved(host)) == {"added": 1}
    view = step(guest)
    assert opened(host, saved(guest)) == {"updated": 1}
    assert opened(host, first) == {"already_here": 1}
    assert accepted(host.get("/api/dealer"))["view"] == view
    accepted(host.post("/api/dealer", json={"adventure": 2}))
    view = step(host)
    assert opened(host, first) == {"left_out": ["not_now"]}
    assert accepted(host.get("/api/dealer"))["view"] == view


@pytest.mark.parametrize("sharing", ["open seat", "guest", "onlooker", "second host"])
def test_a_running_game_with_other_devices_is_named_and_not_saved(host, guest, sharing):
    table = host.lay(seats=[{"name": "Ada"}, {"open": sharing == "open seat"}])
    if key := {"guest": table.keys[1], "onlooker": table.invitation_key, "second host": table.host_key}.get(sharing):
        accepted(guest.post(f"{table.path}/keys", json={"key": key}))
    for browser in (host, guest) if key else (host,):
        file = saved(browser)
        assert file["entries"] == []
        assert [(each["name"], each["code"]) for each in file["left_out"]] == [
            ("Unicorn Glitterluck (Ada)", "not_over")
        ]
    table.let_bots_finish()
    text = (guest if key else host).get("/api/archive").text
    assert len(json.loads(text)["entries"]) == 1
    assert not re.search("[0-9a-f]{32}", text)


def test_a_shared_campaign_is_saved_up_to_its_last_finished_game_and_never_changed_by_a_file(host, guest, server):
    created = accepted(host.post("/api/campaigns", json={"seats": [{"name": "Ada"}, {"name": "Ben"}]}))
    table = Table(host, created["table"])
    accepted(guest.post(f"{table.path}/keys", json={"key": table.keys[1]}))
    finish(table)
    with Browser(server) as tablet:
        opened(tablet, saved(guest))
        accepted(tablet.post(f"/api/campaigns/{tablet.shelf()['campaigns'][0]['id']}/next"))
        assert opened(host, saved(tablet)) == {"kept_both": 1}
    assert table.about()["next"] is None
    accepted(host.post(f"/api/campaigns/{created['id']}/next"))
    file = saved(guest)
    assert ([len(entry["games"]) for entry in file["entries"]], len(file["left_out"])) == ([1], 1)
    assert opened(guest, file) == {"already_here": 1}


def test_a_file_that_names_somebody_elses_table_neither_changes_nor_opens_it(host, guest, server):
    table = host.lay()
    opened(guest, saved(host))
    only_table(guest).let_bots_finish()
    file, before = saved(guest), (table.look(0), table.about())
    file["entries"][0]["games"][0].update(id=table.id, next=table.id)
    with Browser(server) as stranger:
        assert opened(stranger, file) == {"added": 1}
        assert refusal(stranger.get(f"{table.path}/about")) == (401, "no_key")
        rematch = accepted(stranger.post(f"/api/tables/{stranger.shelf()['finished'][0]['id']}/rematch"))
        assert refusal(stranger.get(table.path, headers=bearer(rematch["host_key"]))) == (403, "wrong_key")
    with Browser(server) as player:
        accepted(player.post(f"{table.path}/keys", json={"key": table.keys[1]}))
        assert opened(player, file) == opened(host, file) == {"left_out": ["not_over"]}
    assert (table.look(0), table.about()) == before


@pytest.mark.parametrize(
    ("damage", "says"),
    [
        (lambda game: game["record"]["moves"].insert(2, [0, "fly"]), "Move 3"),
        (lambda game: game["record"].pop("seed"), "record.seed"),
        (lambda game: game["record"].update(rules=99), "newer moonbox"),
        (lambda game: game["seats"].pop(), "a seat for each player"),
        (lambda game: game["seats"][0].update(bot="genius"), "genius"),
        (lambda game: game["seats"][0].update(figure="dragon"), "dragon"),
        (lambda game: game.update(played=float("inf")), "played"),
        (lambda game: game.update(id="../x"), "id"),
    ],
)
def test_a_damaged_entry_is_named_and_stops_no_other(host, guest, damage, says):
    host.lay(UNICORN).play(4)
    host.lay(GRUMP)
    file = saved(host)
    damage(file["entries"][0]["games"][0])
    report = accepted(guest.post("/api/archive", content=json.dumps(file)))
    (left_out,) = report["left_out"]
    assert left_out["name"].startswith("Unicorn Glitterluck (P0")
    assert says in left_out["message"]
    assert [card["game"] for card in guest.shelf()["playing"]] == [GRUMP]


@pytest.mark.parametrize("damage", [{"steps": ["next"] * 201}, {"turned": ["Z"]}])
def test_a_deal_that_no_dealer_could_have_made_is_left_out(host, guest, damage):
    accepted(host.post("/api/dealer", json={"adventure": 1}))
    file = saved(host)
    file["parts"]["dealer"].update(damage)
    assert opened(guest, file) == {"left_out": ["bad_record"]}


def test_a_campaign_out_of_order_and_damaged_parts_are_left_out_whole(host):
    (campaign,) = (entry for entry in sample()["entries"] if entry["campaign"])
    campaign["games"].reverse()
    parts = {"dealer": [], "solo_results": [{}], "last_players": 3, "stamps": 1}
    report = opened(host, {**sample(), "entries": [campaign, None], "parts": parts})
    assert report == {"left_out": ["bad_setup", "bad_archive", "bad_record", *["bad_archive"] * 3]}
    assert saved(host) == {"moonbox_archive": 1, "left_out": [], "parts": {}, "entries": []}


@pytest.mark.parametrize(
    ("content", "code", "says"),
    [
        (lambda: json.dumps({"moonbox_archive": 2}), "bad_archive", "newer moonbox"),
        (lambda: SAMPLE.read_bytes()[:-200], "bad_archive", "cut off"),
        (lambda: json.dumps({**sample(), "entries": [{}] * (MOST_GAMES + 1)}), "too_large", "5000 games"),
        (lambda: b" " * (LARGEST_ARCHIVE + 1), "too_large", "25000000 bytes"),
        (lambda: b"Dear diary", "bad_record", "not a record"),
    ],
)
def test_a_file_that_cannot_be_opened_is_refused_in_words(host, content, code, says):
    response = host.post("/api/archive", content=content())
    assert refusal(response)[1] == code
    assert says in response.json()["message"]


def test_a_file_that_an_editor_has_saved_again_is_the_same_file(host):
    text = json.dumps(sample(), ensure_ascii=False, indent=2, sort_keys=True).replace("\n", "\r\n")
    assert opened(host, text.encode("utf-16")) == {"added": IN_SAMPLE}
    assert without_copy_marks(saved(host))["entries"] == without_copy_marks(sample())["entries"]


@pytest.mark.slow
def test_a_full_server_takes_no_half_campaign_and_says_where_it_stopped(tmp_path):
    file = sample()
    file["entries"].sort(key=lambda entry: entry["campaign"] is not None)
    with Server(tmp_path / "data", "--limit", "tables=6") as server, Browser(server) as host:
        assert opened(host, file) == {"added": 5, "left_out": ["too_many"]}
        assert [entry["campaign"] for entry in saved(host)["entries"]] == [None] * 5


def test_a_file_with_daily_deals_puzzles_and_a_history_opens_whole(host):
    content = (SAMPLES / "archive-1-every-day.json").read_bytes()
    assert opened(host, content) == {"added": 3}
    assert without_copy_marks(saved(host)) == without_copy_marks(json.loads(content))
