"""Work that falls due at a stored time."""

from typing import NamedTuple

from bot.storage.database import Reader, Transaction
from bot.storage.shards import Shards

DEADLINE = "deadline"  # kept in the game's own row, which each move rewrites in any case
BULK = "bulk/"  # begins the kinds that fall due in many servers at once, and wait apart
INSERT = "INSERT INTO jobs (guild_id, kind, key, due_at, bulk) VALUES (?, ?, ?, ?, ?)"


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


async def offer(tx: Transaction, job: Job) -> None:
    """Store it, unless it is stored already, for whatever time."""
    await tx.execute(f"{INSERT} ON CONFLICT DO NOTHING", *job, int(job.bulk))


async def drop(tx: Transaction, kind: str, key: int) -> None:
    await tx.execute("DELETE FROM jobs WHERE key = ? AND kind = ?", key, kind)


async def finish(tx: Transaction, job: Job) -> bool:
    """Drop it, unless it has been moved or dropped since it was read."""
    sql = "DELETE FROM jobs WHERE key = ? AND kind = ? AND due_at = ?"
    return bool(await tx.execute(sql, job.key, job.kind, job.due_at))


async def earliest(db: Reader, shards: Shards, limit: int) -> list[Job]:
    due = f"due_at IS NOT NULL AND {shards.condition} ORDER BY due_at LIMIT ?"
    rows = [
        *await db.fetch(
            f"SELECT guild_id, kind, key, due_at FROM jobs WHERE bulk = 0 AND {due}", limit
        ),
        *await db.fetch(f"SELECT guild_id, '{DEADLINE}', id, due_at FROM games WHERE {due}", limit),
    ]
    return sorted((Job(*row) for row in rows), key=lambda job: job.due_at)[:limit]


async def earliest_bulk(db: Reader, shards: Shards, limit: int) -> list[Job]:
    due = f"bulk = 1 AND {shards.condition} ORDER BY due_at LIMIT ?"
    rows = await db.fetch(f"SELECT guild_id, kind, key, due_at FROM jobs WHERE {due}", limit)
    return [Job(*row) for row in rows]
