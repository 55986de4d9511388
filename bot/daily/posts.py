"""When a server's daily post falls due, and what it has to tell."""

from datetime import date
from typing import NamedTuple

from bot.jobs.scheduler import Scheduler
from bot.matches.host import Host
from bot.matches.match import AnyMatch
from bot.messages.outbox import Outbox, Post
from bot.servers import server_settings
from bot.servers.calendar import ONE_DAY
from bot.servers.server_settings import ServerSettings, SettingsStore
from bot.storage import dailies, jobs, posts, servers
from bot.storage.dailies import Finisher as Finisher
from bot.storage.database import Transaction, new_id
from bot.storage.jobs import Job

DAILY_JOB = f"{jobs.BULK}daily"
DAILY_POST, DAILY_PING = "daily", "daily-ping"
GATHER = 15  # seconds in which finished runs share one edit of the post


class DailySummary(NamedTuple):
    today: list[Finisher]
    yesterday: list[Finisher]


class Outlook(NamedTuple):
    todays: Post | None  # once it has fallen due. There is no second one that day.
    next_at: float


class DailyPosts:
    def __init__(
        self, host: Host, scheduler: Scheduler, outbox: Outbox, settings: SettingsStore
    ) -> None:
        self._database, self._clock = host.database, host.clock
        self._outbox = outbox
        self._batches = scheduler.batches
        self._settings = settings
        scheduler.handlers[DAILY_JOB] = self._due

    async def summary(self, guild_id: int, game: str, day: date) -> DailySummary:
        today, yesterday = (dailies.Key(guild_id, game, str(each)) for each in (day, day - ONE_DAY))
        db = self._database
        return DailySummary(
            await dailies.finishers(db, today), await dailies.finishers(db, yesterday)
        )

    async def streak(self, guild_id: int, day: date) -> int:
        """Days in a row on which anyone played."""
        days = await dailies.days(self._database, guild_id)
        return self._settings.of(guild_id).calendar.streak(days, day)

    async def outlook(self, guild_id: int) -> Outlook:
        settings, now = self._settings.of(guild_id), self._clock()
        today = settings.calendar.day_of(now)
        post = await self._outbox.find(guild_id, DAILY_POST, str(today))
        if post is None:
            return Outlook(None, max(now, settings.calendar.hour_of(today, settings.daily_hour)))
        return Outlook(post, _next_post(settings, today))

    async def result_recorded(self, tx: Transaction, match: AnyMatch) -> None:
        if match.origin.day:
            key = dailies.Key(match.guild_id, match.book.name, match.origin.day)
            await dailies.mark_played(tx, key)
            day = date.fromisoformat(match.origin.day)
            for shown_on in (day, day + ONE_DAY):  # one that ends late may reach the podium
                post = await posts.find(tx, match.guild_id, DAILY_POST, str(shown_on))
                await self._outbox.revise(tx, post, GATHER)

    async def settings_changed(
        self, tx: Transaction, guild_id: int, old: ServerSettings, new: ServerSettings
    ) -> None:
        if new.daily_channel and new.daily_channel != old.daily_channel:
            today = str(new.calendar.day_of(now := self._clock()))
            await posts.redirect(tx, guild_id, today, new.daily_channel, now)
        if old.daily_channel or new.daily_channel:
            await self._plan(tx, guild_id, new)

    async def _due(self, job: Job) -> None:
        async def plan(tx: Transaction) -> None:
            await servers.hold(tx, job.guild_id)  # against a change of settings
            await self._plan(tx, job.guild_id, await server_settings.stored(tx, job.guild_id))

        await self._batches.save(plan)

    async def _plan(self, tx: Transaction, guild_id: int, settings: ServerSettings) -> None:
        """Only today's is ever posted, so downtime leaves no backlog."""
        if settings.daily_channel is None:
            await jobs.drop(tx, DAILY_JOB, guild_id)
            return
        now, calendar = self._clock(), settings.calendar
        today = calendar.day_of(now)
        if now >= (hour := calendar.hour_of(today, settings.daily_hour)):
            post = Post(guild_id, DAILY_POST, str(today), settings.daily_channel, bulk=1)
            post = post._replace(send_by=calendar.end_of(today), language=settings.posts_language)
            post_id = new_id()
            # Ahead of the servers that are still to be planned, so that posting begins at once.
            if (
                await self._outbox.add(tx, post._replace(id=post_id), hour - 1)
                and settings.ping_role
            ):
                await self._outbox.add(tx, post._replace(kind=DAILY_PING, parent=post_id))
        due_at = hour if now < hour else _next_post(settings, today)
        await jobs.put(tx, Job(guild_id, DAILY_JOB, guild_id, due_at))


def _next_post(settings: ServerSettings, after: date) -> float:
    calendar = settings.calendar
    following = calendar.day_of(calendar.end_of(after))  # a change of zone can leave out a day
    return calendar.hour_of(following, settings.daily_hour)
