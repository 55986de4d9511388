"""Keeping the bot's requests under Discord's global limit, with the pressing ones first.

Every request takes a `place`, first come first served. Work that can arrive in floods asks for its
`turn` before it begins, which keeps the line for places short and decides who joins it next.
"""

import asyncio
from collections import OrderedDict, deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import IntEnum

LIMIT = 48  # requests a second, of Discord's 50. The rest are for a process that is starting.
WINDOW = 1  # second
LONGEST_HOLD = 5  # seconds for a place whose request has no answer yet
LONGEST_TURN = 0.5  # seconds, so that a stalled channel holds up no other

Release = Callable[[], None]


class Urgency(IntEnum):
    NEWS = 0  # notices, reveals, new turns and results
    COSMETIC = 1  # a board's lesser changes
    BULK = 2  # what falls due in many servers at once


class RequestBudget:
    def __init__(self) -> None:
        self._limit = LIMIT
        self._places = 0
        self._turns = 0
        self._line: deque[asyncio.Future[None]] = deque()
        # For each urgency, the servers in rotation.
        self._asking: list[OrderedDict[int, deque[asyncio.Future[Release]]]] = [
            OrderedDict() for _ in Urgency
        ]

    @property
    def limit(self) -> int:
        return self._limit

    @property
    def waiting(self) -> int:
        turns = (each for servers in self._asking for line in servers.values() for each in line)
        return len(self._line) + sum(not each.cancelled() for each in turns)

    def share(self, limit: int) -> None:
        """Keep to this many a second, since other processes spend the rest."""
        self._limit = max(limit, 1)
        self._serve()

    async def place(self) -> Release:
        """Wait for room for one request. Call what this gives once it has been answered.

        The place is kept for a second after that, so the limit holds however late it arrived.
        """
        loop = asyncio.get_running_loop()
        self._line.append(waiting := loop.create_future())
        self._serve()
        try:
            await waiting
        except asyncio.CancelledError:
            if not waiting.cancelled():
                self._free_place()
            raise
        free = _once(self._free_place, at_the_latest=LONGEST_HOLD)

        def answered() -> None:
            loop.call_later(WINDOW, free)

        return answered

    def ask(self, guild_id: int, urgency: Urgency) -> asyncio.Future[Release]:
        """A turn that is not awaited in a task. Cancel it, or call what it gives when done."""
        asked: asyncio.Future[Release] = asyncio.get_running_loop().create_future()
        self._asking[urgency].setdefault(guild_id, deque()).append(asked)
        self._serve()
        return asked

    @asynccontextmanager
    async def turn(self, guild_id: int, urgency: Urgency) -> AsyncIterator[None]:
        done = await self.ask(guild_id, urgency)
        try:
            yield
        finally:
            done()

    def _serve(self) -> None:
        while self._line and self._places < self._limit:
            if not (waiting := self._line.popleft()).cancelled():
                self._places += 1
                waiting.set_result(None)
        # A third of a second's worth keeps every place busy, and no newcomer waits long.
        while max(self._turns, len(self._line)) <= self._limit // 3 and (asked := self._next()):
            self._turns += 1
            asked.set_result(_once(self._end_turn, at_the_latest=LONGEST_TURN))

    def _next(self) -> asyncio.Future[Release] | None:
        for servers in self._asking:
            while servers:
                guild_id, waiting = servers.popitem(last=False)
                asked = waiting.popleft()
                if waiting:
                    servers[guild_id] = waiting
                if not asked.cancelled():
                    return asked
        return None

    def _free_place(self) -> None:
        self._places -= 1
        self._serve()

    def _end_turn(self) -> None:
        self._turns -= 1
        self._serve()


def _once(release: Release, at_the_latest: float) -> Release:
    def run() -> None:
        if not timer.cancelled():
            timer.cancel()
            release()

    timer = asyncio.get_running_loop().call_later(at_the_latest, run)
    return run
