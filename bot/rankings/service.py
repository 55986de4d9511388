"""What members ask of the standings, and what a server's managers do to them."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import date
from typing import NamedTuple

from bot.games.contract import AnyRulebook
from bot.matches.match import AnyMatch
from bot.matches.match_view import DailyRecord, MatchFacts
from bot.rankings import champions_role, leaderboards, rating
from bot.rankings.leaderboards import Period
from bot.servers.server_settings import SettingsStore
from bot.storage import dailies, puzzlers, results, servers, standings
from bot.storage.database import Database
from bot.storage.results import Rivalry, Summary
from bot.storage.standings import RankedMember as RankedMember
from bot.storage.standings import Standing as Standing

TREND = 6  # ratings shown
RIVALS = 8
LEAST_COMPARED = 10  # players, so that the figure tells nothing of any one of them


class TableRecord(NamedTuple):
    entry: RankedMember | None  # this season, with the default deck
    trend: list[int]  # the latest ratings, oldest first
    rivals: list[Rivalry]


class SoloRecord(NamedTuple):
    """This season's."""

    entry: RankedMember | None
    by_level: dict[str, Standing]


class Comparison(NamedTuple):
    accuracy: float
    better_than: float  # a share of the others
    players: int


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

    async def streak(
        self, guild_id: int, member_id: int, game: str, day: str | None = None
    ) -> int | None:
        """Dailies in a row, as of that day or of today. None for someone who never played one."""
        days = await results.dailies_played(self._database, guild_id, member_id, game)
        calendar = self._settings.of(guild_id).calendar
        today = date.fromisoformat(day) if day else calendar.day_of(self._clock())
        return calendar.streak(days, today) if days else None

    async def daily_record(self, match: MatchFacts) -> DailyRecord | None:
        """As of a finished daily's own day. None for any other game, or one with no result."""
        day, game = match.origin.day, match.book.name
        if not (day and match.over and match.members):
            return None
        ranking = await dailies.ranking(self._database, dailies.Key(match.guild_id, game, day))
        if match.id not in ranking:
            return None
        streak = await self.streak(match.guild_id, match.members[0].id, game, day)
        return DailyRecord(ranking.index(match.id) + 1, len(ranking), streak or 0)

    async def daily_comparison(
        self, match: AnyMatch, accuracy: Callable[[], Awaitable[float]]
    ) -> Comparison | None:
        """With everyone who played a daily's Quests, in any home, unless they are few."""
        if not (match.origin.day and match.members):
            return None
        among = (self._database, match.deck_hash, match.origin.day, match.members[0].id)
        if (players := await dailies.other_players(*among) + 1) < LEAST_COMPARED:
            return None
        own = await accuracy()
        return Comparison(own, await dailies.share_below(*among, own), players)

    async def solo_entry(self, guild_id: int, member_id: int, game: str) -> RankedMember | None:
        ladder = leaderboards.solo_ladder(game)
        return await standings.entry(self._database, guild_id, ladder, "all", member_id)

    async def solo_record(self, guild_id: int, member_id: int, book: AnyRulebook) -> SoloRecord:
        db, by_level = self._database, {}
        for level in book.levels:
            ladder = leaderboards.solo_ladder(book.name, level)
            [by_level[level]] = await standings.read(db, guild_id, ladder, ["all"], member_id)
        return SoloRecord(
            await self.solo_entry(guild_id, member_id, book.name),
            {level: standing for level, standing in by_level.items() if standing.games},
        )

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
