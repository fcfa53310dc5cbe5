"""Welcome to the Moon."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from moonbox.engine.errors import BadSetup, Reason, shown
from moonbox.engine.game import Choice, DealCodes, Game, Setup
from moonbox.games.moon import second_pass
from moonbox.games.moon.adventures import ADVENTURES
from moonbox.games.moon.rules.astra import OPPONENTS
from moonbox.games.moon.rules.cards import MISSION_SETS
from moonbox.games.moon.rules.deck import Piles, SoloDeck
from moonbox.games.moon.rules.state import GroupState, MoonState, SoloState

if TYPE_CHECKING:
    from moonbox.analysis.simulation.tally import Tally
    from moonbox.bots.bot import Policy, Valuer
    from moonbox.drawing.artist import Artist
    from moonbox.engine.match import Match
    from moonbox.envs.observer import Observer
    from moonbox.tables.archive.parts import GameArchive
    from moonbox.tables.coach import Coach
    from moonbox.tables.host import Statement
    from moonbox.tables.table import Table
    from moonbox.web.game_web import GameWeb


class MissionsOption:
    """One mission of each letter, as a list or as text such as `A1,B2,C1`. Left out, chance draws them."""

    name = "missions"
    default = None

    def checked(self, value: Any) -> list[str]:
        names = re.findall(r"\w+", value) if isinstance(value, str) else value
        if isinstance(names, list | tuple) and all(isinstance(name, str) for name in names):
            names = sorted(name.strip().upper() for name in names)
            if names in MISSION_SETS:
                return names
        raise BadSetup(
            Reason("The missions can't be {value}. Name three: A1 or A2, B1 or B2, and C1 or C2.", value=shown(value))
        )


class Moon(Game):
    id = "welcome-to-the-moon"
    players = range(1, 7)
    levels = (*Game.levels, "master")
    options = (
        Choice("adventure", list(ADVENTURES), 1),
        MissionsOption(),
        Choice("astra", list(OPPONENTS), 1),
        Choice("shuffle", [second_pass.ALIKE], None),
    )

    def start(self, setup: Setup) -> MoonState:
        sheets = [ADVENTURES[setup.options["adventure"]].new_sheet() for _ in range(setup.players)]
        for seat, sheet in enumerate(sheets):
            sheet.seat = seat
        state: MoonState
        if setup.players == 1:
            sheets[0].level = setup.options["astra"]
            state = SoloState(sheets, SoloDeck())
        else:
            state = GroupState(sheets, Piles())
        if "missions" in setup.options:
            state.lay_out_missions(setup.options["missions"])
        return state

    def artist(self) -> "Artist":
        from moonbox.games.moon.art import ARTIST

        return ARTIST

    def policies(self) -> "Mapping[str, Policy]":
        from moonbox.games.moon.bot import POLICIES

        return POLICIES

    def valuers(self) -> "Mapping[str, Valuer]":
        from moonbox.games.moon.bot import POLICIES

        return {level: POLICIES[level].values for level in ("expert", "master")}

    def observer(self) -> "type[Observer]":
        from moonbox.games.moon.observation import MoonObserver

        return MoonObserver

    def coach(self) -> "Coach":
        from moonbox.games.moon.coach import COACH

        return COACH

    def deal_codes(self) -> DealCodes:
        from moonbox.games.moon.daily.codes import CODES

        return CODES

    def own_draw(self, match: "Match") -> int | None:
        state = match.state
        if "shuffle" in match.setup.options and isinstance(state, SoloState) and state.pile.second_pass:
            return second_pass.next_card(state.pile, match.seed)
        return None

    def web(self) -> "GameWeb":
        from moonbox.games.moon.web.additions import WEB

        return WEB

    def archive(self) -> "GameArchive":
        from moonbox.games.moon.archive import ARCHIVE

        return ARCHIVE

    def when_table_begins(self, table: "Table") -> "Iterable[Statement]":
        from moonbox.games.moon.daily.storage import saving

        return saving(table)

    def when_table_ends(self, table: "Table") -> "Iterable[Statement]":
        from moonbox.games.moon.solo_results import saving

        return [*saving(table), *self.when_table_begins(table)]

    def when_reviewed(self, table: "Table", review: Any) -> "Iterable[Statement]":
        from moonbox.games.moon.puzzles.storage import saving

        return saving(table, review)

    def count(self, view: Any, winners: Sequence[int], tally: "Tally") -> None:
        from moonbox.games.moon.statistics import count

        count(view, winners, tally)


GAME = Moon()
