"""Members' puzzle ratings, with the puzzles that are kept for them."""

from typing import NamedTuple

from bot.storage.database import Reader, Transaction

WHOSE = "member_id = ? AND guild_id = ? AND game = ?"


class Key(NamedTuple):
    member_id: int
    guild_id: int
    game: str


class Record(NamedTuple):
    """Of rated puzzles."""

    rating: int
    tried: int = 0
    solved: int = 0


async def record(db: Reader, key: Key) -> Record | None:
    rows = await db.fetch(f"SELECT rating, tried, solved FROM puzzlers WHERE {WHOSE}", *key)
    return Record(*rows[0]) if rows else None


async def load(db: Reader, key: Key) -> tuple[Record, int, str] | None:
    """With the row's version and body."""
    sql = f"SELECT rating, tried, solved, version, body FROM puzzlers WHERE {WHOSE}"
    rows = await db.fetch(sql, *key)
    return (Record(*rows[0][:3]), rows[0][3], rows[0][4]) if rows else None


async def save(tx: Transaction, key: Key, own: Record, loaded: int, body: str) -> bool:
    """Unless the row has changed since that version was loaded. Version 0 is no row."""
    if loaded:
        sql = (
            "UPDATE puzzlers SET rating = ?, tried = ?, solved = ?, body = ?, version = version + 1"
            f" WHERE {WHOSE} AND version = ?"
        )
        return bool(await tx.execute(sql, *own, body, *key, loaded))
    sql = (
        "INSERT INTO puzzlers (rating, tried, solved, body, member_id, guild_id, game, version)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, 1) ON CONFLICT (member_id, guild_id, game) DO NOTHING"
    )
    return bool(await tx.execute(sql, *own, body, *key))


async def latest_games(db: Reader, key: Key, most: int) -> list[int]:
    """Those that the member has finished, the newest first."""
    sql = f"SELECT game_id FROM results WHERE {WHOSE} ORDER BY ended_at DESC LIMIT ?"
    return [game_id for (game_id,) in await db.fetch(sql, *key, most)]
