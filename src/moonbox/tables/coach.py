"""What a game's coach does for a table: hints during the game, and a review after it."""

from collections.abc import Sequence
from typing import Any, Protocol

from moonbox.drawing.scene import Hint
from moonbox.engine.errors import Reason, Refusal
from moonbox.engine.match import Match
from moonbox.tables.titles import titles_of

PATIENCE = 30  # Seconds of work, after which a review that is usable is handed over, though it could be sharper.


class NoCoach(Refusal):
    code = "no_coach"


class Advice(Protocol):
    @property
    def move(self) -> str: ...


class Review(Protocol):
    """It first judges each turn, and then sharpens its figures."""

    @property
    def turns_in_all(self) -> int: ...

    @property
    def judged(self) -> Sequence[object]: ...

    @property
    def is_usable(self) -> bool:
        """Whether one could stop here."""

    @property
    def progress(self) -> float:
        """It is 1 when there is no more to do."""


class Coach(Protocol):
    """Its advice and its reviews are of types of its own, which are pickled and handed back to it."""

    def best_line(self, match: Match, seat: int, draft: Sequence[str]) -> Sequence[Advice]:
        """What it would play from the end of the draft to the end of the seat's part of the step."""

    def hint(self, match: Match, seat: int, draft: Sequence[str], line: Any) -> Hint: ...

    def begin_review(self, match: Match, seat: int) -> Review:
        """With no work done yet. Refuses what can't be reviewed."""

    def review_further(self, match: Match, review: Any) -> Review:
        """After one more piece of work."""

    def review_data(self, match: Match, review: Any, hinted: bool) -> dict[str, Any]: ...

    def review_text(self, match: Match, review: Any, hinted: bool) -> str: ...

    def review_picture(self, match: Match, review: Any, hinted: bool) -> str: ...


def is_ready(review: Review, seconds: float, patience: float) -> bool:
    return review.progress == 1 or (review.is_usable and seconds >= patience)


def coach_of(match: Match) -> Coach:
    if coach := match.setup.game.coach():
        return coach
    games = titles_of(lambda game: game.coach())
    raise NoCoach(Reason("The coach is only for {games}, and this is {game}.", games=games, game=match.setup.game.id))
