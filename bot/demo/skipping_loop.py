"""An event loop whose timers follow the simulation's clock."""

import asyncio
from typing import Any

from bot.demo.simulation.clock import Clock

# Seconds for the work that one timer starts. Long, since giving up on it would mean a leap.
PATIENCE = 30


class SkippingLoop(asyncio.SelectorEventLoop):
    _scheduled: list[asyncio.TimerHandle]

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._standing: set[asyncio.Task[Any]] = set()
        super().__init__()

    def time(self) -> float:
        return super().time() + self._clock.skipped

    def ignore_running_tasks(self) -> None:
        """They are there for good, or for long, so a skip does not wait for them."""
        self._standing = asyncio.all_tasks(self)

    async def skip_to(self, when: float) -> None:
        """Timer by timer, since the bot takes one leap for an outage, which costs nobody a turn."""
        await self._finish_work()
        while self._clock.time() < when:
            waits = [t.when() - self.time() for t in self._scheduled if not t.cancelled()]
            self._clock.skip_to(min([when, *(self._clock.time() + wait for wait in waits)]))
            await self._finish_work()

    async def _finish_work(self) -> None:
        for _ in range(3):  # timers that are due ring, and what they wake begins
            await asyncio.sleep(0)
        give_up = self.time() + PATIENCE
        while working := asyncio.all_tasks() - self._standing - {asyncio.current_task()}:
            if self.time() > give_up:
                self.ignore_running_tasks()
            else:
                await asyncio.wait(working, timeout=give_up - self.time())
