"""Shares a finished game's deal as a few lines with a link. `common/share.js` fills the dialog."""

import htpy as h
from fastapi import APIRouter

from moonbox.engine.errors import Reason
from moonbox.i18n import _
from moonbox.tables.deals import deal_code_of
from moonbox.tables.errors import NotOver
from moonbox.web.dependencies import Asker, Lan, Service
from moonbox.web.pages.parts import button, dialog

router = APIRouter()


def share_button(table_id: str) -> h.Element:
    return button("share", _("Share"), id="share-deal", data_share=table_id)


def share_dialog() -> h.Element:
    buttons = h.div(".buttons")[
        button("sheet", _("Copy"), id="copy-lines"), button("share", _("Send"), id="send-lines")
    ]
    note = h.small("#only-here")[_("This link only works on this computer, until you let other devices in.")]
    return dialog("share", _("Challenge a friend"), h.div(".stack")[h.p("#lines.code"), note, buttons])


@router.get("/tables/{table_id}/share")
async def share(table_id: str, service: Service, asker: Asker, lan: Lan) -> dict[str, str | None]:
    table = await service.table(table_id)
    table.admit(asker)
    code, codes = deal_code_of(table), table.match.setup.game.deal_codes()
    if code is None or codes is None:
        raise NotOver(Reason("This has to wait until the game is over."))
    text = codes.share_text(table.match, any(seat.hinted for seat in table.seats))
    return {"text": text, "path": f"/deals/{code}", "lan": lan}
