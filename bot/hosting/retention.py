"""When a member, a channel or a server goes: closing its games, and erasing its data."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from cachetools import TTLCache

from bot.hosting import attendance
from bot.hosting.deadlines import DAY, HOUR
from bot.hosting.host import Host
from bot.hosting.match import AnyMatch, Member
from bot.hosting.match_store import DamagedGame
from bot.hosting.scheduler import Scheduler
from bot.storage import erasing, games, jobs, servers
from bot.storage.database import StorageError
from bot.storage.jobs import Job
from bot.storage.shards import Shards

log = logging.getLogger(__name__)

PURGE_JOB = "purge"
PURGE_AFTER = 30 * DAY
USE_NOTED_EVERY = HOUR


async def forget(host: Host, member: Member) -> None:
    """Give up the member's seats and runs, then erase them in every server."""
    for game_id in await games.open_for(host.database, member.id):
        await _change(host, game_id, partial(_vanish, member=member))
    await erasing.forget(host.database, member.id)
    await _scrub(host)


async def close_games(host: Host, guild_id: int, channel_id: int | None = None) -> None:
    """Close the games of a channel that has gone, or of a whole server."""
    for game_id in await games.open_in(host.database, guild_id, channel_id):
        await _change(host, game_id, lambda match: match.close("unreachable"))


class Presence:
    """Which servers have the bot. The data of one that has not is purged in time."""

    def __init__(self, host: Host, scheduler: Scheduler, is_in: Callable[[int], bool]) -> None:
        self._host = host
        self._scheduler = scheduler
        self._is_in = is_in
        self._used_lately: TTLCache[int, bool] = TTLCache(10_000, USE_NOTED_EVERY, host.clock)
        scheduler.handlers[PURGE_JOB] = self._purge

    async def arrived(self, guild_id: int) -> None:
        async with self._host.database.transaction() as tx:
            await servers.set_departure(tx, guild_id, None)
            await jobs.drop(tx, PURGE_JOB, guild_id)

    async def departed(self, guild_id: int) -> None:
        await close_games(self._host, guild_id)
        await self._purge_later(guild_id)

    async def used(self, guild_id: int) -> None:
        """A server can have the commands without the bot. Then only use shows that it is there."""
        if not self._is_in(guild_id) and guild_id not in self._used_lately:
            self._used_lately[guild_id] = True
            await self._purge_later(guild_id, USE_NOTED_EVERY)

    async def _purge_later(self, guild_id: int, extra: float = 0) -> None:
        now = self._host.clock()
        purge = Job(guild_id, PURGE_JOB, guild_id, now + PURGE_AFTER + extra)
        async with self._host.database.transaction() as tx:
            await servers.enrol(tx, guild_id)
            await servers.set_departure(tx, guild_id, now)
            await jobs.put(tx, purge)
        self._scheduler.expect(purge)

    async def reconcile(self, shard: int, shard_count: int) -> None:
        """Notice the comings and goings that a shard slept through."""
        shards = Shards(shard_count, frozenset({shard}))
        for guild_id, left_at in (await servers.departures(self._host.database, shards)).items():
            if self._is_in(guild_id) == (left_at is not None):
                await (self.departed if left_at is None else self.arrived)(guild_id)

    async def _purge(self, job: Job) -> None:
        if self._is_in(job.guild_id):  # it came back while the bot was down
            await self.arrived(job.guild_id)
            return
        async for _ in erasing.purge(self._host.database, job.guild_id):
            if self._is_in(job.guild_id) or job.guild_id in self._used_lately:
                return  # it is back just now, and its new games must stay
        await _scrub(self._host)
        log.info("server=%d purged", job.guild_id)


async def _scrub(host: Host) -> None:
    try:
        await host.database.scrub()
    except StorageError as error:  # the rows are gone, so the member must not be told otherwise
        log.warning("Deleted rows stay in the database's side files for now: %s", error)


def _vanish(match: AnyMatch, member: Member) -> None:
    if not match.over and match.find_seat(member.id) is not None:
        attendance.Leave(member).apply(match)
    if (seat := match.find_seat(member.id)) is not None:
        match.seats[seat].member = None


async def _change(host: Host, game_id: int, act: Callable[[AnyMatch], None]) -> None:
    with suppress(DamagedGame):
        await host.load_or_set_aside(game_id)
        await host.change(game_id, act)
