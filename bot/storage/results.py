"""One row for each member of each finished game."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.storage import servers
from bot.storage.database import Reader, Transaction, marks
from bot.storage.shards import Shards


class Result(NamedTuple):
    game_id: int
    seat: int
    guild_id: int
    member_id: int
    serial: int
    game: str
    rules: str
    deck_hash: str
    ladder: str | None  # None when unranked
    day: str | None
    humans: int
    place: int
    score: int
    tiebreak: int
    rating: int | None  # after the game, if it was rated
    ungraded: int
    ended_at: float
    cut_short: int = 0


class Summary(NamedTuple):
    """A member's results on one ladder."""

    ladder: str | None
    games: int
    best: int
    mean: float | None  # of those that were not cut short
    accuracy: float | None


class Rivalry(NamedTuple):
    name: str
    ahead: int
    behind: int
    games: int


COLUMNS = ", ".join(Result._fields)
OF_MEMBER = "WHERE member_id = ? AND guild_id = ?"


async def add(tx: Transaction, result: Result) -> None:
    await tx.execute(f"INSERT INTO results ({COLUMNS}) VALUES ({marks(len(result))})", *result)


async def rated_parties(db: Reader, guild_id: int, member_id: int, since: float) -> list[set[int]]:
    """The members of each rated game that this member has finished since then."""
    parties: dict[int, set[int]] = {}
    for game_id, member in await db.fetch(
        "SELECT r.game_id, r.member_id FROM results mine"
        " JOIN results r ON r.game_id = mine.game_id WHERE mine.member_id = ?"
        " AND mine.guild_id = ? AND mine.ended_at >= ? AND mine.rating IS NOT NULL",
        member_id,
        guild_id,
        since,
    ):
        parties.setdefault(game_id, set()).add(member)
    return list(parties.values())


async def wins_among(db: Reader, game_ids: Sequence[int], member_id: int) -> int:
    if not game_ids:
        return 0
    sql = f"SELECT member_id FROM results WHERE game_id IN ({marks(len(game_ids))}) AND place = 1"
    return sum(winner == member_id for (winner,) in await db.fetch(sql, *game_ids))


async def ungraded(db: Reader, game: str, shards: Shards) -> list[int]:
    sql = f"SELECT game_id FROM results WHERE ungraded = 1 AND game = ? AND {shards.condition}"
    return [game_id for (game_id,) in await db.fetch(sql, game)]


async def grade(tx: Transaction, game_id: int, accuracy: float | None) -> Result | None:
    """Set a solo result's accuracy. Gives the result if that is news to this season's standings."""
    sql = "UPDATE results SET accuracy = ?, ungraded = 0 WHERE game_id = ? AND ungraded = 1"
    if not await tx.execute(sql, accuracy, game_id):
        return None
    sql = f"SELECT {COLUMNS} FROM results WHERE game_id = ? AND this_season = 1"
    rows = await tx.fetch(sql, game_id)
    return Result(*rows[0]) if rows else None


async def summaries(db: Reader, guild_id: int, member_id: int, game: str) -> list[Summary]:
    rows = await db.fetch(
        "SELECT ladder, COUNT(*), MAX(score),"
        " AVG(CASE WHEN cut_short = 0 THEN CAST(score AS DOUBLE PRECISION) END), AVG(accuracy)"
        " FROM results WHERE member_id = ? AND guild_id = ? AND game = ? GROUP BY ladder",
        member_id,
        guild_id,
        game,
    )
    return [Summary(*row) for row in rows]


async def dailies_played(db: Reader, guild_id: int, member_id: int, game: str) -> list[str]:
    sql = f"SELECT day FROM results {OF_MEMBER} AND day IS NOT NULL AND game = ?"
    rows = await db.fetch(sql, member_id, guild_id, game)
    return [day for (day,) in rows]


async def latest_ratings(
    db: Reader, guild_id: int, member_id: int, ladder: str, limit: int
) -> list[int]:
    """This season's last few, oldest first."""
    rows = await db.fetch(
        "SELECT rating FROM results WHERE member_id = ? AND guild_id = ? AND ladder = ?"
        " AND rating IS NOT NULL AND this_season = 1 ORDER BY serial DESC LIMIT ?",
        member_id,
        guild_id,
        ladder,
        limit,
    )
    return [rating for (rating,) in reversed(rows)]


async def rivalries(
    db: Reader, guild_id: int, member_id: int, game: str, limit: int
) -> list[Rivalry]:
    rows = await db.fetch(
        "SELECT m.name, SUM(CASE WHEN mine.place < r.place THEN 1 ELSE 0 END),"
        " SUM(CASE WHEN mine.place > r.place THEN 1 ELSE 0 END), COUNT(*) FROM results mine"
        " JOIN results r ON r.game_id = mine.game_id AND r.seat <> mine.seat"
        " JOIN members m ON m.member_id = r.member_id AND m.guild_id = r.guild_id"
        " WHERE mine.member_id = ? AND mine.guild_id = ? AND mine.game = ?"
        " GROUP BY m.member_id, m.name ORDER BY COUNT(*) DESC, m.member_id LIMIT ?",
        member_id,
        guild_id,
        game,
        limit,
    )
    return [Rivalry(*row) for row in rows]


async def count(db: Reader, guild_id: int, member_id: int) -> int:
    """With no finished game: titles from tables that were cut short, and races never begun."""
    [(finished, titles, races)] = await db.fetch(
        f"SELECT (SELECT COUNT(*) FROM results {OF_MEMBER}),"
        f" (SELECT COUNT(*) FROM titles {OF_MEMBER}),"
        f" (SELECT MAX(games) FROM standings {OF_MEMBER})",
        *(member_id, guild_id) * 3,
    )
    return int(finished or titles + (races or 0))


async def remove_member(tx: Transaction, guild_id: int, member_id: int) -> None:
    await servers.hold(tx, guild_id)
    for table in ("results", "standings", "titles"):
        await tx.execute(f"DELETE FROM {table} {OF_MEMBER}", member_id, guild_id)
