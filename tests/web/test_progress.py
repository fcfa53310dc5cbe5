"""The page of progress, and its CSV."""

import csv
import io
import json

import pytest

from tests.hosts.server.process import Server
from tests.web.client import MOON, Browser
from tests.web.solo_games import finish, words_in
from tests.web.test_archive import SAMPLE, opened, released_database, saved


def rows_of(browser, player):
    text = browser.get("/progress.csv", params={"player": player}).content.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def history(name, games, adventure=4):
    """As the file of all games has it."""
    same = {"adventure": adventure, "level": 3, "won": True, "hinted": False, "name": name, "astra_score": 90}
    return [
        {"table_id": f"{adventure}{number:011x}", "score": 60 + 3 * number, "played": 1e9 + number, **same}
        | {"points": {"plants": number % 3, "pearls": 99}}
        for number in range(games)
    ]


def bring(browser, results):
    assert opened(browser, {"moonbox_archive": 1, "entries": [], "parts": {"solo_results": results}}) == {}


def test_each_name_has_its_own_games_which_outlast_their_tables_and_travel_in_the_file(host, guest):
    assert "and it appears here" in words_in(host.get("/progress"))
    tables = [host.lay(MOON, [{"name": name}], options={"adventure": 2, "astra": 5}) for name in ("=Zoë", "Bo", "bo ")]
    scores = [finish(table) for table in tables]
    assert host.delete(tables[0].path).is_success
    opened(guest, saved(host))
    for browser in (host, guest):
        (row,) = rows_of(browser, "=zoë")
        told = {name: row[name] for name in ("player", "level", "score", "astra_score", "errors", "pearls")}
        score = {name: str(points) for name, points in scores[0].items()}
        assert list(told.values()) == ["'=Zoë", "5", score["total"], score["astra"], score["errors"], ""]
        assert len(rows_of(browser, "Bo")) == 2
        page = words_in(browser.get("/progress"))
        assert all(words in page for words in ("=Zoë bo", "Your latest 2 games", "A few more games will tell more"))
        assert not any(words in page for words in ("trend", "even match", "behind"))


def test_many_games_bear_findings_out_and_are_listed_page_by_page(host):
    bring(host, history("Ada", 45))
    page = words_in(host.get("/progress"))
    assert all(words in page for words in ("Your latest 30 games", "about 45 points more", "in Plants", "even match"))
    assert "in Pearls" not in page
    lists = [words_in(host.get("/progress", params={"player": "Ada", "older": older}), "games") for older in range(3)]
    assert [(each.count("The Mine"), "Older games" in each) for each in lists] == [(20, True), (20, True), (5, False)]
    assert [int(row["score"]) for row in rows_of(host, "Ada")] == list(range(60, 195, 3))


def test_the_solo_games_in_a_file_of_an_earlier_release_count(host):
    opened(host, SAMPLE.read_bytes())
    results = json.loads(SAMPLE.read_bytes())["parts"]["solo_results"]
    host.get("/progress")
    filled_in = saved(host)["parts"]["solo_results"]
    assert sorted(each["score"] for each in filled_in) == sorted(each["score"] for each in results) != []
    assert any(sum(each.get("points", {}).values()) == each["score"] for each in filled_in if "astra_score" in each)


@pytest.mark.slow
def test_a_released_database_opens_with_its_games_in_the_history(tmp_path):
    released = released_database(tmp_path / "data")
    with Server(tmp_path / "data") as server, Browser(server) as owner:
        owner.cookies["moonbox"] = released["cookie"]
        assert "Every game" in words_in(owner.get("/progress"))
        results = saved(owner)["parts"]["solo_results"]
        rows = [row for name in {each["name"] for each in results} for row in rows_of(owner, name)]
        assert len(rows) == sum(each["games"] for each in released["solo"]) > 0
        assert all(row["played"] and row["astra_score"] for row in rows)
