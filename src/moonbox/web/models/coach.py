"""What the coach is asked, and what it answers."""

from typing import Any

from pydantic import BaseModel, Field

from moonbox.web.models.requests import StrictModel


class Switch(StrictModel):
    hints: bool


class Position(StrictModel):
    seat: int
    position: int = Field(description="How many of the record's moves are kept. The next must be this seat's.")


class Hint(BaseModel):
    moves: list[str] = Field(description="From the end of the draft to the end of the seat's part of the step.")
    reason: str = Field(description="The first move and why, in the request's language.")
    confidence: str | None = Field(description="In the first move: sure, likely, close or unsure. Null with no choice.")


class Review(BaseModel):
    seat: int
    done: int = Field(description="How many of the turns have been judged. The last counts once the review is there.")
    turns: int = Field(description="The set-up counts as one.")
    progress: float = Field(description="Until it is 1, asking again sharpens the review.")
    review: dict[str, Any] | None = Field(default=None, description="Once all are: as `moonbox review --json` has it.")
    picture: str | None = Field(default=None, description="With the review, or at any time with `so_far=true`.")
