"""One writer at a time for each message, always with the latest state."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from bot.hosting.match import AnyMatch
from bot.tasks.background import Background

K = TypeVar("K", bound=Hashable)


@dataclass
class _Writer:
    latest: AnyMatch
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    queued: bool = False


class Writers(Generic[K]):
    def __init__(self) -> None:
        self._writers: WeakValueDictionary[K, _Writer] = WeakValueDictionary()

    def __contains__(self, key: K) -> bool:
        return key in self._writers

    @asynccontextmanager
    async def take(self, key: K, match: AnyMatch) -> AsyncIterator[AnyMatch]:
        """Wait to be its writer. Gives the latest state of those that are waiting."""
        writer = self._writer(key, match)
        async with writer.lock:
            yield writer.latest

    def _writer(self, key: K, match: AnyMatch) -> _Writer:
        writer = self._writers.setdefault(key, _Writer(match))
        if match.version >= writer.latest.version:  # a later copy of one version has later drafts
            writer.latest = match
        return writer


class WriteQueue(Writers[K]):
    def __init__(
        self, background: Background, write: Callable[[K, AnyMatch], Awaitable[None]]
    ) -> None:
        super().__init__()
        self._background = background
        self._write = write

    def post(self, key: K, match: AnyMatch) -> None:
        """Have it written soon. Whatever arrives while it waits is folded into one write."""
        writer = self._writer(key, match)
        if not writer.queued:
            writer.queued = True
            self._background.spawn(self._work(key, writer))

    async def _work(self, key: K, writer: _Writer) -> None:
        async with writer.lock:
            writer.queued = False
            await self._write(key, writer.latest)
