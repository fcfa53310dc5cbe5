"""The coach's buttons and dialog at the table, and the page of a review."""

import htpy as h
from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from moonbox.engine.errors import Refusal
from moonbox.i18n import _, translate
from moonbox.web.dependencies import Asker, Service
from moonbox.web.pages.icons import icon
from moonbox.web.pages.layout import not_found, page, room
from moonbox.web.pages.parts import dialog, switch

router = APIRouter()


def coach_tools() -> h.Element:
    return h.div("#coach", hidden=True)[
        h.button("#hint.tool", type="button", aria_pressed="false", title=_("Hint"))[icon("bulb"), h.span[_("Hint")]],
        h.button("#odds.tool", type="button", title=_("Odds"))[icon("bars"), h.span[_("Odds")]],
        h.p(".unseen", role="status"),
    ]


def chances_dialog() -> h.Element:
    return dialog("chances", _("The next cards"), h.div("#chances-panel"))


def hints_switch() -> h.Element:
    return h.div("#hints-switch", hidden=True)[
        switch("hints", _("Allow hints"), _("Players may ask the coach for advice."))
    ]


def review_link() -> h.Element:
    return h.a("#review.button", hidden=True)[icon("bulb"), h.span[_("Coach's review")]]


@router.get("/tables/{table_id}/review")
async def review_page(table_id: str, service: Service, asker: Asker, seat: int | None = None) -> HTMLResponse:
    try:
        table = await service.table(table_id)
        own = table.admit(asker).seats
    except Refusal as refusal:
        return not_found(translate(refusal.reason))
    seat, title = next(iter(own), 0) if seat is None else seat, _("The coach's review")
    seats = [
        h.a(".chip", href=f"?seat={number}", aria_current="page" if number == seat else None)[h.bdi[player.name]]
        for number, player in enumerate(table.players())
    ]
    heading = [h.a(".tool", href=f"/tables/{table.id}", aria_label=_("Back to the result"))[icon("back")], h.h1[title]]
    working = h.div("#working.paper")[
        h.label[_("The coach is going through your game…"), h.progress],
        h.p(role="alert"),
    ]
    content = [
        len(seats) > 1 and h.nav(".whose", aria_label=_("Whose play to review"))[seats],
        h.div("#review", data_table=table.id, data_seat=str(seat)),
        working,
    ]
    return page(title, room(heading, content), script="review/main", styles=["room", "coach"], games=[table.game])
