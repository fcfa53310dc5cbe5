"""Several solo games of one deal side by side, turn by turn."""

from collections.abc import Sequence
from dataclasses import dataclass

import htpy as h

from moonbox.engine.match import Match
from moonbox.games.moon.art.line_chart import Series, line_chart
from moonbox.games.moon.art.names import signed
from moonbox.games.moon.art.palette import AQUA, GOLD, ORANGE
from moonbox.games.moon.coach.advice import moon_state, moon_view, position_at, tried
from moonbox.games.moon.coach.hints.steps import in_words, steps_of
from moonbox.games.moon.coach.marked import marked_cards, marked_sheet
from moonbox.games.moon.coach.turns import part_of_step
from moonbox.games.moon.rules.state import PLAY
from moonbox.i18n import _
from moonbox.web.render_cache import backdrop

_COLOURS = (GOLD, AQUA, ORANGE)


@dataclass(frozen=True)
class _Turn:
    position: int
    moves: tuple[str, ...]


class _Course:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.turns: list[_Turn] = []
        self.leads: list[int] = []  # After each turn.
        replay = position_at(match, 0)
        state = moon_state(replay)
        for position, (actor, move) in enumerate(match.history):
            if state.step == PLAY and state.turn > len(self.turns):
                self.turns.append(_Turn(position, part_of_step(replay, 0, match)[0]))
            replay.play(actor, move)
            if self.turns and state.turn + replay.is_over > len(self.leads) + 1:
                self.leads.append(state.lead(0))

    def words(self, turn: int) -> str:
        if turn > len(self.turns):
            return _("The game is over.")
        played = self.turns[turn - 1]
        return in_words(steps_of(tried(position_at(self.match, played.position), 0), 0, played.moves))

    def pictures(self, turn: int) -> h.Node:
        played = self.turns[min(turn, len(self.turns)) - 1]
        before = tried(position_at(self.match, played.position), 0)
        spots = [step.spot for step in steps_of(before, 0, played.moves) if step.spot]
        after = moon_view(tried(before, 0, played.moves).view(0))
        return [
            backdrop(after, "wide"),
            marked_cards(moon_view(before.view(0)), played.moves[0]),
            marked_sheet(after, 0, _("The sheet after this turn"), ringed=spots),
        ]


def comparison(games: Sequence[tuple[str, Match]], turn: int, whose: int) -> tuple[int, h.Element]:
    """The number of turns, and the picture of one. `games` come with their players' names, and one's sheet is shown."""
    courses = [_Course(match) for _name, match in games]
    turns = max(len(course.turns) for course in courses)
    turn, whose, first = min(turn, turns), whose % len(courses), len(_COLOURS) - len(courses)
    lines = [Series(course.leads, _COLOURS[first + at]) for at, course in enumerate(courses)]
    rows = [
        h.li[
            h.button(type="button", data_whose=str(at), aria_pressed=str(at == whose).lower())[
                h.strong(class_=f"line-{first + at}")[h.bdi[games[at][0]]],
                h.small[_("Lead: {points}", points=signed(course.leads[min(turn, len(course.leads)) - 1]))],
                h.span[course.words(turn)],
            ]
        ]
        for at, course in enumerate(courses)
    ]
    return turns, h.div(".moon-review.comparison")[
        h.div[line_chart(lines, _("The lead over ASTRA after each turn"), marked=turn - 1), h.ul[rows]],
        h.div[courses[whose].pictures(turn)],
    ]
