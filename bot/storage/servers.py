"""The servers that have data."""

from collections.abc import Iterable

from bot.storage.database import Reader, Transaction
from bot.storage.shards import Shards


async def enrol(tx: Transaction, guild_id: int) -> None:
    sql = "INSERT INTO servers (guild_id) VALUES (?) ON CONFLICT (guild_id) DO NOTHING"
    await tx.execute(sql, guild_id)


async def hold(tx: Transaction, guild_id: int) -> None:
    """Wait for a result that is being recorded, which would write back the totals that it read."""
    await tx.execute("UPDATE servers SET finished = finished WHERE guild_id = ?", guild_id)


async def next_serial(tx: Transaction, guild_id: int) -> int:
    """Number a result. The row's lock also makes one server's standings change one at a time."""
    await tx.execute("UPDATE servers SET finished = finished + 1 WHERE guild_id = ?", guild_id)
    return await finished(tx, guild_id)


async def finished(db: Reader, guild_id: int) -> int:
    rows = await db.fetch("SELECT finished FROM servers WHERE guild_id = ?", guild_id)
    return int(rows[0][0]) if rows else 0


async def with_bot(db: Reader, shards: Shards) -> dict[int, float | None]:
    """The servers that have had the bot user, and since when each has been without it."""
    sql = f"SELECT guild_id, left_at FROM servers WHERE joined = 1 AND {shards.condition}"
    return {row[0]: row[1] for row in await db.fetch(sql)}


async def has_had_bot(db: Reader, guild_id: int) -> bool:
    return bool(await db.fetch("SELECT 1 FROM servers WHERE guild_id = ? AND joined = 1", guild_id))


async def has_left(db: Reader, guild_id: int) -> bool:
    sql = "SELECT 1 FROM servers WHERE guild_id = ? AND left_at IS NOT NULL"
    return bool(await db.fetch(sql, guild_id))


async def mark_present(tx: Transaction, guild_ids: Iterable[int], *, joined: bool) -> None:
    """`joined` is False for a server that has the commands without the bot user."""
    await tx.execute_many(
        "INSERT INTO servers (guild_id, joined) VALUES (?, ?)"
        " ON CONFLICT (guild_id) DO UPDATE SET joined = excluded.joined, left_at = NULL",
        [(guild_id, int(joined)) for guild_id in sorted(guild_ids)],
    )


async def mark_left(tx: Transaction, guild_id: int, now: float) -> None:
    sql = "UPDATE servers SET joined = 1, left_at = ? WHERE guild_id = ?"
    await tx.execute(sql, now, guild_id)


async def mark_all_left(tx: Transaction, now: float) -> None:
    await tx.execute("UPDATE servers SET left_at = ? WHERE joined = 1 AND left_at IS NULL", now)
