"""The coach's advice in words: the move, and what it changes on the player's sheet.

`reasons.py` has what all adventures share, and each adventure's `hints.py` has the rest.
"""

from collections.abc import Sequence

from moonbox.drawing.scene import Hint
from moonbox.engine.match import Match
from moonbox.games.moon.art.choices import verb
from moonbox.games.moon.coach.advice import Line, tried
from moonbox.games.moon.coach.hints.reasons import reasons_for
from moonbox.games.moon.coach.hints.steps import in_words, steps_of
from moonbox.i18n import _


def hint_for(match: Match, seat: int, draft: Sequence[str], line: Line) -> Hint:
    """`line` has the coach's moves from the end of the draft on."""
    if not line:
        return Hint((), _("Nothing is left to choose. Tap Done, or take a step back."))
    trial, moves = tried(match, seat, draft), [choice.move for choice in line]
    first = moves[: 2 if verb(moves[0]) == "take" else 1]  # The reasons for a combination are about its space.
    words = " ".join([in_words(steps_of(trial, seat, first)), *reasons_for(trial, seat, line)])
    return Hint(moves, words, line[0].confidence)
