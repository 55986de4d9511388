"""What members ask of the standings, and what a server's managers do to them."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from bot.rankings import champions_role, leaderboards, rating
from bot.rankings.leaderboards import Period
from bot.servers.server_settings import SettingsStore
from bot.storage import puzzlers, results, servers, standings
from bot.storage.database import Database
from bot.storage.results import Rivalry, Summary
from bot.storage.standings import RankedMember as RankedMember
from bot.storage.standings import Standing as Standing

TREND = 6  # ratings shown
RIVALS = 8


class TableRecord(NamedTuple):
    entry: RankedMember | None  # this season, with the default deck
    trend: list[int]  # the latest ratings, oldest first
    rivals: list[Rivalry]


class Rankings:
    def __init__(
        self, database: Database, settings: SettingsStore, clock: Callable[[], float]
    ) -> None:
        self._database = database
        self._settings = settings
        self._clock = clock

    async def page(
        self, guild_id: int, ladder: str, period: Period, places: range, member_id: int
    ) -> tuple[list[RankedMember], bool]:
        """Those places, then the member's own if it is elsewhere; and whether more follow."""
        calendar = self._settings.of(guild_id).calendar
        key = leaderboards.period_key(period, calendar.day_of(self._clock()))
        where = (self._database, guild_id, ladder, key)
        found = await standings.page(*where, places.start, len(places) + 1)
        entries = found[: len(places)]
        if all(entry.standing.member_id != member_id for entry in entries):
            entries += filter(None, [await standings.entry(*where, member_id)])
        return entries, len(found) > len(places)

    async def streak(self, guild_id: int, member_id: int, day: str | None = None) -> int | None:
        """Dailies in a row, as of that day or of today. None for someone who never played one."""
        days = await results.dailies_played(self._database, guild_id, member_id)
        calendar = self._settings.of(guild_id).calendar
        today = date.fromisoformat(day) if day else calendar.day_of(self._clock())
        return calendar.streak(days, today) if days else None

    async def summaries(self, guild_id: int, member_id: int, game: str) -> list[Summary]:
        return await results.summaries(self._database, guild_id, member_id, game)

    async def table_record(self, guild_id: int, member_id: int, game: str) -> TableRecord:
        db, ladder = self._database, leaderboards.ladder(game)
        ratings = await results.latest_ratings(db, guild_id, member_id, ladder, TREND)
        return TableRecord(
            await standings.entry(db, guild_id, ladder, "all", member_id),
            [rating.NEWCOMER, *ratings][-TREND:] if ratings else [],
            await results.rivalries(db, guild_id, member_id, game, RIVALS),
        )

    async def race_record(self, guild_id: int, member_id: int, game: str) -> RankedMember | None:
        ladder = leaderboards.race_ladder(game)
        return await standings.entry(self._database, guild_id, ladder, "all", member_id)

    async def puzzle_record(
        self, guild_id: int, member_id: int, game: str
    ) -> puzzlers.Record | None:
        return await puzzlers.record(self._database, puzzlers.Key(member_id, guild_id, game))

    async def count_results(self, guild_id: int, member_id: int) -> int:
        return await results.count(self._database, guild_id, member_id)

    async def count_members(self, guild_id: int, ladders: Sequence[str] = ()) -> int:
        return await standings.count_members(self._database, guild_id, ladders)

    async def count_finished(self, guild_id: int) -> int:
        return await servers.finished(self._database, guild_id)

    async def season_mark(self, guild_id: int) -> int:
        return await standings.earliest_serial(self._database, guild_id)

    async def remove_member(self, guild_id: int, member_id: int) -> None:
        async with self._database.transaction() as tx:
            await results.remove_member(tx, guild_id, member_id)
            await champions_role.review(tx, guild_id, self._clock())
