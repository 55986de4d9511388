"""One writer at a time for each message, always with the latest state."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from bot.hosting.background import Background
from bot.hosting.match import Match

K = TypeVar("K", bound=Hashable)


@dataclass
class _Desk:
    latest: Match
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    queued: bool = False


class Desks(Generic[K]):
    def __init__(
        self, background: Background, write: Callable[[K, Match], Awaitable[None]]
    ) -> None:
        self._background = background
        self._write = write
        self._desks: WeakValueDictionary[K, _Desk] = WeakValueDictionary()

    def __contains__(self, key: K) -> bool:
        return key in self._desks

    def post(self, key: K, match: Match) -> None:
        """Have it written soon. Whatever arrives while it waits is folded into one write."""
        desk = self._desk(key, match)
        if not desk.queued:
            desk.queued = True
            self._background.spawn(self._work(key, desk))

    @asynccontextmanager
    async def take(self, key: K, match: Match) -> AsyncIterator[Match]:
        """Write it yourself. Entered straight after a commit, this precedes any posted write."""
        desk = self._desk(key, match)
        async with desk.lock:
            yield desk.latest

    async def _work(self, key: K, desk: _Desk) -> None:
        # aiohttp sends a body from a task of its own. Let the click's answer leave before drawing.
        await asyncio.sleep(0)
        async with desk.lock:
            desk.queued = False
            await self._write(key, desk.latest)

    def _desk(self, key: K, match: Match) -> _Desk:
        desk = self._desks.setdefault(key, _Desk(match))
        if match.version >= desk.latest.version:  # a later copy of one version has later drafts
            desk.latest = match
        return desk
