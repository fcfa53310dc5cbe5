"""Hints, odds, reviews and another try, over HTTP."""

import pytest

from moonbox import Match
from moonbox.tables import reviews
from tests.games.moon.coach.reviewed_games import ruined_game, wasteful_game
from tests.hosts.server.in_process import running
from tests.web.client import MOON, Table, accepted, bearer, refusal

MINE = {"adventure": 4}


def hint(table, seat=0, decision=None):
    body = {"decision": table.look(seat)["decision"] if decision is None else decision}
    return table.browser.post(f"{table.path}/hint", json=body, headers=bearer(table.keys[seat]))


def chances(table, seat=0):
    return table.browser.get(f"{table.path}/chances", headers=bearer(table.keys[seat]))


def opened(browser, record):
    return Table(browser, accepted(browser.post("/api/records", json=record)))


def test_a_hint_follows_the_draft_until_the_turn_is_played_and_no_rival_learns_of_it(host, guest):
    table = host.lay(MOON, 2, options=MINE)
    with host.page(table, seat=0) as mine, guest.page(table, keys=[table.keys[1]]) as rivals:
        mine.all_so_far(), rivals.all_so_far()
        advice = accepted(hint(table))
        assert mine.all_so_far()[-1]["hint"] == advice["reason"]
        assert advice["confidence"] in ("sure", "likely", "close", "unsure")
        other = next(move for move in table.look(0)["legal_moves"] if move != advice["moves"][0])
        state = accepted(table.draft(0, [other]))
        followed = mine.all_so_far()[-1]["hint"]
        rest = accepted(hint(table))
        assert rest["reason"] == followed != advice["reason"]
        assert rest["moves"][0] in state["draft"]["legal_moves"]
        assert rivals.all_so_far() == []
        accepted(table.draft(0, [other, *rest["moves"]]))
        accepted(table.done(0))
        assert mine.all_so_far()[-1]["hint"] is None
    assert refusal(hint(table)) == (409, "not_now")
    assert refusal(hint(table, 1, decision=-1)) == (409, "decision_passed")


def test_only_the_host_switches_the_coach_off_and_on(host, guest):
    table = host.lay(MOON, 1, options=MINE, hints=False)
    assert refusal(hint(table)) == refusal(chances(table)) == (409, "not_now")
    by_a_player = guest.put(f"{table.path}/hints", json={"hints": True}, headers=bearer(table.keys[0]))
    assert refusal(by_a_player) == (403, "wrong_key")
    assert accepted(host.put(f"{table.path}/hints", json={"hints": True}))["hints"]
    assert 2 < sum(accepted(chances(table))["numbers"].values()) <= 3
    accepted(hint(table))
    accepted(host.put(f"{table.path}/hints", json={"hints": False}))
    with host.page(table) as page:
        assert page.next()["hint"] is None
    assert "Welcome to the Moon" in hint(host.lay()).json()["message"]


def test_the_record_and_the_solo_results_tell_of_hints(host):
    table = host.lay(MOON, 1, options=MINE)
    accepted(hint(table))
    table.play()
    record = accepted(host.get(f"{table.path}/record"))
    assert record["about"]["hints_used"] == [0]
    assert host.shelf()["solo"][0]["score_with_hints"]
    assert ", with hints" in host.post(f"/games/{MOON}/settings", json={"players": 1, "options": {}}).text
    assert accepted(host.get(f"{opened(host, record).path}/record"))["about"]["hints_used"] == [0]


@pytest.fixture
def impatient(tmp_path, monkeypatch):
    """Browsers of a server that hands a review over as soon as one decision has been played out."""
    monkeypatch.setattr(reviews, "PATIENCE", 0)
    monkeypatch.setattr("moonbox.games.moon.coach.review.COSTLIEST", 1)
    with running(tmp_path) as browser:
        yield browser


@pytest.mark.slow
def test_a_review_comes_in_pieces_gives_a_puzzle_and_another_try_is_no_solo_result(impatient):
    host, guest = impatient(), impatient()
    match = ruined_game()
    table = opened(host, match.record())
    answers = [accepted(host.get(f"{table.path}/review?so_far=true"))]
    assert (answers[0]["done"], answers[0]["review"], "moon-review" in answers[0]["picture"]) == (2, None, True)
    while not (answer := accepted(host.get(f"{table.path}/review")))["review"]:
        assert answers[-1]["done"] <= answer["done"] < answer["turns"]
        assert (answer["progress"] > answers[-1]["progress"], answer["picture"]) == (True, None)
        answers.append(answer)
    assert (answer["done"], answer["review"]["complete"]) == (answer["turns"], False)
    assert answer["progress"] < accepted(host.get(f"{table.path}/review"))["progress"] < 1
    assert answer["review"]["result"] == match.scores()[0]["total"] - match.scores()[0]["astra"]
    assert ["From your own game" in browser.get("/puzzles").text for browser in (host, guest)] == [True, False]
    assert refusal(guest.get(f"{table.path}/review")) == (401, "no_key")

    position = answer["review"]["costliest"][0]["position"]
    again = Table(host, accepted(host.post(f"{table.path}/another-try", json={"seat": 0, "position": position})))
    then = Match.from_record({**match.record(), "moves": match.record()["moves"][:position]})
    assert again.look(0)["view"] == then.view(0)
    assert refusal(host.get(f"{again.path}/review")) == (409, "not_over")
    assert again.play()["over"]
    assert host.shelf()["solo"] == []


def test_the_computer_plays_the_other_seats_of_another_try(host):
    match = wasteful_game(players=2)
    table, position = opened(host, match.record()), [actor for actor, _ in match.history].index(1)
    created = accepted(host.post(f"{table.path}/another-try", json={"seat": 1, "position": position}))
    assert [(seat.get("bot"), "key" in seat) for seat in created["seats"]] == [("normal", False), (None, True)]


@pytest.mark.parametrize("wish", [(0, 0), (0, -1), (0, 10**6), (1, 4)])
def test_another_try_needs_a_position_at_which_the_seat_moved(host, wish):
    table = opened(host, wasteful_game().record())
    asked = host.post(f"{table.path}/another-try", json={"seat": wish[0], "position": wish[1]})
    assert refusal(asked) == (422, "bad_request")
