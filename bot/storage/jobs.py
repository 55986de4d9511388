"""Work that falls due at a stored time."""

from typing import NamedTuple

from bot.storage.database import Reader, Transaction
from bot.storage.shards import Shards

DEADLINE = "deadline"  # kept in the game's own row, which each move rewrites in any case
COMPETITION, PURGE = "competition", "purge"
BULK = "bulk/"  # begins the kinds that fall due in many servers at once, and wait apart
INSERT = "INSERT INTO jobs (guild_id, kind, key, due_at, bulk) VALUES (?, ?, ?, ?, ?)"
# While the bot is out of a server, its games and posts wait.
NOT_SUSPENDED = "NOT EXISTS (SELECT 1 FROM servers s WHERE s.guild_id = t.guild_id AND left_at > 0)"
POST, BULK_POST = "post", f"{BULK}post"  # kept in the post's own row


class Job(NamedTuple):
    guild_id: int
    kind: str
    key: int  # the id of the game or the server that it is about
    due_at: float

    @property
    def bulk(self) -> bool:
        return self.kind.startswith(BULK)


async def put(tx: Transaction, job: Job) -> None:
    sql = f"{INSERT} ON CONFLICT (key, kind) DO UPDATE SET due_at = excluded.due_at"
    await tx.execute(sql, *job, int(job.bulk))


async def drop(tx: Transaction, kind: str, key: int) -> None:
    await tx.execute("DELETE FROM jobs WHERE key = ? AND kind = ?", key, kind)


async def finish(tx: Transaction, job: Job) -> bool:
    """Drop it, unless it has been moved or dropped since it was read."""
    sql = "DELETE FROM jobs WHERE key = ? AND kind = ? AND due_at = ?"
    return bool(await tx.execute(sql, job.key, job.kind, job.due_at))


async def due_at(db: Reader, kind: str, key: int) -> float | None:
    rows = await db.fetch("SELECT due_at FROM jobs WHERE key = ? AND kind = ?", key, kind)
    return float(rows[0][0]) if rows else None


async def bring_forward(tx: Transaction, guild_id: int, kind: str, now: float) -> None:
    sql = "UPDATE jobs SET due_at = ? WHERE guild_id = ? AND kind = ? AND due_at > ?"
    await tx.execute(sql, now, guild_id, kind, now)


async def earliest(
    db: Reader, shards: Shards, limit: int, since: float = 0, before: float = 1e18
) -> list[Job]:
    """Of those that are not bulk, and fall due between the two times."""
    due = f"due_at >= ? AND due_at < ? AND {shards.condition}"
    rows = await db.fetch(
        f"SELECT guild_id, kind, key, due_at FROM jobs t WHERE bulk = 0 AND {due}"
        f" AND (kind IN ('{COMPETITION}', '{PURGE}') OR {NOT_SUSPENDED})"
        f" UNION ALL SELECT guild_id, '{DEADLINE}', id, due_at FROM games t"
        f" WHERE {due} AND {NOT_SUSPENDED}"
        f" UNION ALL SELECT guild_id, '{POST}', id, due_at FROM posts t"
        f" WHERE bulk = 0 AND {due} AND {NOT_SUSPENDED} ORDER BY due_at LIMIT ?",
        *(since, before) * 3,
        limit,
    )
    return [Job(*row) for row in rows]


async def earliest_bulk(db: Reader, shards: Shards, limit: int) -> list[Job]:
    due = f"bulk = 1 AND due_at IS NOT NULL AND {NOT_SUSPENDED} AND {shards.condition}"
    rows = await db.fetch(
        f"SELECT guild_id, kind, key, due_at FROM jobs t WHERE {due}"
        f" UNION ALL SELECT guild_id, '{BULK_POST}', id, due_at FROM posts t WHERE {due}"
        " ORDER BY due_at LIMIT ?",
        limit,
    )
    return [Job(*row) for row in rows]
