"""One watcher a process finds out what has changed, for however many streams are open."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from django.db import Error, connection

from tabletop.campaigns import wakeup
from tabletop.services import live

# For changes made by another process. This one's own wake the watcher at once.
SECONDS_BETWEEN_POLLS = 0.25

T = TypeVar("T")
logger = logging.getLogger(__name__)


@dataclass(eq=False)
class Listener:
    campaign: int
    member: int
    # "" once the member has lost their seat.
    version: str
    changed: asyncio.Event = field(default_factory=asyncio.Event)


class Watcher:
    def __init__(self) -> None:
        self.listeners: set[Listener] = set()
        self._thread = ThreadPoolExecutor(1, "watcher")
        self._seen: dict[int, int] = {}
        self._wake = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    async def query(self, work: Callable[[], T]) -> T:
        """All streams share one thread, and so one connection to the database."""

        def guarded() -> T:
            try:
                return work()
            except Error:
                # The database may have restarted since the connection was last used.
                connection.close()
                return work()

        return await asyncio.get_running_loop().run_in_executor(self._thread, guarded)

    def add(self, listener: Listener) -> None:
        self.listeners.add(listener)
        # Something may have changed since the listener's version was read.
        self._seen.pop(listener.campaign, None)
        self._wake.set()
        if self._task is None:
            loop = asyncio.get_running_loop()
            self._task = loop.create_task(self._watch())
            wakeup.watchers.append(
                lambda: self.listeners and loop.call_soon_threadsafe(self._wake.set)
            )

    async def _watch(self) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), SECONDS_BETWEEN_POLLS)
            self._wake.clear()
            if self.listeners:
                try:
                    await self._look()
                except Error as error:
                    logger.warning("Live updates cannot reach the database: %s", error)

    async def _look(self) -> None:
        listeners = list(self.listeners)
        seen = {each.campaign: self._seen.get(each.campaign) for each in listeners}
        self._seen = {key: each for key, each in seen.items() if each is not None}
        moved, versions = await self.query(lambda: live.changes_since(seen))
        if not self._wake.is_set():
            self._seen |= moved
        for listener in listeners:
            if listener.campaign in moved and versions.get(listener.member, "") != listener.version:
                listener.version = versions.get(listener.member, "")
                listener.changed.set()
