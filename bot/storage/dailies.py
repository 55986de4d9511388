"""Each server's dailies: how they were dealt, and who played them."""

from typing import NamedTuple

from bot.storage.database import Reader, Transaction


class Dealt(NamedTuple):
    seed: str
    draw: int | None  # from the game's pool. With none, the day has the default deck.


class Finisher(NamedTuple):
    name: str
    score: int
    tiebreak: int
    accuracy: float | None


async def deal(tx: Transaction, guild_id: int, day: str, offered: Dealt) -> Dealt:
    """What was offered, unless that day has been dealt already."""
    await tx.execute(
        "INSERT INTO dailies (guild_id, day, seed, draw) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (guild_id, day) DO NOTHING",
        guild_id,
        day,
        *offered,
    )
    sql = "SELECT seed, draw FROM dailies WHERE guild_id = ? AND day = ?"
    return Dealt(*(await tx.fetch(sql, guild_id, day))[0])


async def seeds(db: Reader, guild_id: int, since: str) -> list[str]:
    sql = "SELECT seed FROM dailies WHERE guild_id = ? AND day >= ? ORDER BY day"
    return [seed for (seed,) in await db.fetch(sql, guild_id, since)]


async def mark_played(tx: Transaction, guild_id: int, day: str) -> None:
    sql = "UPDATE dailies SET played = 1 WHERE guild_id = ? AND day = ? AND played = 0"
    await tx.execute(sql, guild_id, day)


async def days(db: Reader, guild_id: int) -> list[str]:
    """Those on which anyone played."""
    rows = await db.fetch("SELECT day FROM dailies WHERE guild_id = ? AND played = 1", guild_id)
    return [day for (day,) in rows]


async def finishers(db: Reader, guild_id: int, day: str) -> list[Finisher]:
    """In the order in which they finished."""
    rows = await db.fetch(
        "SELECT m.name, r.score, r.tiebreak, r.accuracy FROM results r"
        " JOIN members m ON m.member_id = r.member_id AND m.guild_id = r.guild_id"
        " WHERE r.guild_id = ? AND r.day = ? ORDER BY r.serial",
        guild_id,
        day,
    )
    return [Finisher(*row) for row in rows]
