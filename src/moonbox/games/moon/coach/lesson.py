"""A costly decision as it is shown: the turn's cards, both moves on the sheet, and what the better one gains."""

from collections.abc import Sequence

from babel.numbers import format_decimal
from markupsafe import Markup

from moonbox.drawing.svg import join, tag
from moonbox.engine.match import Match
from moonbox.games.moon.art.elements import classes, div
from moonbox.games.moon.coach.advice import Choice, moon_state, moon_view, position_at, tried
from moonbox.games.moon.coach.checks import Check
from moonbox.games.moon.coach.gains import Gains, gains_of
from moonbox.games.moon.coach.hints.reasons import plain_reasons
from moonbox.games.moon.coach.hints.steps import in_words, steps_of
from moonbox.games.moon.coach.marked import cards_in_words, marked_cards, marked_sheet
from moonbox.games.moon.coach.turns import Decision
from moonbox.i18n import _, language


def points(amount: float, pattern: str = "0") -> str:
    rounded = round(amount, len(pattern.partition(".")[2])) or 0  # No minus sign before a zero.
    return format_decimal(rounded, pattern, locale=language()).replace("-", "−")


class Lesson:
    def __init__(self, position: Match, seat: int, decision: Decision, gains: Gains) -> None:
        self.seat, self.decision, self.gains = seat, decision, gains
        self.start = tried(position, seat)
        both = decision.better, decision.played
        self.better, self.played = (steps_of(self.start, seat, moves) for moves in both)
        parting = (at for at, (better, played) in enumerate(zip(*both, strict=False)) if played != better)
        self.shared = next(parting, 0)

    @staticmethod
    def of(match: Match, seat: int, check: Check) -> "Lesson":
        position, decision = position_at(match, check.decision.position), check.decision
        sheets = (moon_state(tried(position, seat, moves)).sheets[seat] for moves in (decision.better, decision.played))
        return Lesson(position, seat, decision, gains_of(check.pairs, *sheets))

    def _after(self, moves: Sequence[str]) -> Match:
        return tried(self.start, self.seat, moves)

    def at_once(self) -> list[str]:
        """What the better move does on the sheet, from where the two part."""
        shared, rest = self.decision.better[: self.shared], self.decision.better[self.shared :]
        return plain_reasons(self._after(shared), self.seat, tuple(map(Choice, rest)))

    def reasons(self) -> list[str]:
        """What it gains in the end."""
        return self.gains.sentences(self.start.setup.options["adventure"]) or [_("It gains a little in several ways.")]

    def card_words(self) -> list[str]:
        return cards_in_words(moon_view(self.start.view(self.seat)))

    def shown(self, whose: str) -> Markup:
        """`whose` is the heading of the move that was played."""
        decision, seat = self.decision, self.seat
        better, played = (
            [step.spot for step in each[self.shared :] if step.spot] for each in (self.better, self.played)
        )
        label = _("The sheet after the better move: {moves}", moves=in_words(self.better))
        kept = [space for run in self.gains.spaces for space in run]
        return join(
            marked_cards(moon_view(self.start.view(seat)), decision.better[0], decision.played[0]),
            marked_sheet(moon_view(self._after(decision.better).view(seat)), seat, label, better, played, kept),
            div("played", tag("h4", whose), tag("p", in_words(self.played))),
            div("better", tag("h4", _("A better move")), tag("p", " ".join([in_words(self.better), *self.at_once()]))),
            tag("ul", (tag("li", reason) for reason in self.reasons()), class_=classes("why", keeps_room=kept)),
        )
