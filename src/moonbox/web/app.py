"""The one ASGI app. It uses no thread, process or network itself, so any host can run it."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from fastapi import FastAPI

from moonbox.tables.bot_seats import BotSeats
from moonbox.tables.host import Store, Thinker
from moonbox.tables.limits import Limits
from moonbox.tables.reviews import Reviews
from moonbox.tables.service import TableService
from moonbox.web.api import archive, coach, finished, keyring, playing, seats, socket
from moonbox.web.game_web import game_webs
from moonbox.web.middleware import Identify, RequestContext
from moonbox.web.pages import coach as coach_page
from moonbox.web.pages import credits, own_board, setup, share, shelf, table
from moonbox.web.refusals import DESCRIBED, answer_refusals

API_VERSION = "1"


def make_app(
    store: Store, thinker: Thinker, identify: Identify, limits: Limits, lan_address: Callable[[], str | None]
) -> FastAPI:
    """The host serves `/static` itself. The app closes the store and the thinker when it shuts down."""
    service = TableService(store, thinker, limits)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        bots = BotSeats(service)
        await bots.resume()
        yield
        await bots.close()
        await service.close()

    # FastAPI's documentation pages load from another host, so only the description is served.
    app = FastAPI(
        title="moonbox",
        version=API_VERSION,
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        telemetry={"auto_configure": False},  # Nothing is reported anywhere, whatever the environment says.
    )
    app.state.service, app.state.reviews = service, Reviews(store, thinker)
    app.state.lan_address, app.state.sockets = lan_address, 0
    app.add_middleware(RequestContext, identify=identify, limits=limits)
    answer_refusals(app)
    api = [topic.router for topic in (playing, seats, keyring, finished, archive, coach, socket)]
    pages = [topic.router for topic in (shelf, setup, own_board, table, coach_page, share, credits)]
    for web in game_webs():
        api += web.api
        pages += web.pages
    for router in api:
        app.include_router(router, prefix="/api", responses=DESCRIBED)
    for router in pages:
        app.include_router(router, include_in_schema=False)
    return app
