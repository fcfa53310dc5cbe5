"""What this game adds to the file of all games: results, puzzles, the dealer's deal, and the order of a campaign."""

import sqlite3
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field, RootModel

from moonbox.engine.errors import BadSetup, Reason
from moonbox.engine.match import Match
from moonbox.games.moon import GAME
from moonbox.games.moon.campaign import Campaign
from moonbox.games.moon.daily import storage as daily
from moonbox.games.moon.daily.deal import checked_day
from moonbox.games.moon.dealer import storage as dealers
from moonbox.games.moon.puzzles import archive as puzzles
from moonbox.games.moon.solo_results import Result, results_where, saving_result
from moonbox.i18n import N_
from moonbox.tables.archive.file import checked, id_for_copy, origin_of
from moonbox.tables.archive.parts import GameArchive, Part
from moonbox.tables.host import Statement
from moonbox.tables.seats import checked_name
from moonbox.tables.service import TableService

_MOST_SOLO_RESULTS = 50_000


_SoloResults = RootModel[Annotated[list[Result], Field(max_length=_MOST_SOLO_RESULTS)]]
_Tries = RootModel[Annotated[list[daily.Try], Field(max_length=_MOST_SOLO_RESULTS)]]


def _solo_results(connection: sqlite3.Connection, ring: str) -> list[dict[str, Any]]:
    return [result.model_dump(exclude_none=True) for result in results_where(connection, "ring = ?", ring)]


async def _merge_solo_results(service: TableService, ring: str, data: Any) -> None:
    await service.store.commit(await service.store.read(_new_solo_results, ring, data))


def _identity(result: Result) -> tuple[object, ...]:
    """A result is the same if it came from a copy of the same game, and says the same."""
    return origin_of(result.table_id), result.adventure, result.level, result.score, result.won, result.hinted


def _new_solo_results(connection: sqlite3.Connection, ring: str, data: Any) -> list[Statement]:
    brought = {_identity(result): result for result in checked(_SoloResults, data).root}
    here = {_identity(result): result for result in results_where(connection, "ring = ?", ring)}
    for adventure, level in {(result.adventure, result.level) for result in brought.values()}:
        GAME.set_up(1, {"adventure": adventure, "astra": level})
    statements = []
    for identity, result in brought.items():
        checked_name(result.name)
        if identity not in here or (result.points and not here[identity].points):
            table_id = here[identity].table_id if identity in here else id_for_copy(result.table_id)
            statements.append(saving_result(ring, result.model_copy(update={"table_id": table_id})))
    return statements


def _tries(connection: sqlite3.Connection, ring: str) -> list[dict[str, Any]]:
    return [tried.model_dump() for tried in daily.all_of(connection, ring)]


async def _merge_tries(service: TableService, ring: str, data: Any) -> None:
    tries = checked(_Tries, data).root
    for tried in tries:
        checked_day(tried.day)
        checked_name(tried.name)
    await service.store.commit([daily.saving_try(ring, tried, may_replace=True) for tried in tries])


class MoonArchive(GameArchive):
    parts = {  # noqa: RUF012 - never changed
        "solo_results": Part(N_("Solo results"), _solo_results, _merge_solo_results),
        "daily_games": Part(N_("The daily deals"), _tries, _merge_tries),
        "puzzles": Part(N_("Puzzles"), puzzles.rows_of, puzzles.merge),
        "dealer": Part(N_("The deal for paper sheets"), dealers.record_of, dealers.merge),
    }

    def campaign_records(self, matches: Sequence[Match]) -> list[Any]:
        first = matches[0].setup
        campaign = Campaign(first.players, first.options["astra"])
        records = [campaign.record()]
        for match in matches[:-1]:
            campaign.add(match)
            records.append(campaign.record())
        latest = matches[-1].setup
        if latest.players != first.players or not campaign.options().items() <= latest.options.items():
            raise BadSetup(Reason("These games are not a campaign."))
        return records


ARCHIVE = MoonArchive()
