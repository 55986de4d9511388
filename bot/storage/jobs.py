"""Work that falls due at a stored time."""

from typing import NamedTuple

from bot.storage.database import Reader, Transaction
from bot.storage.shards import Shards

DEADLINE = "deadline"  # kept in the game's own row, which each move rewrites in any case


class Job(NamedTuple):
    guild_id: int
    kind: str
    key: int  # the id of the game or the server that it is about
    due_at: float


async def put(tx: Transaction, job: Job) -> None:
    await tx.execute(
        "INSERT INTO jobs (guild_id, kind, key, due_at) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (key, kind) DO UPDATE SET due_at = excluded.due_at",
        *job,
    )


async def drop(tx: Transaction, kind: str, key: int) -> None:
    await tx.execute("DELETE FROM jobs WHERE key = ? AND kind = ?", key, kind)


async def finish(tx: Transaction, job: Job) -> bool:
    """Drop it, unless it has been moved or dropped since it was read."""
    sql = "DELETE FROM jobs WHERE key = ? AND kind = ? AND due_at = ?"
    return bool(await tx.execute(sql, job.key, job.kind, job.due_at))


async def earliest(db: Reader, shards: Shards, limit: int) -> list[Job]:
    due = f"WHERE due_at IS NOT NULL AND {shards.condition} ORDER BY due_at LIMIT ?"
    rows = [
        *await db.fetch(f"SELECT guild_id, kind, key, due_at FROM jobs {due}", limit),
        *await db.fetch(f"SELECT guild_id, '{DEADLINE}', id, due_at FROM games {due}", limit),
    ]
    return sorted((Job(*row) for row in rows), key=lambda job: job.due_at)[:limit]
