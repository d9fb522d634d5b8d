"""Server-sent events that say only which version a campaign is at.

A stream served by Django would hold a thread and a connection, so this route stands in front of
it, and has to check access itself.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from importlib import import_module
from io import BytesIO

from django.conf import settings
from django.contrib.auth import get_user
from django.core.handlers.asgi import ASGIRequest
from django.db import Error
from django.http.cookie import parse_cookie

from tabletop.accounts.viewer import Viewer
from tabletop.errors import NotFound
from tabletop.services import campaigns
from tabletop.web.kit.bodies import Message, Receive, Send
from tabletop.web.kit.viewer import viewer_of
from tabletop.web.live.watcher import Listener, Watcher

Who = Callable[[Message], Viewer]

ROUTE = re.compile(r"(.*)/campaigns/([-\w]+)/events")
# The page takes a longer silence for a lost connection.
SECONDS_BETWEEN_BEATS = 15
HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


def by_cookie(scope: Message) -> Viewer:
    request = ASGIRequest(scope, BytesIO())
    # A proxy may send each cookie as a header of its own, and Django would join them with commas.
    cookies = b"; ".join(value for name, value in scope["headers"] if name == b"cookie")
    key = parse_cookie(cookies.decode("latin-1")).get(settings.SESSION_COOKIE_NAME)
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(key)
    request.user = get_user(request)
    return viewer_of(request)


def _listener(who: Who, scope: Message, campaign_id: str) -> Listener | None:
    try:
        member = campaigns.open_campaign(who(scope), campaign_id)
    except NotFound:
        return None
    return Listener(member.campaign_id, member.pk, member.version)


class WithStreams:
    def __init__(self, others: Callable[..., Awaitable[None]], fronts: Mapping[str, Who]) -> None:
        """`fronts` says, by what an address has before "/campaigns", how to tell who is asking."""
        self.others, self.fronts = others, fronts
        self.watcher = Watcher()
        self.closed = False

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        route = ROUTE.fullmatch(scope["path"])
        if route and route[1] in self.fronts and scope.get("method") == "GET":
            with suppress(Error):
                find = partial(_listener, self.fronts[route[1]], scope, route[2])
                if listener := await self.watcher.query(find):
                    return await self._stream(listener, receive, send)
        # A stranger gets Django's ordinary answer.
        return await self.others(scope, receive, send)

    def close(self) -> None:
        self.closed = True
        for listener in self.watcher.listeners:
            listener.version = ""
            listener.changed.set()

    async def _stream(self, listener: Listener, receive: Receive, send: Send) -> None:
        async def until_gone() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass
            listener.version = ""
            listener.changed.set()

        self.watcher.add(listener)
        watching = asyncio.create_task(until_gone())
        try:
            await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
            while listener.version and not self.closed:
                listener.changed.clear()
                event = f"data: {listener.version}\n\n".encode()
                await send({"type": "http.response.body", "body": event, "more_body": True})
                with suppress(TimeoutError):
                    await asyncio.wait_for(listener.changed.wait(), SECONDS_BETWEEN_BEATS)
            await send({"type": "http.response.body"})
        finally:
            watching.cancel()
            self.watcher.listeners.discard(listener)
