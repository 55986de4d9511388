"""Seasons that have ended, and who wears their champions' role."""

from typing import NamedTuple

from bot.storage.database import Reader, Transaction

ARCHIVED = "season/"  # begins the period under which a season's final tables are kept


class Season(NamedTuple):
    number: int
    ended_at: float


class Holding(NamedTuple):
    member_id: int
    role_id: int


def period(number: int) -> str:
    return f"{ARCHIVED}{number}"


async def latest(db: Reader, guild_id: int, limit: int, up_to: int | None = None) -> list[Season]:
    rows = await db.fetch(
        "SELECT number, ended_at FROM seasons WHERE guild_id = ? AND number <= ?"
        " ORDER BY number DESC LIMIT ?",
        guild_id,
        up_to or 2**31 - 1,
        limit,
    )
    return [Season(*row) for row in rows]


async def archive(tx: Transaction, guild_id: int, season: Season, today: str) -> None:
    """Keep the all-time tables under the season's number, and start all but today's afresh."""
    sql = "INSERT INTO seasons (guild_id, number, ended_at) VALUES (?, ?, ?)"
    await tx.execute(sql, guild_id, *season)
    sql = "UPDATE standings SET period = ? WHERE guild_id = ? AND period = 'all'"
    await tx.execute(sql, period(season.number), guild_id)
    sql = "DELETE FROM standings WHERE guild_id = ? AND period NOT LIKE ? AND period <> ?"
    await tx.execute(sql, guild_id, f"{ARCHIVED}%", today)
    sql = "UPDATE results SET this_season = 0 WHERE guild_id = ? AND this_season = 1"
    await tx.execute(sql, guild_id)


async def ladders(db: Reader, guild_id: int, key: str) -> list[str]:
    """Those on which anyone has a place in that period."""
    sql = "SELECT DISTINCT ladder FROM standings WHERE guild_id = ? AND period = ? AND score >= 0"
    return [ladder for (ladder,) in await db.fetch(sql, guild_id, key)]


async def holdings(db: Reader, guild_id: int) -> set[Holding]:
    sql = "SELECT member_id, role_id FROM role_holders WHERE guild_id = ?"
    return {Holding(*row) for row in await db.fetch(sql, guild_id)}


async def holdings_of(db: Reader, member_id: int) -> list[tuple[int, Holding]]:
    """Each with its server."""
    sql = "SELECT guild_id, role_id FROM role_holders WHERE member_id = ?"
    return [(guild, Holding(member_id, role)) for guild, role in await db.fetch(sql, member_id)]


async def add_holding(tx: Transaction, guild_id: int, holding: Holding) -> None:
    sql = "INSERT INTO role_holders (guild_id, member_id, role_id) VALUES (?, ?, ?)"
    await tx.execute(f"{sql} ON CONFLICT DO NOTHING", guild_id, *holding)


async def drop_holding(tx: Transaction, guild_id: int, holding: Holding) -> None:
    sql = "DELETE FROM role_holders WHERE guild_id = ? AND member_id = ? AND role_id = ?"
    await tx.execute(sql, guild_id, *holding)
