"""The shelf and the table say where it is my turn, in games with other devices."""

import sqlite3
from contextlib import closing

from moonbox.hosts.server.data_dir import DATABASE
from moonbox.tables import shelf
from tests.hosts.server.in_process import running
from tests.web.client import MOON, UNICORN, accepted
from tests.web.two_devices import pass_turn, shared_table, turns


def test_the_turn_goes_from_one_shelf_to_the_other_and_leaves_both_at_the_end(host, guest):
    table = shared_table(host, guest)
    for mover, waiter in ((host, guest), (guest, host)):
        assert (turns(mover), turns(waiter)) == ([table.id], [])
        assert [accepted(each.get(f"{table.path}/about"))["my_turn"] for each in (mover, waiter)] == [True, False]
        assert "<title>(1) Your turn · moonbox</title>" in mover.get("/").text
        assert "<title>moonbox</title>" in waiter.get("/").text
        pass_turn(table)
    table.let_bots_finish()
    assert turns(host) == turns(guest) == []


def test_a_game_on_one_screen_or_a_seat_that_the_computer_plays_is_not_announced(host, guest):
    tables = [host.lay(UNICORN, 2), host.lay(MOON, 1), host.lay(MOON, [{}, {"bot": "random"}])]
    assert [accepted(host.get(f"{table.path}/about"))["my_turn"] for table in tables] == [False] * 3
    shared_table(host, guest, MOON).hand_over(1, "random")
    assert turns(host) == turns(guest) == []


def test_games_that_wait_come_first_even_from_an_older_page(host, guest):
    table = shared_table(host, guest)
    for _ in range(shelf.PAGE):
        host.lay()
    assert host.shelf()["playing"][0]["id"] == table.id
    assert table.id not in [card["id"] for card in accepted(host.get("/api/shelf?page=2"))["playing"]]


def test_a_campaigns_game_that_waits_leads_straight_to_its_table(host):
    accepted(host.post("/api/campaigns", json={"seats": [{"name": "Ann"}, {"open": True}]}))
    (table_id,) = turns(host)
    above = accepted(host.get("/api/shelf/changes"))["above"]
    assert f'href="/tables/{table_id}"' in above
    assert "data-remove" not in above


def test_a_shelf_changes_with_the_turn_and_not_with_a_rivals_draft(host, guest):
    table = shared_table(host, guest, MOON)
    stamp = accepted(guest.get("/api/shelf/changes"))["stamp"]
    table.draft_a_turn(0)
    assert accepted(guest.get("/api/shelf/changes", params={"stamp": stamp})) is None
    accepted(table.done(0))
    assert (turns(host), turns(guest)) == ([], [table.id])
    stamp = accepted(host.get("/api/shelf/changes"))["stamp"]
    table.draft_a_turn(1)
    accepted(table.done(1))
    assert accepted(host.get("/api/shelf/changes", params={"stamp": stamp}))["title"] == "(1) Your turn · moonbox"


def test_of_an_older_database_only_the_shared_games_are_replayed_and_only_once(tmp_path, monkeypatch):
    with running(tmp_path) as browser:
        host, guest = browser(), browser()
        waiting, played, damaged = (shared_table(host, guest) for _ in range(3))
        pass_turn(played)
        host.lay()
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database:
        database.executescript(
            f"""ALTER TABLE tables DROP COLUMN turn_of; DROP TABLE push_key; DROP TABLE push_subscriptions;
            DROP TABLE daily_games; DROP TABLE puzzles; DROP TABLE solo_games;
            CREATE TABLE solo_games (ring, table_id, adventure, level, score, won, hinted);
            PRAGMA user_version = 2; UPDATE tables SET length = 999 WHERE id = '{damaged.id}'"""
        )
    replayed, load = [], shelf.load
    monkeypatch.setattr(shelf, "load", lambda connection, name: replayed.append(name) or load(connection, name))
    with running(tmp_path) as browser:
        for owner, table in ((host, waiting), (guest, played), (host, waiting)):
            again = browser()
            again.cookies = owner.cookies
            assert turns(again) == [table.id]
    assert sorted(replayed) == sorted([waiting.id, played.id, damaged.id])
