"""The servers that have data."""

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
    [(serial,)] = await tx.fetch("SELECT finished FROM servers WHERE guild_id = ?", guild_id)
    return int(serial)


async def departures(db: Reader, shards: Shards) -> dict[int, float | None]:
    """Every server that has data, and when the bot was removed from it."""
    rows = await db.fetch(f"SELECT guild_id, left_at FROM servers WHERE {shards.condition}")
    return {row[0]: row[1] for row in rows}


async def set_departure(tx: Transaction, guild_id: int, left_at: float | None) -> None:
    await tx.execute("UPDATE servers SET left_at = ? WHERE guild_id = ?", left_at, guild_id)
