"""When each shard was last up, and making up for the time since."""

from bot.storage.database import Reader, Transaction
from bot.storage.jobs import COMPETITION, PURGE
from bot.storage.shards import Shards


async def last(db: Reader, shard: int, shard_count: int) -> float | None:
    """After a change in the number of shards, it is the last time under the old number."""
    rows = await db.fetch(
        "SELECT up_at FROM uptime WHERE shard = ? OR shard_count <> ?"
        " ORDER BY shard_count = ? DESC, up_at DESC LIMIT 1",
        *(shard, shard_count, shard_count),
    )
    return float(rows[0][0]) if rows else None


async def save(tx: Transaction, shard: int, shard_count: int, now: float) -> None:
    await tx.execute(
        "INSERT INTO uptime (shard_count, shard, up_at) VALUES (?, ?, ?)"
        " ON CONFLICT (shard_count, shard) DO UPDATE SET up_at = excluded.up_at",
        *(shard_count, shard, now),
    )


async def give_back(tx: Transaction, shards: Shards, lost: float, since: float, now: float) -> None:
    """Add lost seconds to every count that was running. They are negative if the clock went back.

    A round that began between `since` and `now` has lost nothing.
    """
    ours = shards.condition
    await tx.execute(f"UPDATE jobs SET due_at = due_at + ? WHERE kind = ? AND {ours}", lost, PURGE)
    rounds = (
        f"id IN (SELECT key FROM jobs WHERE kind = '{COMPETITION}' AND {ours})"
        " AND status = 'running' AND stopped_at IS NULL"
    )
    # A competition changes only while its server's row is held.
    held = f"SELECT guild_id FROM competitions WHERE {rounds}"
    await tx.execute(f"UPDATE servers SET finished = finished WHERE guild_id IN ({held})")
    for competition_id, seen_at in await tx.fetch(
        f"SELECT id, seen_at FROM competitions WHERE {rounds}"
    ):
        if not since < seen_at <= now:
            owed = lost if lost < 0 else min(lost, max(0, now - seen_at))
            sql = "UPDATE competitions SET owed = owed + ? WHERE id = ?"
            await tx.execute(sql, owed, competition_id)
        sql = "UPDATE jobs SET due_at = ? WHERE key = ? AND kind = ?"
        await tx.execute(sql, now, competition_id, COMPETITION)
    if lost < 0:  # what was timed by the wrong clock is looked at now, and timed afresh
        later = f"due_at > ? AND {ours}"
        sql = f"UPDATE jobs SET due_at = ? WHERE bulk = 0 AND kind <> '{PURGE}' AND {later}"
        await tx.execute(sql, now, now)
        sql = f"UPDATE posts SET due_at = ? WHERE touched_at > ? AND {later}"
        await tx.execute(sql, now, now, now)
        sql = f"UPDATE games SET due_at = ? WHERE updated_at > ? AND {later}"
        await tx.execute(sql, now, now, now)
