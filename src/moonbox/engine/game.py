"""What a game tells the engine about itself, and the checked set-up of one match."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from numbers import Integral
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

from moonbox.engine.errors import BadBoard, BadSetup, Reason, Refusal, listed, shown
from moonbox.engine.notation import normalized
from moonbox.engine.state import State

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


def is_whole(value: object) -> bool:
    """True for an int, NumPy's included, but not for a bool."""
    return isinstance(value, Integral) and not isinstance(value, bool)


def checked_seat(seat: Any, players: int, refusal: type[Refusal] = Refusal) -> int:
    seats = range(players)
    if is_whole(seat) and int(seat) in seats:
        return int(seat)
    raise refusal(Reason("There is no seat {seat}. The seats are: {seats}.", seat=shown(seat), seats=listed(seats)))


class Option(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def default(self) -> Any: ...

    def checked(self, value: Any) -> Any:
        """The value in its proper form. Raises BadSetup."""


@dataclass(frozen=True)
class Choice:
    """An option with a few fixed values. Each may also be given as text, as on a command line."""

    name: str
    values: Sequence[str | int | bool]
    default: Any  # One of the values. With None, the option is only there when it is given.

    def checked(self, value: Any) -> Any:
        if isinstance(value, str | bool) or (is_whole(value) and abs(value) < 10**9):
            for allowed in self.values:
                if normalized(str(value)) == normalized(str(allowed)):
                    return allowed
        raise BadSetup(
            Reason(
                "The option {name} can't be {value}. It can be: {allowed}.",
                name=self.name,
                value=shown(value),
                allowed=listed(self.values),
            )
        )


@dataclass(frozen=True)
class Setup:
    """All that is settled before the first move. `options` has every option that has a value."""

    game: "Game"
    players: int
    options: Mapping[str, Any]
    board: Mapping[str, Any] | None = None

    def start(self) -> State:
        return self.game.start(self)


@dataclass(frozen=True)
class OwnBoard:
    """For a game in which users may bring a board."""

    built_in: Traversable  # Ours, as a commented file to start from.
    checked: Callable[[Any], dict[str, Any]]  # Takes a board's plain data, and gives it complete and in proper form.


@dataclass(frozen=True)
class DealCodes:
    """For a game in which a short code deals a friend the same cards."""

    of: "Callable[[Match], str]"
    read: Callable[[str, int], tuple[Mapping[str, Any], int]]  # For so many players: the options and the seed.
    fresh_options: Callable[[int], Mapping[str, Any]]  # For so many players: what a table without a code is dealt with.
    share_text: "Callable[[Match, bool], str]"  # For a finished match, and whether it had hints.
    is_daily: Callable[[str], bool]


class Game(ABC):
    """All that a game offers. A game's folder has one of these, named GAME.

    Each method imports its part when it is called, so that a program that only plays loads no pictures and no pages.
    """

    id: ClassVar[str]
    players: ClassVar[range]
    options: ClassVar[Sequence[Option]] = ()
    # Goes up when a rule changes so that older records would replay differently.
    rules_version: ClassVar[int] = 1
    # The first words of the outcomes that a real die could give.
    dice: ClassVar[Sequence[str]] = ()
    # The computer players that it has, beside `random`.
    levels: ClassVar[Sequence[str]] = ("easy", "normal", "expert")
    own_board: ClassVar[OwnBoard | None] = None

    # What every game must have.

    @abstractmethod
    def start(self, setup: Setup) -> State:
        """May raise BadSetup, for options that don't go together."""

    @abstractmethod
    def artist(self) -> "Artist": ...

    @abstractmethod
    def policies(self) -> "Mapping[str, Policy]":
        """How each of its levels plays."""

    # What a game may have.

    def valuers(self) -> "Mapping[str, Valuer]":
        """For the levels that can say what each move is worth."""
        return {}

    def observer(self) -> "type[Observer] | None":
        """Without one, the game is no environment for reinforcement learning."""
        return None

    def odds(self, setup: Setup, recall: float | None) -> dict[str, Any]:
        """`win_rate` by seat and the game's other figures, computed and not sampled."""
        raise BadSetup(
            Reason("No exact answer is within reach for {game}. Use `moonbox simulate` for an estimate.", game=self.id)
        )

    def coach(self) -> "Coach | None":
        return None

    def deal_codes(self) -> DealCodes | None:
        return None

    def web(self) -> "GameWeb | None":
        """Its own routes and pages, and its parts of the shared ones."""
        return None

    def archive(self) -> "GameArchive | None":
        """What it adds to the file of all games."""
        return None

    def own_draw(self, match: "Match") -> int | None:
        """The outcome that is due, where the game has a way of its own to make it from the seed."""
        return None

    def when_table_begins(self, table: "Table") -> "Iterable[Statement]":
        """What else is stored with a new table."""
        return ()

    def when_reviewed(self, table: "Table", review: Any) -> "Iterable[Statement]":
        """What is stored of its coach's review."""
        return ()

    def when_table_ends(self, table: "Table") -> "Iterable[Statement]":
        """What else is stored with the last move."""
        return ()

    def count(self, view: Any, winners: Sequence[int], tally: "Tally") -> None:  # noqa: B027 - optional
        """Adds the game's own figures to a simulation's tally, from an onlooker's view of a finished game."""

    # What the engine makes of it.

    def set_up(self, players: Any = None, options: Any = None, board: Any = None) -> Setup:
        """Check what a user asked for. Raises BadSetup."""
        if board is not None:
            board = self._checked_board(board)
        return Setup(self, self._checked_players(players), self._checked_options(options), board)

    def _checked_board(self, board: Any) -> dict[str, Any]:
        if self.own_board is None:
            raise BadBoard(Reason("{game} is only played on its own sheets.", game=self.id))
        try:
            return self.own_board.checked(board)
        except BadBoard as refusal:
            from moonbox.engine.board_mixups import mixup_in

            raise BadBoard(mixup_in(board, self) or refusal.reason) from None

    def _checked_players(self, players: Any) -> int:
        if players is None:
            return self.players[0]
        if is_whole(players) and int(players) in self.players:
            return int(players)
        raise BadSetup(
            Reason(
                "{game} is for {fewest} to {most} players, not {players}.",
                game=self.id,
                fewest=self.players[0],
                most=self.players[-1],
                players=shown(players),
            )
        )

    def _checked_options(self, options: Any) -> dict[str, Any]:
        if options is not None and not isinstance(options, Mapping):
            raise BadSetup(Reason("The options must be names with values, not {value}.", value=shown(options)))
        known = {option.name: option for option in self.options}
        chosen = {option.name: option.default for option in self.options}
        for name, value in (options or {}).items():
            option = known.get(normalized(name)) if isinstance(name, str) else None
            if option is None:
                raise BadSetup(self._no_such_option(name))
            if value is not None:
                chosen[option.name] = option.checked(value)
        return {name: value for name, value in chosen.items() if value is not None}

    def _no_such_option(self, name: object) -> Reason:
        if not self.options:
            return Reason("{game} has no options, so {name} can't be set.", game=self.id, name=shown(name))
        allowed = listed(option.name for option in self.options)
        return Reason(
            "{game} has no option {name}. Its options are: {allowed}.", game=self.id, name=shown(name), allowed=allowed
        )
