"""What a client sends by HTTP."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field


class StrictModel(BaseModel):
    """A misspelt field or a value of the wrong type is refused, never guessed at."""

    model_config = ConfigDict(extra="forbid", strict=True)


class NewSeat(StrictModel):
    name: str | None = Field(None, description="Without one the seat is Player 1, Computer 2 and so on.")
    figure: str | None = Field(None, description="One of the game's figures. Without one, the first that is free.")
    bot: str | None = Field(None, description="A level: random, easy, normal, expert or master.")
    open: bool = Field(False, description="Kept free for a guest.")


class NewTable(StrictModel):
    game: str
    seats: list[NewSeat] = Field(description="In the order of play.")
    options: dict[str, Any] | None = None
    board: dict[str, Any] | None = Field(None, description="A board of one's own, for the children's games.")
    dice: Literal["drawn", "real"] = Field("drawn", description="With real dice, the seat that rolls taps it in.")
    hints: bool = True
    deal: str | None = Field(None, description="A finished game's deal code, which sets the options and the cards.")


class Decided(StrictModel):
    decision: int = Field(description="The number of the question that this answers.")


class Move(Decided):
    move: str


class Draft(Decided):
    moves: list[str] = Field(description="The whole draft. A shorter list takes moves back.")
    assisted: bool = Field(False, description="Add the moves that follow, as far as they are no real choice.")


class Done(Decided):
    assisted: bool = Field(False, description="Until the seat's next move, play its steps that hold no real choice.")


class Guest(StrictModel):
    name: str | None = None
    figure: str | None = None
    seat: int | None = Field(None, description="Without one, the first open seat.")


class Handover(StrictModel):
    bot: str | None = Field(description="A level, or null to hand the seat back.")


class Key(StrictModel):
    key: str
