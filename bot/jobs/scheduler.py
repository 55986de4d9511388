"""Runs stored jobs as they fall due, for the servers of this process's connected shards."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable

from bot.jobs.outages import Outages
from bot.storage import jobs
from bot.storage.batches import Batches
from bot.storage.database import Database, StorageError
from bot.storage.jobs import Job as Job
from bot.tasks.background import CATCH_UP_GAP, Background

log = logging.getLogger(__name__)

AT_ONCE = 50  # jobs read at a time
BACKLOG = 100_000  # jobs at most that take turns after an outage. Any more follow in order.
BULK_AT_ONCE = 40  # bulk jobs in hand, however many are due
RETRY = 10  # seconds, after the database has failed
POLL = 30  # seconds between looks for jobs that another process has stored
REST = 600  # seconds before a job that raised is tried again


class Scheduler:
    def __init__(
        self, database: Database, clock: Callable[[], float], background: Background
    ) -> None:
        # By kind. Each moves or drops its job in the transaction that does the work.
        self.handlers: dict[str, Callable[[Job], Awaitable[None]]] = {}
        self.batches = Batches(database)  # for handlers that many servers need at once
        self.outages = Outages(database, clock, self._begin_catching_up)
        self._database, self.clock = database, clock
        self._background = background
        self._alarm = background.alarm(self._sweep)
        self._running: set[tuple[str, int]] = set()
        self._bulk_running = 0
        self._resting: dict[tuple[str, int], float] = {}  # until when, for those that failed
        self._sweeping = self._sweep_again = False
        self._passed_over: set[tuple[str, int]] = set()  # since they were running
        self._backlog_before = 0.0  # jobs due before this are being caught up with
        self._outages_ended = 0

    def wake(self, shard: int, shard_count: int) -> None:
        self.outages.connect(shard, shard_count)
        self._alarm.cancel()  # it runs late if the machine has slept, and the sweep sets it again
        self._background.spawn(self.outages.account_for(shard))
        self._begin_catching_up()

    def expect(self, job: Job) -> None:
        """Hear of a job that has just been stored."""
        if job.due_at > self.clock():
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
        now = self.clock()
        self._alarm.set(now, max(due - now, 0.001))

    def storage_failed(self, game_id: int) -> None:
        self.outages.storage_failed(game_id)
        self._look_at(self.clock() + RETRY)

    def _begin_catching_up(self) -> None:
        self._backlog_before, self._outages_ended = self.clock(), self._outages_ended + 1
        self._background.spawn(self._catch_up(self._outages_ended))
        self.look()

    async def _catch_up(self, outage: int) -> None:
        """What fell due in an outage starts one job at a time, to spare Discord a burst.

        Servers take turns, and fresh work does not wait for any of it.
        """
        try:
            shards, before = self.outages.shards, self._backlog_before
            backlog = await jobs.earliest(self._database, shards, BACKLOG, before=before)
        except StorageError:  # the sweep reports it, and tries again
            backlog = []
        seen, turns = Counter[int](), {}
        for job in backlog:
            turns[job], seen[job.guild_id] = seen[job.guild_id], seen[job.guild_id] + 1
        for place, job in enumerate(sorted(backlog, key=turns.__getitem__)):
            if place:
                await asyncio.sleep(CATCH_UP_GAP)
            if outage != self._outages_ended:  # a later one has taken over
                return
            if self.outages.over_since(job.guild_id, job.key) is not None:
                self._start(job)
        if outage == self._outages_ended:
            self._backlog_before = 0
            self.look()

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
                    self._look_at(self.clock() + POLL)
                more = await self._take_some()
                self._sweep_again |= more
                await self._take_bulk()
        except StorageError as error:
            log.warning("Jobs could not be read: %s", error)
            self._look_at(self.clock() + RETRY)
        finally:
            self._sweeping = False

    async def _take_some(self) -> bool:
        """Start jobs that are due, and say whether more may be."""
        now = self.clock()
        self._resting = {job: until for job, until in self._resting.items() if until > now}
        if self._resting:
            self._look_at(min(self._resting.values()))
        busy = {*self._running, *self._resting}
        shards, limit = self.outages.shards, AT_ONCE + len(busy)
        found = await jobs.earliest(self._database, shards, limit, self._backlog_before)
        for job in found:
            if (job.kind, job.key) in busy:
                self._pass_over(job)
            elif job.due_at > self.clock():
                self._look_at(job.due_at)
                return False
            elif self.outages.over_since(job.guild_id, job.key) is not None:
                self._start(job)
        return len(found) == limit

    def _pass_over(self, job: Job) -> None:
        if (job.kind, job.key) in self._running:
            self._passed_over.add((job.kind, job.key))
        elif (job.kind, job.key) not in self._resting:  # it has ended since the jobs were read
            self._sweep_again = True

    async def _take_bulk(self) -> None:
        """Only a few at a time, so that ten thousand cost no memory and delay no deadline."""
        if self._bulk_running > BULK_AT_ONCE // 2:
            return
        busy = {*self._running, *self._resting}
        limit = BULK_AT_ONCE + len(self._resting)
        for job in await jobs.earliest_bulk(self._database, self.outages.shards, limit):
            if (job.kind, job.key) in busy:
                continue
            if job.due_at > self.clock():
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
            room = job.bulk and self._bulk_running in (0, BULK_AT_ONCE // 2)
            if room or (job.kind, job.key) in self._passed_over:  # it may be due again by now
                self._passed_over.discard((job.kind, job.key))
                self.look()

    async def overdue(self, by: float, limit: int) -> dict[Job, bool]:
        """Jobs that are so many seconds late, each with whether the scheduler has seen to it."""
        shards, before = self.outages.shards, self.clock() - by
        found = await jobs.earliest(self._database, shards, limit, before=before)
        busy = {*self._running, *self._resting}
        return {
            job: (job.kind, job.key) in busy or job.due_at < self._backlog_before for job in found
        }

    def retry_later(self, job: Job) -> None:
        self._rest(job, RETRY)

    def _rest(self, job: Job, seconds: float) -> None:
        until = self._resting[job.kind, job.key] = self.clock() + seconds
        self._look_at(until)
