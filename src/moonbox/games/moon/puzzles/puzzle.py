"""What a puzzle holds, and whether an answer is right."""

import hashlib
import json
from collections.abc import Sequence
from functools import cache
from importlib import resources
from typing import Any

from pydantic import BaseModel, Field

from moonbox.engine.errors import IllegalMove, Reason
from moonbox.engine.match import Match
from moonbox.games.moon import GAME
from moonbox.games.moon.coach.advice import moon_state, position_at, tried
from moonbox.games.moon.coach.checks import Check
from moonbox.games.moon.coach.gains import Gains
from moonbox.games.moon.coach.lesson import Lesson
from moonbox.games.moon.coach.outlook import Outlook
from moonbox.games.moon.coach.turns import Decision, sheet_after
from moonbox.tables.limits import MOST_RECORD_MOVES

ABOUT_AS_GOOD = 2.0  # Points.


class Puzzle(BaseModel):
    players: int
    options: dict[str, Any]
    moves: list[tuple[int | str, str]] = Field(max_length=MOST_RECORD_MOVES)  # Up to the position.
    seat: int
    played: list[str]  # The costly turn.
    better: list[str]
    cost: float = Field(gt=0, lt=1000)
    gains: Gains

    @staticmethod
    def of(match: Match, seat: int, check: Check) -> "Puzzle":
        decision, setup = check.decision, match.setup
        return Puzzle(
            players=setup.players,
            options=dict(setup.options),
            moves=list(position_at(match, decision.position).history),
            seat=seat,
            played=list(decision.played),
            better=list(decision.better),
            cost=round(check.cost, 1),
            gains=Lesson.of(match, seat, check).gains,
        )

    @property
    def id(self) -> str:
        position = json.dumps([self.players, self.options, self.moves, self.seat], sort_keys=True)
        return hashlib.blake2b(position.encode(), digest_size=6).hexdigest()

    def position(self) -> Match:
        empty = Match(GAME.id, self.players, self.options, seed=0, manual_chance=True)
        return Match.from_record({**empty.record(), "moves": self.moves})

    def decision(self, position: Match) -> Decision:
        turn = moon_state(position).turn
        return Decision(turn, len(self.moves), tuple(self.played), tuple(self.better), self.cost)


@cache
def shipped() -> dict[str, Puzzle]:
    """By id, the easiest first. `scripts/make_puzzles.py` writes them."""
    found = json.loads((resources.files(__package__) / "shipped.json").read_bytes())
    return {puzzle.id: puzzle for puzzle in map(Puzzle.model_validate, found)}


def check_whole(position: Match, seat: int, moves: Sequence[str]) -> None:
    if not moves or tried(position, seat, moves).legal_moves(seat):
        raise IllegalMove(Reason("Your turn is not complete yet."))


def is_right(position: Match, puzzle: Puzzle, answer: Sequence[str]) -> bool:
    """Whether the network finds it about as good as the better turn, and nearer to that than to the costly one."""
    check_whole(position, puzzle.seat, answer)
    outlook = Outlook(moon_state(position), puzzle.seat)
    best, costly, given = (
        outlook.result(sheet_after(position, outlook, moves)) for moves in (puzzle.better, puzzle.played, answer)
    )
    return given != costly and best - given <= max(0, min(ABOUT_AS_GOOD, (best - costly) / 2))
