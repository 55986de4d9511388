"""Which servers have the bot. While it is out of one, that server's games and events wait.

A server's data is erased only when a manager asks, or long after a removal that the bot saw.
"""

import logging
from collections.abc import Collection

from bot.jobs.scheduler import Scheduler
from bot.matches.deadlines import DAY
from bot.servers.server_settings import SettingsStore
from bot.storage import deletion, jobs, servers
from bot.storage.database import Database
from bot.storage.jobs import COMPETITION, PURGE, Job
from bot.storage.shards import Shards

log = logging.getLogger(__name__)

PURGE_AFTER = 30 * DAY  # of the bot's uptime
ERASE = "erase"


class Membership:
    def __init__(self, database: Database, scheduler: Scheduler, settings: SettingsStore) -> None:
        self._database, self._clock = database, scheduler.clock
        self._scheduler, self._outages = scheduler, scheduler.outages
        self._settings = settings
        self._left_at: dict[int, float] = {}
        self._present: dict[int, set[int]] = {}  # by shard, once it has been reconciled
        scheduler.handlers |= {PURGE: self._purge, ERASE: self._erase}

    async def reconcile(self, shard: int, shard_count: int, present: Collection[int]) -> None:
        """Notice the comings and goings that a shard slept through."""
        known = await servers.with_bot(self._database, Shards(shard_count, frozenset({shard})))
        self._present[shard] = set(present)
        if new := [guild_id for guild_id in present if guild_id not in known]:
            async with self._database.transaction() as tx:
                await servers.mark_present(tx, new, joined=True)
        for guild_id, left_at in known.items():
            if guild_id in present:
                if left_at:
                    await self.arrived(guild_id)
            elif left_at:
                self._left_at[guild_id] = left_at
                self._outages.lose_server(guild_id)
            else:
                await self.removed(guild_id)

    async def arrived(self, guild_id: int, *, joined: bool = True) -> bool:
        """Gives whether it is the bot's first time in that server."""
        self._left_at.pop(guild_id, None)
        if joined:
            self._present.get(self._outages.shards.of(guild_id), set()).add(guild_id)
        self._outages.regain_server(guild_id)
        async with self._database.transaction() as tx:
            first = not await servers.has_had_bot(tx, guild_id)
            await servers.mark_present(tx, [guild_id], joined=joined)
            await jobs.drop(tx, PURGE, guild_id)
            await jobs.bring_forward(tx, guild_id, COMPETITION, self._clock())
        self._scheduler.look()
        return first

    async def removed(self, guild_id: int) -> None:
        await self._outages.check(guild_id)  # or downtime before this would be added to the count
        now = self._left_at[guild_id] = self._clock()
        self._present.get(self._outages.shards.of(guild_id), set()).discard(guild_id)
        self._outages.lose_server(guild_id)
        async with self._database.transaction() as tx:
            await servers.enrol(tx, guild_id)
            await servers.mark_left(tx, guild_id, now)
            await jobs.put(tx, Job(guild_id, PURGE, guild_id, now + PURGE_AFTER))
            await jobs.bring_forward(tx, guild_id, COMPETITION, now)
        self._scheduler.look()

    async def used(self, guild_id: int, when: float) -> None:
        """Use after a removal means that the commands are back, without the bot user."""
        if when > self._left_at.get(guild_id, when):
            await self.arrived(guild_id, joined=False)

    async def set_available(self, guild_id: int, *, available: bool) -> bool:
        """Discord's own outages stop a round's clock, and start no count. Gives as `arrived`."""
        present = self._present.get(self._outages.shards.of(guild_id))
        if available and present is not None and guild_id not in present:
            return await self.arrived(guild_id)  # Discord does not always mark a new one as new
        if available != self._outages.is_lost(guild_id) or guild_id in self._left_at:
            return False
        (self._outages.regain_server if available else self._outages.lose_server)(guild_id)
        async with self._database.transaction() as tx:
            await jobs.bring_forward(tx, guild_id, COMPETITION, self._clock())
        self._scheduler.look()
        return False

    async def erase(self, guild_id: int) -> None:
        """It is stored as a job, so a crash cannot leave it half done."""
        job = Job(guild_id, ERASE, guild_id, self._clock())
        async with self._database.transaction() as tx:
            await jobs.put(tx, job)
        self._scheduler.expect(job)

    async def erase_now(self, guild_id: int) -> None:
        """For a caller that will ask again after a crash."""
        await self._erase(Job(guild_id, ERASE, guild_id, self._clock()))

    async def _purge(self, job: Job) -> None:
        await self._outages.check(job.guild_id)
        if await jobs.due_at(self._database, PURGE, job.key) != job.due_at:  # downtime put it off
            self._scheduler.look()
        elif job.guild_id in self._left_at:
            await self._erase(job)
        else:  # the shard has yet to say whether the bot is back
            self._scheduler.retry_later(job)

    async def _erase(self, job: Job) -> None:
        guild_id, asked_for = job.guild_id, job.kind == ERASE
        async for _ in deletion.purge(self._database, guild_id):
            if not (asked_for or guild_id in self._left_at):
                return  # it is back just now, and its new games must stay
        self._left_at.pop(guild_id, None)
        await self._settings.reload(guild_id)
        await deletion.scrub(self._database)
        log.info("server=%d purged", guild_id)
