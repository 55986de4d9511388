"""Ending a season, by hand or by the calendar: its tables are kept, and its champions named."""

from datetime import date

from bot.jobs.scheduler import Scheduler
from bot.matches.host import Host
from bot.messages.outbox import Outbox, Post
from bot.rankings import champions_role, leaderboards
from bot.servers import server_settings
from bot.servers.server_settings import ServerSettings
from bot.storage import jobs, seasons, servers, standings, titles
from bot.storage.database import Transaction
from bot.storage.jobs import Job
from bot.storage.seasons import Season
from bot.storage.titles import SEASON, Title

SEASON_JOB = f"{jobs.BULK}season"
SEASON_POST = "season"
MONTHS = {"monthly": 1, "quarterly": 3}


class Seasons:
    def __init__(self, host: Host, scheduler: Scheduler, outbox: Outbox) -> None:
        self._database, self._clock = host.database, host.clock
        self._scheduler = scheduler
        self._outbox = outbox
        scheduler.handlers[SEASON_JOB] = self._due

    async def end_now(self, guild_id: int, channel_id: int, language: str | None = None) -> None:
        """It is announced in that channel, unless the server has chosen one."""
        async with self._database.transaction() as tx:
            await servers.hold(tx, guild_id)
            settings = await server_settings.stored(tx, guild_id)
            if settings.season_channel:
                channel_id, language = settings.season_channel, settings.posts_language
            post = Post(guild_id, SEASON_POST, "", channel_id, language=language)
            await self._end(tx, post, self._clock())
        self._scheduler.look()

    async def _due(self, job: Job) -> None:
        async def end(tx: Transaction) -> None:
            await servers.hold(tx, job.guild_id)
            if await jobs.finish(tx, job):  # or else another process has ended it
                settings = await server_settings.stored(tx, job.guild_id)
                post = Post(job.guild_id, SEASON_POST, "", settings.season_channel or 0, bulk=1)
                await self._end(tx, post._replace(language=settings.posts_language), job.due_at)
                await self._plan(tx, job.guild_id, settings)

        await self._scheduler.batches.save(end)

    async def settings_changed(
        self, tx: Transaction, guild_id: int, old: ServerSettings, new: ServerSettings
    ) -> None:
        if (old.season, old.calendar) != (new.season, new.calendar):
            await self._plan(tx, guild_id, new)

    async def _plan(self, tx: Transaction, guild_id: int, settings: ServerSettings) -> None:
        if due := next_end(settings, self._clock()):
            await jobs.put(tx, Job(guild_id, SEASON_JOB, guild_id, due))
        else:
            await jobs.drop(tx, SEASON_JOB, guild_id)

    async def _end(self, tx: Transaction, announcement: Post, ends_at: float) -> None:
        """A season in which nobody played simply goes on."""
        guild_id = announcement.guild_id
        if not (ladders := await seasons.ladders(tx, guild_id, "all")):
            return
        before = await seasons.latest(tx, guild_id, 1)
        number, now = before[0].number + 1 if before else 1, self._clock()
        for ladder in filter(leaderboards.has_champion, ladders):
            [best] = await standings.page(tx, guild_id, ladder, "all", 0, 1)
            if best.standing.score > 0:  # at a table, that takes a rated game
                member_id = best.standing.member_id
                await titles.add(tx, Title(guild_id, member_id, SEASON, number, ladder, ends_at))
        # Today's daily cannot be played again, so its board could never be filled afresh.
        day = (await server_settings.stored(tx, guild_id)).calendar.day_of(now)
        today = leaderboards.period_key("day", day)
        await seasons.archive(tx, guild_id, Season(number, ends_at), today)
        await champions_role.review(tx, guild_id, now)
        if announcement.channel_id:
            await self._outbox.add(tx, announcement._replace(about=str(number)))


def next_end(settings: ServerSettings, now: float) -> float | None:
    """Midnight before the first day of the next month or quarter."""
    if (length := MONTHS.get(settings.season)) is None:
        return None
    today = settings.calendar.day_of(now)
    year, month = divmod(((today.year * 12 + today.month - 1) // length + 1) * length, 12)
    return settings.calendar.start_of(date(year, month + 1, 1))
