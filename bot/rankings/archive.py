"""Reading the hall of fame, and the final tables of seasons that have ended."""

from bot.storage import seasons, standings, titles
from bot.storage.database import Database
from bot.storage.seasons import Season as Season
from bot.storage.standings import RankedMember
from bot.storage.titles import SEASON as SEASON
from bot.storage.titles import Holder as Holder
from bot.storage.titles import Title as Title


class Archive:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def hall(self, guild_id: int, skip: int, limit: int) -> list[Holder]:
        return await titles.page(self._database, guild_id, skip, limit)

    async def titles_of(self, guild_id: int, member_id: int) -> list[Title]:
        return await titles.of_member(self._database, guild_id, member_id)

    async def champions(self, guild_id: int, season: int) -> list[Holder]:
        return await titles.of_season(self._database, guild_id, season)

    async def seasons(self, guild_id: int, limit: int, up_to: int | None = None) -> list[Season]:
        """Newest first."""
        return await seasons.latest(self._database, guild_id, limit, up_to)

    async def ladders(self, guild_id: int, season: int) -> list[str]:
        return await seasons.ladders(self._database, guild_id, seasons.period(season))

    async def table(
        self, guild_id: int, season: int, ladder: str, skip: int, limit: int
    ) -> list[RankedMember]:
        period = seasons.period(season)
        return await standings.page(self._database, guild_id, ladder, period, skip, limit)
