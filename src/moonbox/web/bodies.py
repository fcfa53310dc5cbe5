"""Reads a request's body within the limits, before anything parses it."""

import asyncio
import re

from starlette.requests import Request

from moonbox.engine.errors import Reason
from moonbox.tables.errors import BadRequest, TooLarge

_LONGEST_WAIT = 60  # Seconds.
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)


async def read(request: Request, most: int) -> bytes:
    too_large = TooLarge(Reason("A request can't be larger than {most} bytes.", most=most))
    announced = request.headers.get("content-length", "")
    if announced.isdecimal() and int(announced) > most:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(_LONGEST_WAIT):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large
    except TimeoutError:
        raise BadRequest(Reason("The request took too long to arrive.")) from None
    return bytes(body)


def check_nesting(body: bytes, most: int) -> None:
    if body.count(b"[") + body.count(b"{") <= most:
        return
    depth = 0
    for token in _STRING_OR_BRACKET.findall(body):
        depth += (token in (b"[", b"{")) - (token in (b"]", b"}"))
        if depth > most:
            raise TooLarge(Reason("A request can't be nested more than {most} deep.", most=most))
