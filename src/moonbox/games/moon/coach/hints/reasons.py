"""Why the coach would make a move, in a sentence or two. Each is read off the sheet before and after it."""

from collections.abc import Iterator
from itertools import chain, islice

from moonbox.engine.bits import has, members
from moonbox.engine.match import Match
from moonbox.games.moon.adventures import ADVENTURES
from moonbox.games.moon.coach.advice import Choice, Line, moon_state
from moonbox.games.moon.coach.hints.adventure import Change
from moonbox.games.moon.coach.hints.room import room_for_x, room_round
from moonbox.games.moon.coach.outlook import Outlook
from moonbox.games.moon.rules.astra import OPPONENTS
from moonbox.games.moon.rules.cards import LETTERS
from moonbox.games.moon.rules.moves import CLAIM, DISCARD, ERROR, GIVE, PASS, combination_of
from moonbox.games.moon.rules.numbered import NumberedSheet
from moonbox.games.moon.rules.questions import ASK_FEED, ASK_MISSION, ASK_TAKE
from moonbox.games.moon.rules.sheet import Sheet
from moonbox.games.moon.rules.state import MoonState
from moonbox.i18n import N_, _, ngettext

_MOST_REASONS = 2
_CONFIDENCE = {
    "sure": N_("The coach is sure."),
    "likely": N_("It is probably best."),
    "close": N_("It is a close call."),
    "unsure": N_("There may be a better move."),
}


def plain_reasons(trial: Match, seat: int, line: Line) -> list[str]:
    """What the first move of a line changes. `trial` is a draft in which that move is the next."""
    state, adventure = moon_state(trial), trial.setup.options["adventure"]
    moves = [state.notation.moves.number_of(choice.move) for choice in line]
    return list(islice(_Advice(state, state.sheets[seat], adventure, moves).reasons(), _MOST_REASONS))


def reasons_for(trial: Match, seat: int, line: Line) -> list[str]:
    """With how sure the coach is."""
    reasons, choice = plain_reasons(trial, seat, line), line[0]
    if not reasons and choice.confidence != "unsure":
        return [_by_margin(choice)]
    return [*reasons, _(_CONFIDENCE[choice.confidence])] if choice.confidence else reasons


def _by_margin(choice: Choice) -> str:
    """The reason of last resort, when no single change sets the move apart from the others."""
    if choice.margin is None:
        return _("There is no other way.")
    if (points := round(choice.margin)) < 1:
        is_pass = choice.move == "pass"
        return _("Using it would gain you next to nothing.") if is_pass else _("Another choice is about as good.")
    return ngettext(
        "The coach expects {count} point more from this than from the next best move.",
        "The coach expects {count} points more from this than from the next best move.",
        points,
    )


def _answered(sheet: Sheet, moves: list[int]) -> Sheet:
    """After the open question and those that follow from it, without any that were waiting behind it."""
    sheet = sheet.copy()
    sheet.asks = sheet.asks[-1:]
    for move in moves:
        if sheet.offered:
            sheet.play(move)
    return sheet


class _Advice:
    def __init__(self, state: MoonState, sheet: Sheet, adventure: int, moves: list[int]) -> None:
        self.state = state
        self.sheet = sheet
        self.art = ADVENTURES[adventure].art
        self.hints = ADVENTURES[adventure].hints
        self.moves = moves
        self.question = sheet.asks[-1]
        self.after = _answered(sheet, moves)

    def reasons(self) -> Iterator[str]:
        """The most important first."""
        if self.question is ASK_FEED:
            return self._feeding()
        if self.question is ASK_MISSION:
            return self._claiming()
        if self.moves[0] == ERROR:
            return self._erring()
        if self.moves[0] == PASS:
            return self._passing()
        if self.sheet.level and self._wins_now():
            return iter([_("You can then end the game, and beat ASTRA.")])
        place = islice(chain(self._scarcity(), self._room()), 1)
        return chain(place, self._gains(), self._crossing(), self._left_over())

    def _gains(self) -> Iterator[str]:
        before, after = self.sheet, self.after
        for letter in range(len(after.missions)):
            if after.can_claim(letter) and not before.can_claim(letter):
                yield _("You complete mission {letter}.", letter=LETTERS[letter])
        yield from self.hints.effects(Change(before, after, self.question.name))
        yield from self._points()
        if after.wilds_earned() > before.wilds_earned():
            yield _("You earn a wild action.")
        for letter, mission in enumerate(after.missions):
            done = after.progress(mission.name)
            if before.progress(mission.name) < done < mission.needs and not has(after.claimed, letter):
                progress = _(self.art.goals[mission.name].progress, done=done, needs=mission.needs)
                yield _("Mission {letter} gets to {progress}.", letter=LETTERS[letter], progress=progress)

    def _wins_now(self) -> bool:
        sheet = self.sheet.copy()
        for move in self.moves:
            sheet.play(move)
        sheet = Outlook(self.state, sheet.seat).with_missions(sheet)
        if not sheet.ending() or sheet.causes_incidents():
            return False
        sheet.finish()
        return sheet.beats_astra()

    def _score(self, sheet: Sheet) -> list[int]:
        return sheet.points([sheet if other.seat == sheet.seat else other for other in self.state.sheets])

    def _points(self) -> Iterator[str]:
        before, after = self._score(self.sheet), self._score(self.after)
        gain, at = max((new - old, at) for at, (old, new) in enumerate(zip(before, after, strict=True)))
        if gain > 0 and before[at] < 0:
            yield ngettext("That saves you {count} point.", "That saves you {count} points.", gain)
        elif gain > 0:
            field = _(self.art.fields[self.sheet.adventure.fields[at]].name)
            yield ngettext(
                "You gain {count} point for {field}.", "You gain {count} points for {field}.", gain, field=field
            )

    def _room(self) -> Iterator[str]:
        before, after = self.sheet, self.after
        if isinstance(before, NumberedSheet) and isinstance(after, NumberedSheet) and after.space != before.space:
            yield from room_round(before, after)

    def _crossing(self) -> Iterator[str]:
        before, after = self.sheet, self.after
        if isinstance(before, NumberedSheet) and isinstance(after, NumberedSheet):
            for space in members(after.crossed & ~before.crossed)[:1]:
                yield room_for_x(before, space)

    def _scarcity(self) -> Iterator[str]:
        if self.question is ASK_TAKE:
            offered = self.sheet.hand.numbers
            usable = {offered[combination_of(move) // len(offered)] for move in self.sheet.offered if move != ERROR}
            if len(usable) == 1 < len(set(offered)):
                yield _("No other number on the table fits.")

    def _passing(self) -> Iterator[str]:
        """Each way to use the action is tried, with whatever it forces."""
        outcomes = []
        for move in self.sheet.offered[:-1]:
            used = _answered(self.sheet, [move])
            while used.offered:
                used.play(used.offered[-1])
            outcomes.append(used)
        yield from self.hints.dangers(self.sheet, outcomes)
        cost = sum(self._score(self.sheet)) - max(sum(self._score(used)) for used in outcomes)
        if cost > 0:
            yield ngettext("It would cost you {count} point now.", "It would cost you {count} points now.", cost)
        if self.question.name == "planning" and isinstance(self.sheet, NumberedSheet):
            yield _("The coach would keep the empty spaces for numbers.")

    def _erring(self) -> Iterator[str]:
        if len(self.sheet.offered) == 1:
            yield _("None of the numbers fits.")
        else:
            yield _("No number fits as printed, and the coach expects less from bending one to fit.")

    def _claiming(self) -> Iterator[str]:
        if self.moves[0] == PASS:
            yield _("Claiming it would end the game before you are ahead of ASTRA.")
            return
        letter = self.moves[0] - CLAIM
        pay = self.sheet.mission_value(letter, not has(self.sheet.turned, letter))
        yield self.hints.mission_pay(pay)
        if not has(self.sheet.turned, letter):
            yield _("Later it may pay only {value}.", value=self.sheet.mission_value(letter, False))

    # ASTRA's card.

    def _values(self) -> list[int]:
        """What each card on the table is worth to ASTRA."""
        return [OPPONENTS[self.sheet.level].values[action] for action in self.sheet.hand.actions]

    def _left_over(self) -> Iterator[str]:
        if self.question is ASK_TAKE and self.sheet.level:
            values, taken = self._values(), divmod(self.after.taken, len(self.sheet.hand.actions))
            left = next(value for place, value in enumerate(values) if place not in taken)
            if left == min(values) < max(values):
                yield _("ASTRA is left the cheapest card, +{value}.", value=left)

    def _feeding(self) -> Iterator[str]:
        move, values = self.moves[0], self._values()
        if move >= DISCARD:
            yield _("That keeps +{value} from ASTRA.", value=values[move - DISCARD])
            return
        value, dearest = values[move - GIVE], max(OPPONENTS[self.sheet.level].values)
        gifts = [values[each - GIVE] for each in self.sheet.offered if each < DISCARD]
        if value == min(gifts) < max(gifts):
            yield _("At +{value}, no card on the table is worth less to ASTRA.", value=value)
        elif self.sheet.offered[-1] >= DISCARD and value < dearest:
            yield _(
                "It is worth +{value} to ASTRA. Your bonus can wait for a card of +{most}.", value=value, most=dearest
            )
