import pytest

from moonbox import Match
from moonbox.games.moon.campaign import Campaign
from tests.web.client import Browser, Table, accepted, bearer, refusal


def begin(browser, **wishes):
    created = accepted(browser.post("/api/campaigns", json=wishes))
    return f"/api/campaigns/{created['id']}", Table(browser, created["table"])


@pytest.mark.slow
def test_a_whole_campaign_is_played_with_a_restart_in_it(own_server):
    with Browser(own_server) as host, Browser(own_server) as phone:
        path, table = begin(host, seats=[{"name": "Ada"}, {"name": "Ben"}])
        accepted(phone.post(f"{table.path}/keys", json={"key": table.keys[1]}))
        expected = Campaign(2)
        for adventure in range(1, 9):
            assert table.play(12)["view"]["options"]["adventure"] == adventure
            if adventure == 5:
                before = accepted(phone.get(path)), table.look(1)
                own_server.kill()
                own_server.start()
                assert (accepted(phone.get(path)), table.look(1)) == before
            assert accepted(host.post(f"{path}/next"))["id"] == table.id
            table.let_bots_finish()
            table.hand_over(0, None)
            table.hand_over(1, None)
            expected.add(Match.from_record(accepted(phone.get(f"{table.path}/record"))))
            info = accepted(phone.get(path))
            assert [played["stars"] for played in info["adventures"]] == expected.stars
            assert (info["table"], info["table_over"], info["adventure"]) == (table.id, True, expected.adventure)
            if adventure < 8:
                last, table = table, Table(host, accepted(host.post(f"{path}/next")))
                assert last.about()["next"] == table.id

        assert (info["over"], info["winners"]) == (True, expected.winners())
        assert [standing["stars"] for standing in info["standings"]] == sorted(expected.standings(), reverse=True)
        assert refusal(host.post(f"{path}/next")) == (409, "not_now")
        assert phone.shelf()["campaigns"] == [info]
    assert "Traceback" not in own_server.log()


def test_a_solo_campaign_has_astra_in_its_standings(host):
    path, table = begin(host, seats=[{"name": "Ada"}], astra=8)
    assert accepted(host.get(path))["adventures"] == [{"adventure": 1, "table": table.id, "stars": None}]
    assert table.let_bots_finish()["view"]["winners"] == []
    assert accepted(host.get(path))["standings"] == [
        {"seat": None, "name": "ASTRA", "stars": 1, "winner": False},
        {"seat": 0, "name": "Ada", "stars": 0, "winner": False},
    ]
    assert refusal(host.post(f"{table.path}/rematch")) == (409, "not_now")
    options = Table(host, accepted(host.post(f"{path}/next"))).about()["options"]
    assert options == {"adventure": 2, "astra": 8, "shuffle": "alike"}


def test_only_its_host_deletes_a_campaign_and_only_as_a_whole(host, guest):
    path, table = begin(host, seats=[{}, {}])
    assert refusal(guest.get(path)) == (401, "no_key")
    assert refusal(guest.post(f"{path}/next", headers=bearer(table.keys[0]))) == (403, "wrong_key")
    assert refusal(guest.delete(path, headers=bearer(table.keys[0]))) == (403, "wrong_key")
    assert refusal(host.delete(table.path)) == (409, "not_now")
    assert host.delete(path).status_code == 204
    assert refusal(host.get(path)) == (404, "no_such_campaign")
    assert host.shelf()["playing"] == host.shelf()["campaigns"] == []
