"""The pages round the games: the shelf, the set-up and the table. Their script and style are in `web/static`."""

from fastapi import APIRouter

from moonbox.web.pages import campaign, campaign_setup, coach, credits, dealer, own_board, setup, shelf, table

__all__ = ["router"]

router = APIRouter(include_in_schema=False)
for _page in (shelf, setup, own_board, table, coach, campaign_setup, campaign, dealer, credits):
    router.include_router(_page.router)
