"""What a game tells the engine about itself, and the checked set-up of one match."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Any, Protocol

from moonbox.engine.errors import BadBoard, BadSetup, Reason, Refusal, listed, shown
from moonbox.engine.notation import folded
from moonbox.engine.state import State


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
    default: str | int | bool

    def checked(self, value: Any) -> Any:
        if isinstance(value, str | bool) or (is_whole(value) and abs(value) < 10**9):
            for allowed in self.values:
                if folded(str(value)) == folded(str(allowed)):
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
class Game:
    """A game's package has one of these, named GAME."""

    id: str
    players: range
    start: Callable[[Setup], State]  # May raise BadSetup, for options that don't go together.
    options: Sequence[Option] = ()
    # Goes up when a rule changes so that older records would replay differently.
    rules_version: int = 1
    # The first words of the outcomes that a real die could give.
    dice: Sequence[str] = ()
    # Where users may bring a board: takes its plain data, and returns that complete and in its proper form.
    checked_board: Callable[[Any], dict[str, Any]] | None = None

    def set_up(self, players: Any = None, options: Any = None, board: Any = None) -> Setup:
        """Check what a user asked for. Raises BadSetup."""
        if board is not None:
            if self.checked_board is None:
                raise BadBoard(Reason("{game} is only played on its own sheets.", game=self.id))
            board = self.checked_board(board)
        return Setup(self, self._checked_players(players), self._checked_options(options), board)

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
            option = known.get(folded(name)) if isinstance(name, str) else None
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
