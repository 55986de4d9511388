"""How many servers, games and players the database holds."""

from typing import NamedTuple

from bot.storage.database import Reader
from bot.storage.shards import Shards

# The slot has an index. A finished daily keeps its slot until the day closes.
OPEN = "slot IS NOT NULL AND status NOT IN ('finished', 'closed')"


class Census(NamedTuple):
    servers: int
    former_servers: int  # that the bot has left, and whose data has yet to be erased
    finished_games: int
    players: int
    recent_players: int


async def take(db: Reader, recent_since: float) -> Census:
    [counts] = await db.fetch(
        "SELECT (SELECT COUNT(*) FROM servers WHERE joined = 1 AND left_at IS NULL),"
        " (SELECT COUNT(*) FROM servers WHERE left_at IS NOT NULL),"
        " (SELECT COUNT(*) FROM games WHERE status = 'finished'),"
        " (SELECT COUNT(DISTINCT member_id) FROM members),"
        " (SELECT COUNT(DISTINCT member_id) FROM seats JOIN games ON id = game_id"
        " WHERE updated_at > ?)",
        recent_since,
    )
    return Census(*counts)


async def open_games(db: Reader, shards: Shards | None = None) -> dict[str, int]:
    """By the name of the game."""
    ours = f"AND {shards.condition}" if shards else ""
    rows = await db.fetch(f"SELECT game, COUNT(*) FROM games WHERE {OPEN} {ours} GROUP BY game")
    return {row[0]: row[1] for row in rows}


async def games_of_server(db: Reader, guild_id: int) -> int | None:
    """None if nothing is kept about it."""
    if not await db.fetch("SELECT 1 FROM servers WHERE guild_id = ?", guild_id):
        return None
    count = "SELECT COUNT(*) FROM games WHERE guild_id = ? AND slot IS"
    [(games,)] = await db.fetch(f"SELECT ({count} NULL) + ({count} NOT NULL)", guild_id, guild_id)
    return int(games)


async def names_of_member(db: Reader, member_id: int) -> list[str]:
    """One for each server that knows them."""
    sql = "SELECT name FROM members WHERE member_id = ? ORDER BY guild_id"
    return [name for (name,) in await db.fetch(sql, member_id)]
