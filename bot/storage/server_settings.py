"""What each server's managers have set, as one document a server."""

from bot.storage.database import Reader, Transaction
from bot.storage.shards import Shards


async def read(db: Reader, guild_id: int) -> str | None:
    rows = await db.fetch("SELECT body FROM server_settings WHERE guild_id = ?", guild_id)
    return str(rows[0][0]) if rows else None


async def read_all(db: Reader, shards: Shards) -> dict[int, str]:
    rows = await db.fetch(f"SELECT guild_id, body FROM server_settings WHERE {shards.condition}")
    return {row[0]: row[1] for row in rows}


async def write(tx: Transaction, guild_id: int, body: str) -> None:
    await tx.execute(
        "INSERT INTO server_settings (guild_id, body) VALUES (?, ?)"
        " ON CONFLICT (guild_id) DO UPDATE SET body = excluded.body",
        guild_id,
        body,
    )
