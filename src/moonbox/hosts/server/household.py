"""The household's password, which it takes to make a game or to open a file."""

import hmac
import logging
import os
import re
import secrets
import unicodedata
from contextlib import suppress
from pathlib import Path

import htpy as h
from fastapi import APIRouter, Request, Response
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from moonbox.engine.errors import Reason, Refusal
from moonbox.hosts.server.cookies import Cookie, identify
from moonbox.hosts.server.guesses import Guesses
from moonbox.i18n import _, using_language
from moonbox.tables.keys import KEY_BYTES, Visitor, is_among
from moonbox.tables.service import TableService
from moonbox.web.middleware import language_of
from moonbox.web.models.requests import StrictModel
from moonbox.web.pages import drawings
from moonbox.web.pages.icons import icon
from moonbox.web.pages.parts import dialog
from moonbox.web.refusals import NoPassword, WrongPassword, response_to

SECRET_FILE = "sign-in.key"
_SECRET_BYTES = 32
_OWNER_ONLY = 0o600
# A rematch and a campaign's next game need the host's key anyway. Older routers match a final line break.
_GUARDED = re.compile(
    r"/api/(tables|campaigns|dealer|records|archive)\s?|/puzzles/[^/]+/answer\s?|/games/[^/]+/board\s?"
)
_GUARDED_FOR_GUESTS = re.compile(r"/api/tables/([^/]+)/another-try\s?")

router = APIRouter(prefix="/sign-in", tags=["password"])
log = logging.getLogger(__name__)


class Household:
    """A signed-in browser holds a token that follows from the password and a secret in the data folder.

    So it outlasts a restart and ends with the password. Without the secret, one could guess by making tokens up.
    """

    def __init__(self, password: str, folder: Path, path: str) -> None:
        self._secret = _secret_in(folder / SECRET_FILE)
        self._token = self._token_for(password)
        self._cookie = Cookie("moonbox_household", path)
        self._guesses = Guesses()

    def includes(self, connection: HTTPConnection) -> bool:
        return is_among(self._cookie.token_in(connection), [self._token])

    def sign_in(self, connection: HTTPConnection, password: str) -> str:
        """Gives the cookie's header."""
        if not self._guesses.judge(connection.state.client, is_among(self._token_for(password), [self._token])):
            log.warning("A wrong password came from %s.", connection.state.client)
            raise WrongPassword(Reason("That isn't the password. Have another try."))
        return self._cookie.header(self._token, connection.state.origin)

    def _token_for(self, password: str) -> str:
        # Phones add a space after a word, and keyboards differ in how they write an accent.
        typed = unicodedata.normalize("NFKC", password).strip().encode(errors="surrogatepass")
        return hmac.digest(self._secret, typed, "sha256")[:KEY_BYTES].hex()


def _secret_in(file: Path) -> bytes:
    with suppress(FileNotFoundError):
        if len(secret := file.read_bytes()) == _SECRET_BYTES:
            return secret
    secret = secrets.token_bytes(_SECRET_BYTES)
    with open(file, "wb", opener=lambda name, flags: os.open(name, flags, _OWNER_ONLY)) as new:
        new.write(secret)
    return secret


class PasswordGuard:
    """Refuses before the body is read, so that a stranger can't have the server hold large files."""

    def __init__(self, app: ASGIApp, household: Household) -> None:
        self._app = app
        self._household = household

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope.get("method") == "POST" and await self._refuses(connection := HTTPConnection(scope)):
            with using_language(language_of(connection)):
                app = response_to(NoPassword(Reason("Starting a game or opening a file takes the password.")))
        await app(scope, receive, send)

    async def _refuses(self, connection: HTTPConnection) -> bool:
        path = connection.scope["path"]
        at_table = _GUARDED_FOR_GUESTS.fullmatch(path)
        if not (at_table or _GUARDED.fullmatch(path)) or self._household.includes(connection):
            return False
        return not (at_table and await _is_host(connection, connection.app.state.service, at_table[1]))


async def _is_host(connection: HTTPConnection, service: TableService, table_id: str) -> bool:
    keys = frozenset(connection.headers.get("authorization", "").split()[1:])
    try:
        (await service.table(table_id)).admit_host(Visitor(keys, identify(connection)))
    except Refusal:
        return False
    return True


class Password(StrictModel):
    password: str


@router.post("", status_code=204)
async def sign_in(sent: Password, request: Request, response: Response) -> None:
    """Get the cookie that it takes to make a game or to open a file."""
    response.headers["set-cookie"] = request.app.state.household.sign_in(request, sent.password)


@router.get("", include_in_schema=False)
async def sign_in_dialog() -> dict[str, str]:
    """For `common/password.js`."""
    form = h.form(".stack")[
        drawings.moon_in_a_box(asleep=True),
        h.p[_("Only this household can start games here. Guests just open their invitation.")],
        h.label(".labelled")[
            h.strong[_("Our password")],
            h.input(".entry", type="password", autocomplete="current-password", required=True, autofocus=True),
        ],
        h.p(".wrong", role="alert"),
        h.button(".button.primary", type="submit")[icon("tick"), _("Let me in")],
    ]
    return {"dialog": str(dialog("password", _("Knock, knock!"), form))}
