"""Hints and reviews, for the games that have a coach."""

from fastapi import APIRouter, Request

from moonbox.tables import hints, reviews
from moonbox.tables.coach import coach_of
from moonbox.web import presenters
from moonbox.web.dependencies import Asker, KeyHolder, Ring, Service
from moonbox.web.models import answers, coach, requests

router = APIRouter(prefix="/tables/{table_id}", tags=["coach"])


@router.post("/hint")
async def hint(table_id: str, sent: requests.Decided, service: Service, asker: KeyHolder) -> coach.Hint:
    """Ask what the coach would play after the seat's draft. Its screens show the hint until the step is played."""
    table = await service.change(table_id, lambda table: hints.ask(table, table.seat_of(asker), sent.decision))
    seat = table.seat_of(asker)
    table = await hints.refresh(service, table, seat)
    advice = hints.hint_at(hints.ask(table, seat, sent.decision), seat)  # Refuses if the seat has gone on meanwhile.
    assert advice is not None
    return coach.Hint(moves=list(advice.moves), reason=advice.reason, confidence=advice.confidence)


@router.delete("/hint", status_code=204)
async def put_hint_away(table_id: str, service: Service, asker: KeyHolder) -> None:
    """Take the hint off the seat's screens."""
    await service.change(table_id, lambda table: hints.put_away(table, table.seat_of(asker)))


@router.put("/hints")
async def switch_hints(table_id: str, sent: coach.Switch, service: Service, asker: Asker) -> answers.TableInfo:
    """Allow hints and odds, or switch them off."""
    live = await service.live(table_id)
    live.table.admit_host(asker)
    table = await service.change(table_id, lambda table: hints.switch(table, sent.hints))
    return presenters.table_info(live, table, table.admit(asker))


@router.get("/review")
async def review(
    table_id: str, service: Service, asker: Asker, request: Request, seat: int | None = None, so_far: bool = False
) -> coach.Review:
    """Work on the review of a finished game: for any seat, or else the asker's own. Ask again until it is there."""

    table = await service.table(table_id)
    own = table.admit(asker).seats
    seat = next(iter(own), 0) if seat is None else seat
    all_reviews: reviews.Reviews = request.app.state.reviews
    work = await all_reviews.advance(table, seat)
    in_all, its_coach = work.review.turns_in_all, coach_of(table.match)
    done = min(len(work.review.judged), in_all - (not work.is_ready))
    answer = coach.Review(seat=seat, done=done, turns=in_all, progress=work.review.progress)
    whole = table.match, work.review, table.seats[seat].hinted
    if work.is_ready:
        answer.review = await service.thinker.offload(its_coach.review_data, *whole)
    if work.is_ready or so_far:
        answer.picture = await service.thinker.offload(its_coach.review_picture, *whole)
    return answer


@router.post("/another-try", response_model_exclude_none=True)
async def another_try(
    table_id: str, sent: coach.Position, service: Service, asker: Asker, ring: Ring
) -> answers.CreatedTable:
    """Lay a new table at a position of this finished game. It counts as no solo result."""
    table = await service.table(table_id)
    table.admit(asker)
    created = await service.thinker.offload(reviews.another_try, table, sent.seat, sent.position)
    return presenters.created(await service.add(created, ring, remember_players=False))
