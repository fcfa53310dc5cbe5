"""All that a picture is drawn from."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal

from typing_extensions import TypeVar

from moonbox.drawing.names import USUAL_LETTERS, short_names
from moonbox.i18n import _

# Of a screen. A low one is about twice as wide as high or more, as a phone that is held sideways.
Shape = Literal["wide", "tall", "low"]
# A game's own type of view. Code that serves all games leaves it out.
V = TypeVar("V", bound=Mapping[str, Any], default=Any)


@dataclass(frozen=True)
class Player:
    name: str
    figure: str = ""  # The id of one of the artist's figures. Empty for the seat's default.
    is_bot: bool = False


@dataclass(frozen=True)
class Hint:
    """The coach's advice: the moves that it would play from here, and why."""

    moves: Sequence[str]
    reason: str
    confidence: str | None = None  # In the first move: `sure`, `likely`, `close` or `unsure`.


@dataclass(frozen=True)
class Scene(Generic[V]):
    view: V
    players: Sequence[Player]
    shape: Shape = "wide"
    # The seats that the table waits for. With a real die, the seat that is to tap its result in.
    waiting: Sequence[int] = ()
    # What this screen may tap now: the legal moves of `view["seat"]`, or the faces of a real die, such as `die 4`.
    moves: Sequence[str] = ()
    # In a game with drafts: the moves tried so far, which `view` and `moves` already reflect ...
    draft: Sequence[str] = ()
    # ... and for each of them, what was legal in its place. A draft that has no `moves` left is ready for "Done".
    instead: Sequence[Sequence[str]] = ()
    hint: Hint | None = None
    earlier: Sequence[V] = ()  # For each move of the draft, the view in which it was played.

    @staticmethod
    def of(view: V, shape: Shape = "wide") -> "Scene[V]":
        """A scene to look at, away from any table."""
        return Scene(view, [Player(_("Seat {seat}", seat=seat)) for seat in range(view["players"])], shape)

    def name(self, seat: int) -> str:
        return self.players[seat].name

    def figures(self, known: Collection[str]) -> list[str]:
        """Each seat's figure. Seat n has the nth, unless it has picked one."""
        pairs = zip(self.players, known, strict=False)
        return [player.figure if player.figure in known else usual for player, usual in pairs]

    def short_name(self, seat: int, letters: int = USUAL_LETTERS) -> str:
        """The name for a place that has room for only so many letters."""
        return short_names([player.name for player in self.players], letters)[seat]
