"""Lists of a server's open games."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.storage.database import Reader, marks


class OpenTable(NamedTuple):
    id: int
    channel_id: int
    status: str


OPEN = "guild_id = ? AND slot IS NOT NULL AND status IN ('lobby', 'playing', 'paused')"


async def of_member(db: Reader, guild_id: int, member_id: int, limit: int) -> list[int]:
    rows = await db.fetch(
        f"SELECT id FROM games WHERE {OPEN}"
        " AND EXISTS (SELECT 1 FROM seats WHERE game_id = games.id AND member_id = ?)"
        " ORDER BY updated_at DESC LIMIT ?",
        guild_id,
        member_id,
        limit,
    )
    return [game_id for (game_id,) in rows]


async def tables(db: Reader, guild_id: int, games: Sequence[str]) -> list[OpenTable]:
    rows = await db.fetch(
        f"SELECT id, channel_id, status FROM games WHERE {OPEN}"
        f" AND game IN ({marks(len(games))}) ORDER BY updated_at DESC",
        guild_id,
        *games,
    )
    return [OpenTable(*row) for row in rows]


async def without_a_board(
    db: Reader, guild_id: int, member_id: int, game: str, limit: int
) -> list[int]:
    """The member's open games that hold no channel's slot."""
    rows = await db.fetch(
        f"SELECT id FROM games WHERE {OPEN} AND game = ?"
        " AND slot NOT LIKE game || '/' || channel_id || '%'"
        " AND EXISTS (SELECT 1 FROM seats WHERE game_id = games.id AND member_id = ?) LIMIT ?",
        *(guild_id, game, member_id, limit),
    )
    return [game_id for (game_id,) in rows]
