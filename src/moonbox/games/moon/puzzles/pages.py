"""The page of the puzzles. It has no table: its script sends the whole draft, and gets the picture for it."""

import time
from typing import Any

import htpy as h
from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import Field

from moonbox.drawing.scene import Shape
from moonbox.games.moon import GAME
from moonbox.games.moon.web.every_day import PUZZLES, every_day
from moonbox.i18n import _
from moonbox.web.dependencies import Ring, Service
from moonbox.web.models.requests import StrictModel
from moonbox.web.pages import drawings
from moonbox.web.pages.icons import icon
from moonbox.web.pages.layout import page, room, way_back
from moonbox.web.pages.parts import dialog, tool

router = APIRouter(prefix=PUZZLES)

_LONGEST_DRAFT = 100


class Draft(StrictModel):
    moves: list[str] = Field(max_length=_LONGEST_DRAFT)
    shape: Shape = "wide"
    assisted: bool = False


@router.get("")
async def puzzle_page(service: Service, ring: Ring) -> HTMLResponse:
    from moonbox.games.moon.puzzles import storage

    found, title = await service.store.read(storage.next_due, ring, time.time()), _("Puzzles")
    if found is None:
        said = _("No puzzle is waiting. Missed ones come back, and the coach's review of a game finds new ones.")
        content = [every_day(PUZZLES), h.div(".paper.lost")[drawings.moon_in_a_box(asleep=True), h.p[said]]]
        return page(title, room(way_back(title), content), styles=["room", "every-day"])
    task = _("From your own game: find a better turn.") if found.is_own else _("Find the best turn.")
    table = h.div("#table", data_puzzle=found.id, data_state="loading")[
        h.header(".bar")[
            h.a(".tool", href="/", aria_label=_("Back to the shelf"))[icon("home")],
            h.div(".lines")[h.p("#prompt", aria_live="polite", data_task=task)[task]],
            tool("bulb", _("Show the answer"), id="give-up"),
        ],
        h.main[h.h1(".unseen")[title], h.div("#backdrop"), h.div(".scene")[h.div("#stage.stage", tabindex=-1)]],
    ]
    onwards = h.div(".buttons")[h.button("#next.button.primary", type="button")[icon("next"), _("Next puzzle")]]
    answer = dialog("answer", _("The answer"), h.div("#verdict"), onwards)
    return page(title, table, answer, script="puzzles/main", styles=["table", "puzzles"], games=[GAME.id])


@router.post("/{puzzle_id}/screen")
async def screen(puzzle_id: str, sent: Draft, service: Service, ring: Ring) -> dict[str, Any]:
    from moonbox.games.moon.puzzles import pictures, storage

    found = await service.store.read(storage.by_id, ring, puzzle_id)
    return await service.thinker.offload(pictures.screen, found.puzzle, sent.moves, sent.shape, sent.assisted)


@router.post("/{puzzle_id}/answer")
async def answer(puzzle_id: str, sent: Draft, service: Service, ring: Ring) -> dict[str, Any]:
    """Without moves, the player gives up."""
    from moonbox.games.moon.puzzles import pictures, puzzle, storage

    found = await service.store.read(storage.by_id, ring, puzzle_id)
    position = await service.thinker.offload(found.puzzle.position)
    is_right = bool(sent.moves) and await service.thinker.offload(puzzle.is_right, position, found.puzzle, sent.moves)
    await service.store.commit([storage.answering(ring, puzzle_id, is_right, time.time())])
    solved = await service.store.read(storage.count_solved, ring)
    verdict = await service.thinker.offload(pictures.verdict, position, found, sent.moves, is_right, solved)
    return {"right": is_right, "picture": str(verdict)}
