"""What the server answers by HTTP."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

_MY_TURN = "The game waits for a seat of the asker, and has a person's seat that the asker doesn't hold."


class Refused(BaseModel):
    code: str = Field(description="Stable, for programs.")
    message: str = Field(description="For people, in the request's language.")


class SeatKey(BaseModel):
    seat: int
    name: str
    bot: str | None = None
    open: bool = False
    key: str | None = Field(None, description="Left out for a bot's seat and an open one.")


class CreatedTable(BaseModel):
    id: str
    seats: list[SeatKey]
    host_key: str
    invitation_key: str


class DraftState(BaseModel):
    """How things would stand after the draft's moves."""

    moves: list[str]
    view: dict[str, Any]
    legal_moves: list[str]
    complete: bool


class SeatState(BaseModel):
    seat: int | None = Field(description="Null for the host's key and the invitation, which look on.")
    view: dict[str, Any]
    legal_moves: list[str]
    decision: int | None
    over: bool
    waiting: list[int]
    draft: DraftState | None = None


class SeatInfo(BaseModel):
    name: str
    figure: str
    bot: str | None
    open: bool
    thinking: bool = Field(description="The table waits for this seat.")
    away: bool = Field(description="A person's seat that no open page or socket holds.")
    mine: bool = Field(description="The asker holds its key.")
    left: bool = Field(description="Its guest has given it up, and no other has come.")
    stand_in: bool = Field(description="A bot plays it for a person, who still has its key.")
    wanted_back: bool = Field(description="That person has asked for it back.")


class TableInfo(BaseModel):
    id: str
    game: str
    options: dict[str, Any]
    dice: Literal["drawn", "real"]
    hints: bool
    seats: list[SeatInfo]
    host: bool = Field(description="The asker holds the host's key.")
    my_turn: bool = Field(description=_MY_TURN)
    over: bool
    winners: list[int]
    deal: str | None = Field(description="The deal code of a finished game, where the game has them.")
    daily: bool = Field(description="That deal is a day's, whose results are at /deals/CODE.")
    campaign: str | None
    next: str | None = Field(description="The rematch or the campaign's next game, where the same keys work.")


class Link(BaseModel):
    key: str
    link: str
    lan: bool = Field(description="Whether other devices can open the link.")
    qr: str | None = Field(description="The link's QR code as an SVG element, if they can.")


class HelpPage(BaseModel):
    picture: str
    words: str


class Help(BaseModel):
    """The pictures may use the table's backdrop."""

    how_to_play: list[HelpPage]
    opening: list[HelpPage]


class ReplayScreen(BaseModel):
    step: int = Field(description="How many of the seats' moves have been played.")
    steps: int
    stops: list[int] = Field(description="The steps at which this seat sees something new, from 0.")
    seat: int | None
    backdrop: str
    picture: str
    prompt: str
    events: list[dict[str, Any]] = Field(description="What led here from the stop before.")


class Player(BaseModel):
    name: str
    figure: str
    bot: str | None
    open: bool


class TableCard(BaseModel):
    id: str
    game: str
    options: dict[str, Any]
    seats: list[Player]
    host: bool
    my_turn: bool = Field(description=_MY_TURN)
    over: bool
    winners: list[int]
    totals: list[int] = Field(description="Each seat's score, once the game is over.")
    campaign: str | None
    played: datetime


class CommonShelf(BaseModel):
    """The shelf without the fields that games add."""

    playing: list[TableCard]
    finished: list[TableCard]
    last_players: dict[str, list[Player]] = Field(description="By game, as they were typed in.")
    older: int | None = Field(description="The `page` that has older games, if there are any.")
