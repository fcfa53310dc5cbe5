"""No game is ever lost: kills, restarts, damage, a full disk, and older databases."""

import json
import sqlite3
import sys
from contextlib import closing
from unittest.mock import ANY

import pytest

from moonbox.hosts.server.data_dir import DATABASE
from tests.hosts.server.kills import kill_rounds
from tests.hosts.server.process import Server
from tests.paths import SAMPLES
from tests.web.client import MOON, PAUL, Browser, Table, accepted, bearer, refusal


@pytest.mark.slow
def test_every_acknowledged_move_outlives_sigkill(own_server):
    moves = list(kill_rounds(own_server, rounds=3, seed=1, longest_run=0.4))
    assert 0 < moves[0] < moves[-1]


def test_after_a_restart_drafts_dice_keyrings_and_bots_go_on(own_server):
    with Browser(own_server) as host:
        drafting, rolling, with_bot = host.lay(MOON), host.lay(dice="real"), host.lay(PAUL)
        drafting.draft_a_turn(1)
        rolled = rolling.look(0)["decision"]
        accepted(rolling.move(0, "roll", rolled))
        with host.page(with_bot) as page:  # It shows nothing, so the bot is still waiting at the kill.
            page.next()
            with_bot.hand_over(1, "easy")
            before = drafting.look(1), rolling.look(0)
            own_server.kill()
        own_server.start()
        assert (drafting.look(1), rolling.look(0)) == before
        assert {card["id"] for card in host.shelf()["playing"]} == {drafting.id, rolling.id, with_bot.id}
        assert accepted(rolling.move(0, "roll", rolled)) == before[1]
        assert accepted(drafting.done(1))["waiting"] == [0]
        assert with_bot.wait_until(lambda state: state["waiting"] == [0])["view"]["studying"] == [0]


DAMAGE = [
    "UPDATE moves SET move = 'fly' WHERE table_id = ? AND number = 3",
    "DELETE FROM moves WHERE table_id = ? AND number > 2",
    "UPDATE tables SET setup = '{' WHERE id = ?",
    "UPDATE tables SET setup = CAST(x'fffe' AS TEXT) WHERE id = ?",
    "UPDATE tables SET seats = '[]' WHERE id = ?",
    "UPDATE tables SET seats = '[1, 2]', bots_due = 1 WHERE id = ?",
    "UPDATE tables SET seats = json_set(seats, '$[0].name', 5) WHERE id = ?",
    "UPDATE tables SET seats = json_set(seats, '$[0].figure', 'dragon') WHERE id = ?",
    "UPDATE tables SET played = 'never' WHERE id = ?",
]


def test_a_damaged_table_does_not_stop_the_others(tmp_path):
    with Server(tmp_path / "data", "--limit", "cached_tables=1") as server, Browser(server) as host:
        sound, *damaged = tables = [host.lay() for _ in range(len(DAMAGE) + 1)]
        for table in reversed(tables):
            table.play(4)
        with closing(sqlite3.connect(server.data / DATABASE)) as database, database:
            for table, statement in zip(damaged, DAMAGE, strict=True):
                database.execute(statement, (table.id,))
        assert sound.id in [card["id"] for card in host.shelf()["playing"]]
        assert host.get("/").status_code == 200
        for table in damaged:
            assert refusal(table.move(0, "roll", 0)) == (500, "damaged_table")
            assert refusal(host.delete(table.path, headers=bearer(table.keys[0]))) == (403, "wrong_key")
            assert host.delete(table.path).status_code == 204
        assert sound.play()["over"]
        assert damaged[0].id in server.log()
        assert not any(key[:8] in server.log() for table in damaged for key in table.keys)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit the file size of a running process.")
def test_a_full_disk_refuses_the_move_and_loses_nothing(own_server):
    import resource

    with Browser(own_server) as host:
        table = host.lay(PAUL)
        accepted(table.move(0, "ready"))
        before = table.look(1)
        with host.page(table, pictures=False) as page:
            page.next()
            no_room = (own_server.data / f"{DATABASE}-wal").stat().st_size, resource.RLIM_INFINITY
            room = resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, no_room)
            assert refusal(table.move(1, "ready")) == (507, "not_saved")
            assert refusal(host.post("/api/tables", json={"game": PAUL, "seats": [{}]})) == (507, "not_saved")
            assert refusal(host.delete(table.path)) == (507, "not_saved")
            assert table.look(1) == before
            assert page.all_so_far() == []
        resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, room)
        after = accepted(table.move(1, "ready", before["decision"]))
        own_server.kill()
        own_server.start()
        assert table.look(1) == after


@pytest.mark.parametrize("name", ["format-1", "format-2", "format-3", "format-4"])
def test_a_released_database_still_opens_and_plays(name, tmp_path):
    """A sample is never made anew: it stands for the games that families have saved."""
    sample = json.loads((SAMPLES / f"{name}.json").read_text(encoding="utf-8"))
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / DATABASE)) as database:
        database.executescript((SAMPLES / f"{name}.sql").read_text(encoding="utf-8"))
    with Server(tmp_path / "data") as server, Browser(server) as host:
        host.cookies["moonbox"] = sample["cookie"]
        shelf = host.shelf()
        assert len(shelf["playing"] + shelf["finished"]) == len(sample["tables"])
        assert shelf["solo"] == sample["solo"]
        assert shelf["campaigns"][0]["standings"] == sample["standings"]
        if dealer := sample.get("dealer"):
            assert accepted(host.get("/api/dealer")) == {**dealer, "picture": ANY}  # It is drawn, not saved.
            accepted(host.post("/api/dealer/moves", json={"move": "give 1", "decision": dealer["decision"]}))
        for name, part in sample.get("parts", {}).items():
            assert accepted(host.get("/api/archive"))["parts"][name] == part
        for saved in sample["tables"]:
            table = Table(host, saved["created"])
            state = table.look(0)
            assert [score["total"] for score in state["view"]["scores"]] == saved["totals"]
            assert (state["decision"], state["legal_moves"]) == (saved["decision"], saved["legal_moves"])
            assert (state["draft"] or {}).get("moves") == saved["draft"]
            assert state["over"] or table.play(1) != state
