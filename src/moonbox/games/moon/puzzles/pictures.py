"""A puzzle as it is played, and its answer."""

from collections.abc import Sequence
from typing import Any

import htpy as h

from moonbox.drawing.scene import Player, Scene, Shape
from moonbox.engine.match import Match
from moonbox.games.moon import GAME
from moonbox.games.moon.coach.hints.steps import in_words, steps_of
from moonbox.games.moon.coach.lesson import Lesson, points
from moonbox.games.moon.puzzles.puzzle import Puzzle
from moonbox.games.moon.puzzles.storage import DAYS_UNTIL_IT_RETURNS, Found
from moonbox.i18n import _, ngettext
from moonbox.tables.position import Position
from moonbox.web.pages.icons import icon
from moonbox.web.render_cache import backdrop


def screen(puzzle: Puzzle, moves: Sequence[str], shape: Shape, assisted: bool) -> dict[str, Any]:
    position, seat, artist = Position(puzzle.position()), puzzle.seat, GAME.artist()
    sight = position.trial(seat, tuple(moves))
    if assisted:
        sight = position.trial(seat, (*moves, *position.obvious_moves(seat, moves)))
    assert sight is not None
    players = [Player(_("Player {number}", number=number + 1)) for number in range(puzzle.players)]
    shape, draft = artist.shape_for(shape), sight.draft or ()
    scene = Scene(sight.view, players, shape, [seat], sight.moves, draft, sight.instead, earlier=sight.earlier)
    return {
        "draft": draft,
        "backdrop": None if moves else backdrop(scene.view, shape),
        "picture": artist.stage(scene),
        "prompt": artist.prompt(scene),
    }


def verdict(position: Match, found: Found, answer: Sequence[str], is_right: bool, solved: int) -> h.Element:
    puzzle = found.puzzle
    lesson = Lesson(position, puzzle.seat, puzzle.decision(position), puzzle.gains)
    if not is_right:
        comes_back = _("This puzzle comes back in {days} days.", days=DAYS_UNTIL_IT_RETURNS)
        said = [_("There is a better turn.") if answer else "", comes_back]
    else:
        praise = (
            _("Right!") if list(answer) == puzzle.better else _("Right! Your turn is about as good as the coach's.")
        )
        said = [praise, ngettext("You have solved {count} puzzle.", "You have solved {count} puzzles.", solved)]
    other = _("In your game") if found.is_own else _("A tempting move")
    is_another = answer and list(answer) not in (puzzle.better, puzzle.played)
    return h.div(".moon-review")[
        h.p(class_=["verdict", is_right and "right"])[is_right and icon("star"), h.strong[said[0]], " ", said[1]],
        h.article[
            bool(is_another)
            and h.p[h.strong[_("Your move")], ": ", in_words(steps_of(lesson.start, puzzle.seat, answer))],
            lesson.shown(other),
            h.p(".small-print")[_("The better move gains about {points} points.", points=points(puzzle.cost))],
        ],
    ]
