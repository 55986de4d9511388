"""Small writes that come in floods, saved several to a commit.

A commit waits for the disk. One each would slow the flood, and every move that queued behind it.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from bot.storage.database import Database, Transaction

T = TypeVar("T")
Write = Callable[[Transaction], Awaitable[T]]
Waiting = tuple[Write[Any], asyncio.Future[Any]]

MOST = 12  # in one transaction, which is the longest that a move has to wait for them


class Batches:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: deque[Waiting] = deque()
        self._saving: asyncio.Task[None] | None = None

    async def save(self, write: Write[T]) -> T:
        """It may be rolled back and run again, so it must change nothing but the database."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._saving is None or self._saving.done():
            self._saving = asyncio.create_task(self._save_all())
        return await done

    async def _save_all(self) -> None:
        while self._waiting:
            await self._commit(
                [self._waiting.popleft() for _ in range(min(MOST, len(self._waiting)))]
            )

    async def _commit(self, batch: list[Waiting]) -> None:
        batch = [(write, done) for write, done in batch if not done.cancelled()]
        if not batch:
            return
        try:
            async with self._database.transaction() as tx:
                results = [await write(tx) for write, _ in batch]
        except Exception as error:
            if len(batch) > 1:  # so that only the one at fault fails
                for each in batch:
                    await self._commit([each])
            elif not batch[0][1].cancelled():
                batch[0][1].set_exception(error)
        else:
            for (_, done), result in zip(batch, results, strict=True):
                if not done.cancelled():
                    done.set_result(result)
