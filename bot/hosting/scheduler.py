"""Runs stored jobs as they fall due, for the servers of this process's connected shards."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.hosting.host import Host
from bot.hosting.outages import Outages
from bot.storage import jobs
from bot.storage.batches import Batches
from bot.storage.database import StorageError
from bot.storage.jobs import Job
from bot.tasks.background import CATCH_UP_GAP, Background

log = logging.getLogger(__name__)

AT_ONCE = 50  # jobs read at a time
BULK_AT_ONCE = 40  # bulk jobs in hand, however many are due
RETRY = 10  # seconds, after the database has failed
POLL = 30  # seconds between looks for jobs that another process has stored
REST = 600  # seconds before a job that raised is tried again


class Scheduler:
    def __init__(self, host: Host, background: Background) -> None:
        # By kind. Each moves or drops its job in the transaction that does the work.
        self.handlers: dict[str, Callable[[Job], Awaitable[None]]] = {}
        self.batches = Batches(host.database)  # for handlers that many servers need at once
        self.outages = Outages(host.clock)
        self._database, self._clock = host.database, host.clock
        self._background = background
        self._alarm = background.alarm(self._sweep)
        self._running: set[tuple[str, int]] = set()
        self._bulk_running = 0
        self._resting: dict[tuple[str, int], float] = {}  # until when, for those that failed
        self._sweeping = self._sweep_again = False
        host.on_storage_failure.append(self._storage_failed)

    def wake(self, shard: int, shard_count: int) -> None:
        self.outages.connect(shard, shard_count)
        self._alarm.cancel()  # it runs late if the machine has slept, and the sweep sets it again
        self._background.spawn(self._sweep())

    def expect(self, job: Job) -> None:
        """Hear of a job that has just been stored."""
        if job.due_at > self._clock():
            self._look_at(job.due_at)
        elif job.bulk:
            self.look()
        else:
            self._start(job)

    def _start(self, job: Job) -> None:
        if (job.kind, job.key) not in self._running:
            self._bulk_running += job.bulk
            self._running.add((job.kind, job.key))
            self._background.spawn(self._run(job))

    def look(self) -> None:
        """Hear that jobs may have been stored."""
        self._background.spawn(self._sweep())

    def _look_at(self, due: float) -> None:
        now = self._clock()
        self._alarm.set(now, max(due - now, 0.001))

    def _storage_failed(self, game_id: int) -> None:
        self.outages.storage_failed(game_id)
        self._look_at(self._clock() + RETRY)

    async def _sweep(self) -> None:
        """One at a time. A call that comes during a sweep makes it go round again."""
        self._sweep_again = True
        if self._sweeping:
            return
        self._sweeping = True
        try:
            while self._sweep_again:
                self._sweep_again = False
                if self._database.shared:
                    self._look_at(self._clock() + POLL)
                while await self._take_some():  # noqa: ASYNC110 - pacing, not polling
                    await asyncio.sleep(CATCH_UP_GAP)
                await self._take_bulk()
        except StorageError as error:
            log.warning("Jobs could not be read: %s", error)
            self._look_at(self._clock() + RETRY)
        finally:
            self._sweeping = False

    async def _take_some(self) -> bool:
        """Start jobs that are due, and say whether more may be."""
        now = self._clock()
        self._resting = {job: until for job, until in self._resting.items() if until > now}
        if self._resting:
            self._look_at(min(self._resting.values()))
        busy = {*self._running, *self._resting}
        found = await jobs.earliest(self._database, self.outages.shards, AT_ONCE + len(busy))
        for job in found:
            since = self.outages.over_since(job.guild_id, job.key)
            if (job.kind, job.key) in busy or since is None:
                continue
            if job.due_at > self._clock():
                self._look_at(job.due_at)
                return False
            self.expect(job)
            if job.due_at < since:  # left from an outage: one at a time, to spare Discord a burst
                return True
        return len(found) == AT_ONCE + len(busy)

    async def _take_bulk(self) -> None:
        """Only a few at a time, so that ten thousand cost no memory and delay no deadline."""
        if self._bulk_running > BULK_AT_ONCE // 2:
            return
        busy = {*self._running, *self._resting}
        limit = BULK_AT_ONCE + len(self._resting)
        for job in await jobs.earliest_bulk(self._database, self.outages.shards, limit):
            if (job.kind, job.key) in busy:
                continue
            if job.due_at > self._clock():
                self._look_at(job.due_at)
                return
            self._start(job)

    async def _run(self, job: Job) -> None:
        try:
            await self.handlers[job.kind](job)
        except StorageError as error:
            log.warning("%s=%d could not be saved: %s", job.kind, job.key, error)
            self._rest(job, RETRY)
        except Exception:
            log.exception("%s=%d could not be attended to", job.kind, job.key)
            self._rest(job, REST)
        finally:
            self._running.discard((job.kind, job.key))
            self._bulk_running -= job.bulk
            if job.bulk and self._bulk_running in (0, BULK_AT_ONCE // 2):
                self.look()

    def _rest(self, job: Job, seconds: float) -> None:
        until = self._resting[job.kind, job.key] = self._clock() + seconds
        self._look_at(until)
