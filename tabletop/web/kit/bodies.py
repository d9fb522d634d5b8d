"""Having the whole body of a request before a thread takes it.

Django would take a body that was cut short for all of it, and a slow one would hold its thread.
"""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.conf import settings
from django.urls import Resolver404

from tabletop.hosting.body_limits import MAX_FORM_BYTES, most_bytes
from tabletop.web.kit.addresses import route_to

BYTES_IN_MEMORY = 65_536
SECONDS_OF_SILENCE = 60
# What a worker holds at once of the bodies that share a limit: this many bytes, or full bodies.
BYTES_HELD = 200_000_000
FULL_BODIES_HELD = 2
FRAMING = (b"content-length", b"transfer-encoding")

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


def _limit(path: str) -> int:
    try:
        return most_bytes(route_to(path).func)
    except Resolver404:
        return MAX_FORM_BYTES


def _reader(body: IO[bytes]) -> Receive:
    size = body.tell()
    body.seek(0)

    async def receive() -> Message:
        part = body.read(BYTES_IN_MEMORY)
        return {"type": "http.request", "body": part, "more_body": body.tell() < size}

    return receive


async def _turn_away(send: Send, status: int, words: str) -> None:
    headers = [(b"content-type", b"text/plain; charset=utf-8"), (b"connection", b"close")]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": words.encode()})


class WholeBodies:
    def __init__(self, site: Callable[..., Awaitable[None]]) -> None:
        self.site = site
        self.held: Counter[int] = Counter()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        framing = {name: value for name, value in scope["headers"] if name in FRAMING}
        if not framing:
            return await self.site(scope, receive, send)
        limit, stated = _limit(scope["path"]), int(framing.get(b"content-length", 0))
        room, size, more = max(BYTES_HELD, FULL_BODIES_HELD * limit), 0, True
        with SpooledTemporaryFile(BYTES_IN_MEMORY, dir=settings.FILE_UPLOAD_TEMP_DIR) as body:
            try:
                try:
                    while more and max(stated, size) <= limit:
                        async with asyncio.timeout(SECONDS_OF_SILENCE):
                            message = await receive()
                        if message["type"] == "http.disconnect":
                            return None
                        part, more = message.get("body", b""), message.get("more_body", False)
                        size += len(part)
                        self.held[limit] += len(part)
                        if self.held[limit] > room:
                            return await _turn_away(send, 503, "The server is busy with uploads.")
                        body.write(part)
                    body.flush()
                except TimeoutError:
                    return await _turn_away(send, 408, "Only part of it reached the server.")
                except OSError:
                    return await _turn_away(send, 503, "The server has no room for it.")
                # Over the limit, `Screen` refuses it by this length alone.
                length = max(stated, size) if more else size
                headers = [each for each in scope["headers"] if each[0] not in FRAMING]
                headers.append((b"content-length", b"%d" % length))
                return await self.site(scope | {"headers": headers}, _reader(body), send)
            finally:
                self.held[limit] -= size
