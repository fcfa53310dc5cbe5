"""The routes under /api, a module for each topic of docs/http.md."""

from fastapi import APIRouter

from moonbox.web.api import campaigns, coach, dealer, finished, keyring, playing, seats, socket
from moonbox.web.refusals import DESCRIBED

router = APIRouter(prefix="/api", responses=DESCRIBED)
for topic in (playing, seats, keyring, finished, coach, campaigns, dealer, socket):
    router.include_router(topic.router)
