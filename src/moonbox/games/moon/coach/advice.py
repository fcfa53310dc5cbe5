"""What the coach of Welcome to the Moon would play, and how sure it is. It sees only what the seat may know."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import cast

from moonbox.bots.bot import Bot
from moonbox.engine.match import Match
from moonbox.engine.view import View
from moonbox.games.moon.bot import POLICIES
from moonbox.games.moon.bot.search import Plan
from moonbox.games.moon.coach.outlook import Outlook
from moonbox.games.moon.rules.state import MoonState
from moonbox.games.moon.view import MoonView

# A position always gets the same advice, and the coach has no need to play unlike a rival.
_SEED = 0
_EXPERT = replace(POLICIES["expert"], noise_when_alike=0.0)
# The least margin for each degree, in points.
_CONFIDENCE = {"sure": 2.0, "likely": 0.5, "close": -1.0}


@dataclass(frozen=True)
class Choice:
    move: str
    # The points that the network expects from it, less those from the best other move that was weighed, if any was.
    margin: float | None = None

    @property
    def confidence(self) -> str | None:
        if self.margin is None:
            return None
        return next((name for name, least in _CONFIDENCE.items() if self.margin >= least), "unsure")


Line = tuple[Choice, ...]  # The choices to the end of the seat's part of a step.


def moon_state(match: Match) -> MoonState:
    assert isinstance(match.state, MoonState)
    return match.state


def moon_view(view: View) -> MoonView:
    """`Match` serves all games, so it can't give its views this type itself."""
    return cast(MoonView, view)


def tried(match: Match, seat: int, moves: Iterable[str] = ()) -> Match:
    """A draft of the seat's part of the step, with these moves played."""
    trial = match.draft(seat)
    assert trial is not None
    for move in moves:
        trial.play(seat, move)
    return trial


def position_at(match: Match, moves: int) -> Match:
    """The match after that many of its moves. It draws no card by itself."""
    record = match.record()
    return Match.from_record({**record, "moves": record["moves"][:moves], "manual_chance": True})


def best_line(match: Match, seat: int, draft: Iterable[str] = ()) -> Line:
    """What `expert` plays. Each choice is searched anew, so the advice after a move of the line is the rest of it."""
    trial, line = tried(match, seat, draft), []
    while trial.legal_moves(seat):
        line.append(_choice(trial, seat))
        trial.play(seat, line[-1].move)
    return tuple(line)


def _choice(trial: Match, seat: int) -> Choice:
    state = moon_state(trial)
    names, move = state.notation.moves.names, _EXPERT.plain_move(state, seat)
    if move is not None:
        return Choice(names[move])
    best, _other, margin = second_opinion(trial, seat)
    return Choice(names[best.moves[0]], margin)


def second_opinion(trial: Match, seat: int) -> tuple[Plan, Plan | None, float | None]:
    """`expert`'s plan, the network's favourite among its others, and by how much the network prefers the first."""
    state = moon_state(trial)
    best, *others = _EXPERT.plans(state, seat, Bot("expert", _SEED).stream(trial, seat))
    if not others:
        return best, None, None
    outlook = Outlook(state, seat)
    other = max(others, key=lambda plan: outlook.result(plan.sheet))
    return best, other, outlook.result(best.sheet) - outlook.result(other.sheet)
