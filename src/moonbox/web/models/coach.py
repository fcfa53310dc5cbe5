"""What the coach is asked, and what it answers."""

from typing import Any

from pydantic import BaseModel, Field

from moonbox.web.models.requests import Asked


class Switch(Asked):
    hints: bool


class Position(Asked):
    seat: int
    position: int = Field(description="How many of the record's moves are kept. The next must be this seat's.")


class Hint(BaseModel):
    moves: list[str] = Field(description="From the end of the draft to the end of the seat's part of the step.")
    reason: str = Field(description="The first move and why, in the request's language.")


class Chances(BaseModel):
    """Empty and null when no further cards will be dealt."""

    numbers: dict[int, float] = Field(description="The chance that at least one of the three cards shows it.")
    fitting: list[int] = Field(description="The numbers that fit as printed, with an action that can come.")
    none_as_printed: float | None = Field(description="The chance that no combination fits as printed.")
    none_at_all: float | None = Field(description="The chance that no shift or wild action helps either.")
    assumes: list[str]
    picture: str


class Review(BaseModel):
    seat: int
    done: int = Field(description="How many of the turns have been judged.")
    turns: int = Field(description="The set-up counts as one.")
    review: dict[str, Any] | None = Field(default=None, description="Once all are: as `moonbox review --json` has it.")
    picture: str | None = None
