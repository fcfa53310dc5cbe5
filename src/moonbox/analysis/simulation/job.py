"""What is to be simulated, checked, and as plain data that can be sent to any worker."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from moonbox.bots import own_bots
from moonbox.bots.bot import LEVELS
from moonbox.engine import registry
from moonbox.engine.errors import BadSetup, Reason, shown
from moonbox.engine.game import Game, Setup, is_whole
from moonbox.engine.seeding import checked_seed

MOST_GAMES = 10**12


@dataclass(frozen=True)
class Job:
    game: str
    players: int
    options: Mapping[str, Any]
    board: Mapping[str, Any] | None
    bots: Sequence[str]  # By seat, in a deal's first game.
    games: int
    seed: int
    folder: str  # Where users' own bots are looked for first.
    duel: bool = False  # Whether each deal is played once for each bot, with all of them moved on by a seat.

    @staticmethod
    def checked(
        game: Game, players: Any, options: Any, board: Any, bots: Any, games: Any, seed: Any, duel: bool = False
    ) -> "Job":
        """Raises BadSetup, before any game is played."""
        names = own_bots.checked_bots(bots)
        setup = game.set_up(len(names) if players is None and len(names) > 1 else players, options, board)
        setup.start()  # Refuses options that don't go together.
        if duel and not 2 <= len(names) <= game.players[-1]:
            raise BadSetup(Reason("A duel is between 2 to {most} bots, such as expert,normal.", most=game.players[-1]))
        if not (duel and setup.players == 1):
            names = own_bots.for_each_seat(names, setup.players)
        count, each_deal = checked_count("games", games, MOST_GAMES), len(names) if duel else 1
        count += -count % each_deal
        folder = str(Path.cwd())
        job = Job(game.id, setup.players, setup.options, setup.board, names, count, checked_seed(seed), folder, duel)
        job.own_bots()
        return job

    def seatings(self) -> list[list[int]]:
        """For each game of a deal: by seat, which of the bots has it."""
        shifts = range(len(self.bots) if self.duel else 1)
        return [[(seat + shift) % len(self.bots) for seat in range(self.players)] for shift in shifts]

    @property
    def deals(self) -> int:
        return self.games // len(self.seatings())

    def setup(self) -> Setup:
        return Setup(registry.find(self.game), self.players, self.options, self.board)

    def own_bots(self) -> dict[int, own_bots.OwnBot]:
        """Those that are no level of ours, by their place in `bots`."""
        return {at: own_bots.OwnBot(name, self.folder) for at, name in enumerate(self.bots) if name not in LEVELS}


def checked_count(name: str, count: Any, most: int) -> int:
    if is_whole(count) and 1 <= count <= most:
        return int(count)
    raise BadSetup(
        Reason("{name} must be a whole number from 1 to {most}, not {value}.", name=name, most=most, value=shown(count))
    )
