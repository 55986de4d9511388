"""Each home's dailies: how they were dealt, and who played them."""

from typing import NamedTuple

from bot.storage.database import Reader, Transaction

OF_DAY = "WHERE guild_id = ? AND game = ? AND day = ?"


class Key(NamedTuple):
    guild_id: int
    game: str
    day: str


class Dealt(NamedTuple):
    seed: str
    draw: int | None  # from the game's pool. With none, the day has the default deck.


class Finisher(NamedTuple):
    name: str
    score: int
    tiebreak: int
    accuracy: float | None


async def dealt(db: Reader, key: Key) -> Dealt | None:
    rows = await db.fetch(f"SELECT seed, draw FROM dailies {OF_DAY}", *key)
    return Dealt(*rows[0]) if rows else None


async def deal(tx: Transaction, key: Key, offered: Dealt) -> Dealt:
    """What was offered, unless that day has been dealt already."""
    await tx.execute(
        "INSERT INTO dailies (guild_id, game, day, seed, draw) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (guild_id, game, day) DO NOTHING",
        *key,
        *offered,
    )
    return await dealt(tx, key) or offered


async def seeds(db: Reader, since: Key) -> list[str]:
    sql = "SELECT seed FROM dailies WHERE guild_id = ? AND game = ? AND day >= ? ORDER BY day"
    return [seed for (seed,) in await db.fetch(sql, *since)]


async def mark_played(tx: Transaction, key: Key) -> None:
    await tx.execute(f"UPDATE dailies SET played = 1 {OF_DAY} AND played = 0", *key)


async def days(db: Reader, guild_id: int) -> list[str]:
    """Those on which anyone played any daily."""
    rows = await db.fetch("SELECT day FROM dailies WHERE guild_id = ? AND played = 1", guild_id)
    return [day for (day,) in rows]


async def finishers(db: Reader, key: Key) -> list[Finisher]:
    """In the order in which they finished."""
    rows = await db.fetch(
        "SELECT m.name, r.score, r.tiebreak, r.accuracy FROM results r"
        " JOIN members m ON m.member_id = r.member_id AND m.guild_id = r.guild_id"
        " WHERE r.guild_id = ? AND r.game = ? AND r.day = ? ORDER BY r.serial",
        *key,
    )
    return [Finisher(*row) for row in rows]


async def ranking(db: Reader, key: Key) -> list[int]:
    """The day's games, the best first."""
    sql = f"SELECT game_id FROM results {OF_DAY} ORDER BY score DESC, tiebreak DESC, serial"
    return [game_id for (game_id,) in await db.fetch(sql, *key)]


async def game_of(db: Reader, key: Key, member_id: int) -> int | None:
    rows = await db.fetch(
        f"SELECT game_id FROM results {OF_DAY} AND member_id = ?", *key, member_id
    )
    return int(rows[0][0]) if rows else None


async def other_players(db: Reader, deck_hash: str, day: str, member_id: int) -> int:
    """How many other members have an accuracy on those Quests, in any home."""
    [(players,)] = await db.fetch(
        "SELECT COUNT(DISTINCT member_id) FROM results"
        " WHERE deck_hash = ? AND day = ? AND accuracy IS NOT NULL AND member_id <> ?",
        *(deck_hash, day, member_id),
    )
    return int(players)


async def share_below(
    db: Reader, deck_hash: str, day: str, member_id: int, accuracy: float
) -> float:
    """Of those members' runs."""
    [(below, runs)] = await db.fetch(
        "SELECT COUNT(CASE WHEN accuracy < ? THEN 1 END), COUNT(accuracy) FROM results"
        " WHERE deck_hash = ? AND day = ? AND member_id <> ?",
        *(accuracy, deck_hash, day, member_id),
    )
    return float(below / max(1, runs))
