"""Who sits where: names, figures and computer players."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import count

from moonbox.bots.bot import checked_level
from moonbox.drawing.artist import artist_of
from moonbox.engine.errors import BadSetup, Reason, listed, shown
from moonbox.i18n import _
from moonbox.tables.keys import new_key
from moonbox.tables.limits import LONGEST_NAME


@dataclass(frozen=True)
class Seat:
    name: str = ""
    figure: str = ""
    bot: str | None = None
    key: str | None = None  # A person keeps it while a bot stands in.
    decision: int = 0
    draft: tuple[str, ...] = ()
    last_request: str = ""  # So that it counts once when it comes again.
    hinted: bool = False  # It has asked for a hint in this game.
    left: bool = False  # Its guest has given it up, and no other has come.
    wanted_back: bool = False  # Its person has asked to take over from the bot.
    moving: bool = False  # The host's screen plays it until its new link is opened.
    displaced: tuple[str, ...] = ()  # The keyrings that its new link has shut out, so that they can be told why.
    assisted: bool = False  # Its latest move asked that steps with no real choice be played for it.

    @property
    def is_open(self) -> bool:
        return self.key is None and self.bot is None

    def vacated(self) -> "Seat":
        return Seat(self.name, self.figure, self.bot, decision=self.decision + 1, hinted=self.hinted, left=True)

    def for_next_game(self) -> "Seat":
        return replace(self, decision=0, draft=(), last_request="", hinted=False)

    def called(self, number: int) -> str:
        if self.name:
            return self.name
        if self.bot and self.key is None:
            return _("Computer {number}", number=number + 1)
        return _("Player {number}", number=number + 1)


def new_seat(name: str | None = None, figure: str | None = None, bot: str | None = None, open: bool = False) -> Seat:
    if open and bot is not None:
        raise BadSetup(Reason("A seat can't be both open and a computer player's."))
    level = None if bot is None else checked_level(bot)
    return Seat(checked_name(name), figure or "", level, key=None if open or level else new_key())


def checked_name(name: str | None) -> str:
    """The name as it was typed, or nothing for a blank one."""
    if name is None or not name.strip():
        return ""
    if len(name) > LONGEST_NAME:
        raise BadSetup(Reason("A name can't be longer than {most} characters.", most=LONGEST_NAME))
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise BadSetup(Reason("The name {name} has a character that can't be shown.", name=shown(name)))
    return name


def distinct_name(name: str, others: Sequence[str]) -> str:
    """The name, with a number after it if it reads like one of the others."""
    taken = {as_read(other) for other in others}
    if not name or as_read(name) not in taken:
        return name
    numbered = (f"{name.strip()[: LONGEST_NAME - 2]} {number}" for number in count(2))
    return next(each for each in numbered if as_read(each) not in taken)


def with_distinct_names(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    names: list[str] = []
    for seat in seats:
        names.append(distinct_name(seat.name, names))
    return tuple(replace(seat, name=name) for seat, name in zip(seats, names, strict=True))


def as_read(name: str) -> str:
    """The same for names that differ only in letter case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


@cache
def figures_of(game_id: str) -> tuple[str, ...]:
    return tuple(str(pick.value) for pick in artist_of(game_id).figures())


def check_figures(game_id: str, seats: Sequence[Seat]) -> None:
    picked = [seat.figure for seat in seats if seat.figure]
    for figure in picked:
        if figure not in (known := figures_of(game_id)):
            why = Reason(
                "There is no figure {figure}. The figures are: {allowed}.", figure=shown(figure), allowed=listed(known)
            )
            raise BadSetup(why)
        if picked.count(figure) > 1:
            raise BadSetup(Reason("Two players can't have the same figure."))


def figures_at(game_id: str, seats: Sequence[Seat]) -> list[str]:
    """Each seat that has not picked a figure has the first free one. Open seats come last."""
    figures = [seat.figure for seat in seats]
    if not all(figures):
        free = [figure for figure in figures_of(game_id) if figure not in figures]
        for number in sorted(range(len(seats)), key=lambda number: seats[number].is_open):
            figures[number] = figures[number] or free.pop(0)
    return figures


def with_figures(game_id: str, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    return tuple(replace(seat, figure=figure) for seat, figure in zip(seats, figures_at(game_id, seats), strict=True))
