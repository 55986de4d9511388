"""Keeping the champions' role with the champions of the last season, and with nobody else."""

from collections.abc import Awaitable, Callable
from typing import Literal

from bot.jobs.scheduler import Scheduler
from bot.matches.host import Host
from bot.servers import server_settings
from bot.servers.server_settings import ServerSettings
from bot.storage import jobs, seasons, titles
from bot.storage.database import Transaction
from bot.storage.jobs import Job
from bot.storage.seasons import Holding as Holding

ROLE_JOB = f"{jobs.BULK}champions"
RETRY = 300  # seconds, after Discord has failed

Outcome = Literal["done", "refused", "failed"]
# Gives the role in that server, or with False takes it away.
SetRole = Callable[[int, Holding, bool], Awaitable[Outcome]]


async def review(tx: Transaction, guild_id: int, now: float) -> None:
    """The champions may have changed."""
    await jobs.put(tx, Job(guild_id, ROLE_JOB, guild_id, now))


class ChampionsRole:
    def __init__(self, host: Host, scheduler: Scheduler, set_role: SetRole) -> None:
        self._database, self._clock = host.database, host.clock
        self._set_role = set_role
        scheduler.handlers[ROLE_JOB] = self._due

    async def release(self, member_id: int) -> None:
        """Before a member is forgotten, since nothing would then know to take it off."""
        for guild_id, holding in await seasons.holdings_of(self._database, member_id):
            await self._set_role(guild_id, holding, False)

    async def release_all(self, guild_id: int) -> None:
        """Before a server's data is erased."""
        for holding in await seasons.holdings(self._database, guild_id):
            await self._set_role(guild_id, holding, False)

    async def settings_changed(
        self, tx: Transaction, guild_id: int, old: ServerSettings, new: ServerSettings
    ) -> None:
        if old.champion_role or new.champion_role:
            await review(tx, guild_id, self._clock())

    async def _due(self, job: Job) -> None:
        db, guild_id = self._database, job.guild_id
        wanted, outcomes = await self._wanted(guild_id), []
        for holding in await seasons.holdings(db, guild_id) - wanted:
            outcomes.append(await self._set_role(guild_id, holding, False))
            if outcomes[-1] == "done":
                async with db.transaction() as tx:
                    await seasons.drop_holding(tx, guild_id, holding)
        for holding in wanted:
            async with db.transaction() as tx:  # first, so that a crash leaves none unaccounted for
                await seasons.add_holding(tx, guild_id, holding)
            outcomes.append(await self._set_role(guild_id, holding, True))
        async with db.transaction() as tx:
            if await jobs.finish(tx, job) and "failed" in outcomes:
                await review(tx, guild_id, self._clock() + RETRY)

    async def _wanted(self, guild_id: int) -> set[Holding]:
        role = (await server_settings.stored(self._database, guild_id)).champion_role
        last = await seasons.latest(self._database, guild_id, 1)
        if not (role and last):
            return set()
        champions = await titles.of_season(self._database, guild_id, last[0].number)
        return {Holding(each.title.member_id, role) for each in champions}
