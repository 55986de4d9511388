"""Healthy means that the gateway is heard, the database takes writes and jobs start on time."""

import asyncio
import logging
import time
from contextlib import suppress

from bot import __version__
from bot.app import gateway
from bot.app.client import QuestBot
from bot.app.monitoring import systemd
from bot.storage import health_reports
from bot.storage.database import StorageError
from bot.storage.health_reports import HealthReport
from bot.storage.jobs import Job
from bot.tasks import metrics

log = logging.getLogger(__name__)

# All in seconds.
CHECK_EVERY, CHECK_AGAIN = 10, 1  # the second while it is unhealthy
PATIENCE = 10  # for the database
SILENCE = 60  # Discord answers a heartbeat about every 41
LATE = 60
REPORT_AFTER = 60  # so that a reconnection is not an error
RESTART_AFTER = 900  # A restart seldom helps, and each one is a login.

MOST_LATE = 1000  # jobs that are counted
CHECKS = ("gateway", "database", "scheduler")


class Health:
    def __init__(self, bot: QuestBot) -> None:
        self._bot, self._services = bot, bot.services
        self._process = health_reports.process_name(bot.shard_ids)
        self.problems = {"gateway": "The bot is starting."}  # by check
        self._failing_since: dict[str, float] = {}
        self._reported: set[str] = set()
        self._neglected: set[Job] = set()

    async def keep_checking(self) -> None:
        await self._forget_old_reports()
        while True:
            await self.check()
            if self._longest_failure() < RESTART_AFTER:
                systemd.notify("WATCHDOG=1")
            await asyncio.sleep(CHECK_AGAIN if self.problems else CHECK_EVERY)

    async def check(self) -> None:
        problems = {"gateway": self._gateway()}
        try:
            async with asyncio.timeout(PATIENCE):
                problems["scheduler"] = await self._scheduler()
                await self._save(tuple(filter(None, problems.values())))
        except StorageError as error:
            problems["database"] = f"The database takes no writes ({error})."
        except TimeoutError:
            problems["database"] = f"The database took no write in {PATIENCE} s."
        self.problems = {check: words for check, words in problems.items() if words}
        for check in CHECKS:
            self._record(check, self.problems.get(check))

    async def sign_off(self) -> None:
        """So that `questbot status` knows at once that it has stopped."""
        with suppress(StorageError, TimeoutError):
            async with asyncio.timeout(1), self._services.database.transaction() as tx:
                await health_reports.drop(tx, self._process)

    def _gateway(self) -> str | None:
        bot, connected = self._bot, self._services.scheduler.outages.shards.ids
        unheard = [
            str(shard)
            for shard in bot.shard_ids or range(bot.shard_count or 1)
            if shard not in connected or gateway.silent_for(bot, shard) > SILENCE
        ]
        return f"Discord is not heard on shard {', '.join(unheard)}." if unheard else None

    async def _scheduler(self) -> str | None:
        """One game's slow or failing job does not count, since a restart would not mend it.

        A job can be caught between two runs, so it must be found waiting twice.
        """
        late = await self._services.scheduler.overdue(LATE, MOST_LATE)
        metrics.LATE_JOBS.set(len(late))
        before, self._neglected = self._neglected, {job for job in late if not late[job]}
        if stuck := before & self._neglected:
            return f"Jobs are over {LATE} s late, and have not been started: {len(stuck)}."
        return None

    async def _save(self, problems: tuple[str, ...]) -> None:
        """This is also the write that tests the database."""
        report = HealthReport(at=time.time(), version=__version__, problems=problems)
        async with self._services.database.transaction() as tx:
            await health_reports.save(tx, self._process, report)

    async def _forget_old_reports(self) -> None:
        """Those of earlier processes that had any of these shards."""
        ours = set(self._process.split(","))
        with suppress(StorageError):
            async with self._services.database.transaction() as tx:
                for process in await health_reports.read_all(tx):
                    replaced = "all" in (process, self._process) or ours & set(process.split(","))
                    if replaced:
                        await health_reports.drop(tx, process)

    def _record(self, check: str, problem: str | None) -> None:
        metrics.HEALTHY.labels(check).set(problem is None)
        if problem is None:
            self._failing_since.pop(check, None)
            if check in self._reported:
                self._reported.remove(check)
                log.info("The %s is healthy again", check)
            return
        since = self._failing_since.setdefault(check, time.monotonic())
        if time.monotonic() - since >= REPORT_AFTER and check not in self._reported:
            self._reported.add(check)
            log.error(f"The {check} is unhealthy. %s", problem)  # each check is a kind of error

    def _longest_failure(self) -> float:
        return max((time.monotonic() - each for each in self._failing_since.values()), default=0)
