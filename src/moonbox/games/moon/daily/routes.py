"""The route of the daily deal."""

import datetime

from fastapi import APIRouter
from pydantic import BaseModel, Field

from moonbox.games.moon.daily.deal import checked_day, code_of_day, deal_of

router = APIRouter(tags=["daily deal"])


class Daily(BaseModel):
    date: datetime.date
    adventure: int
    astra: int
    deal: str = Field(description="The deal code, for a table with one seat.")


@router.get("/daily")
async def daily(date: str | None = None) -> Daily:
    """A day's deal, which is the same on every server. Without a date, it is that of the server's today."""
    day = datetime.date.today() if date is None else checked_day(date)
    options = deal_of(day).options
    return Daily(date=day, adventure=options["adventure"], astra=options["astra"], deal=code_of_day(day))
