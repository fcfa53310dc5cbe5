"""Who waits for whom when there is more to think about than the thinker can do."""

import asyncio
import json
from dataclasses import replace

import pytest

from moonbox.hosts.browser.thinker import WorkerThinker
from moonbox.hosts.server.workers import Workers
from moonbox.tables import create, hints, reviews, tasks
from moonbox.tables.bot_seats import BotSeats
from moonbox.tables.errors import TooMany
from moonbox.tables.limits import Limits
from moonbox.tables.reviews import Reviews
from moonbox.tables.seats import new_seat
from moonbox.tables.service import TableService
from tests.games.moon.coach.reviewed_games import wasteful_game
from tests.loops import run_async
from tests.web.client import MOON, PATIENCE
from tests.web.test_any_host import InlineStore, InlineThinker


class StalledThinker(InlineThinker):
    """Its tasks stand in line, as on either host, and only the test lets one through."""

    def __init__(self, bots_at_once):
        self.bots_at_once = bots_at_once
        self.line = []

    async def think(self, task, table_id, match, *arguments):
        self.line.append((task, table_id, turn := asyncio.Event()))
        await turn.wait()
        return task(match.copy(), *arguments)


async def settle():
    for _ in range(50):
        await asyncio.sleep(0)


@pytest.mark.parametrize("at_once", [Workers().bots_at_once, WorkerThinker.bots_at_once], ids=["server", "offline"])
def test_people_come_before_twenty_tables_of_bots(at_once):
    async def test():
        thinker = StalledThinker(at_once)
        service = TableService(InlineStore(":memory:"), thinker, Limits())
        bots = BotSeats(service)
        for _ in range(20):
            await service.add(create.new_table(MOON, [new_seat(bot="random")]), "ring")
        ours = await service.add(create.new_table(MOON, [new_seat(), new_seat(bot="random")]), "ring")
        ours = await service.change(ours.id, lambda table: hints.ask(table, 0, table.seats[0].decision))
        hint = asyncio.create_task(hints.refresh(service, ours, 0))
        await settle()
        assert [task for task, _, _ in thinker.line] == [tasks.turn_of_bot] * at_once + [tasks.best_line]

        thinker.line[0][2].set()
        await settle()
        assert thinker.line[at_once + 1][:2] == (tasks.turn_of_bot, ours.id)
        hint.cancel()
        await bots.close()
        await service.close()

    run_async(asyncio.wait_for(test(), PATIENCE))


class OneTurnAtATime(InlineThinker):
    async def think(self, task, table_id, match, review):
        return replace(review, judged=(*review.judged, len(review.judged)))


@pytest.fixture(scope="module")
def finished_tables():
    table = create.from_record(json.dumps(wasteful_game().record()).encode())
    return [replace(table, id=str(number)) for number in range(40)]


def test_reviews_that_are_asked_for_in_turn_all_advance_to_their_end(finished_tables):
    async def test():
        work, done, progress = Reviews(None, OneTurnAtATime()), 0, 0
        while progress < 1:
            done += 1
            for table in finished_tables:
                review = (await work.advance(table, 0)).review
                assert review.judged == tuple(range(done))
                progress = review.progress
        assert (await work.advance(finished_tables[-1], 0)).review == review

    run_async(test())


def test_past_the_limit_a_new_review_is_refused_until_another_is_finished(finished_tables, monkeypatch):
    monkeypatch.setattr(reviews, "MOST_UNDER_WAY", 1)

    async def test():
        work, (first, second, *_) = Reviews(None, OneTurnAtATime()), finished_tables
        await work.advance(first, 0)
        with pytest.raises(TooMany):
            await work.advance(second, 0)
        while not (await work.advance(first, 0)).is_ready:
            pass
        assert (await work.advance(second, 0)).review.judged == (0,)

    run_async(test())
