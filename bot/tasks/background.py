"""Work that goes on between interactions."""

import asyncio
import logging
from collections.abc import Callable, Coroutine

log = logging.getLogger(__name__)

CATCH_UP_GAP = 0.2  # seconds between games when working through a backlog


async def finish_or_cancel(
    tasks: set[asyncio.Task[object]], patience: float
) -> set[asyncio.Task[object]]:
    """Gives those that took too long, and were cancelled."""
    if not tasks:
        return set()
    _, unfinished = await asyncio.wait(tasks, timeout=patience)
    for task in unfinished:
        task.cancel()
    return unfinished


class Background:
    """Keeps tasks alive, logs their failures and stops them all at shutdown."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()
        self._alarms: list[Alarm] = []
        self._closed = False

    def spawn(self, work: Coroutine[object, object, object]) -> None:
        if self._closed:
            work.close()
            return
        self.keep(asyncio.create_task(work))

    def keep(self, task: asyncio.Task[object]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def alarm(self, work: Callable[[], Coroutine[object, object, object]]) -> "Alarm":
        self._alarms.append(Alarm(lambda: self.spawn(work())))
        return self._alarms[-1]

    async def close(self, patience: float) -> None:
        """Let running tasks finish for a moment, then cancel them."""
        self._closed = True
        for alarm in self._alarms:
            alarm.cancel()
        cancelled = await finish_or_cancel(self._tasks, patience)
        await asyncio.gather(*cancelled, return_exceptions=True)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("A background task failed", exc_info=task.exception())


class Alarm:
    """Rings once, at the earliest of the times that it has been set for."""

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._timer: asyncio.TimerHandle | None = None
        self._at = 0.0

    def set(self, now: float, delay: float) -> None:
        at = now + delay if self._timer is None else min(self._at, now + delay)
        # A timer stands still while the machine sleeps, so one can be overdue and yet not ring.
        if self._timer is None or at < self._at or at < now:
            self.cancel()
            self._at = at
            self._timer = asyncio.get_running_loop().call_later(at - now, self._go_off)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _go_off(self) -> None:
        self._timer = None
        self._ring()
