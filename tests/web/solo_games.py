"""Short solo games on a server, which count as a person's own."""

import re
from html import unescape

from moonbox import Match
from tests.games.moon.coach.reviewed_games import wasteful_move
from tests.web.client import MOON, accepted


def finish(table):
    state = table.look(0)
    while not state["over"]:
        state = accepted(table.move(0, wasteful_move(state["legal_moves"]), state["decision"]))
    return state["view"]["scores"][0]


def day_table(browser, day, name="Ada"):
    return browser.lay(MOON, [{"name": name}], deal=accepted(browser.get(f"/api/daily?date={day}"))["deal"])


def match_of(table):
    return Match.from_record(accepted(table.browser.get(f"{table.path}/record")))


def words_in(response, element_id=None):
    """The text of a page, or of one of its sections."""
    assert response.is_success, response.text
    html = response.text.partition("<main>")[2]
    if element_id:
        html = "<" + html.partition(f'id="{element_id}"')[2].partition("</section>")[0]
    return " ".join(unescape(re.sub(r"<[^>]*>?", " ", html)).split())
