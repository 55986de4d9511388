"""Each member's running totals on each ladder, and the order that they make."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields
from typing import NamedTuple

from bot.storage.database import Reader, Transaction, marks

UNLISTED = -1  # the score of someone who has not yet played enough to be placed


@dataclass
class Standing:
    guild_id: int
    ladder: str
    period: str
    member_id: int
    # The order is by these three, highest first.
    score: int = UNLISTED
    tiebreak: int = 0
    seniority: int = 0
    games: int = 0
    wins: int = 0
    solo_wins: int = 0
    total: float = 0.0
    mu: float | None = None
    sigma: float | None = None


class RankedMember(NamedTuple):
    place: int
    name: str
    standing: Standing


NAMES = [column.name for column in fields(Standing)]
ORDER = ("score", "tiebreak", "seniority", "member_id")
NAMED = (
    f"SELECT m.name, {', '.join(f's.{name}' for name in NAMES)} FROM standings s"
    " JOIN members m ON m.member_id = s.member_id AND m.guild_id = s.guild_id"
    " WHERE s.guild_id = ? AND s.ladder = ? AND s.period = ? AND s.score >= 0"
)


async def read(
    db: Reader, guild_id: int, ladder: str, periods: Sequence[str], member_id: int
) -> list[Standing]:
    """The member's standing in each period, blank where they have none."""
    rows = await db.fetch(
        f"SELECT {', '.join(NAMES)} FROM standings WHERE member_id = ? AND guild_id = ?"
        f" AND ladder = ? AND period IN ({marks(len(periods))})",
        member_id,
        guild_id,
        ladder,
        *periods,
    )
    found = {standing.period: standing for standing in (Standing(*row) for row in rows)}
    return [
        found.get(period) or Standing(guild_id, ladder, period, member_id) for period in periods
    ]


async def write(tx: Transaction, standings: Sequence[Standing]) -> None:
    await tx.execute_many(
        f"INSERT INTO standings ({', '.join(NAMES)}) VALUES ({marks(len(NAMES))})"
        " ON CONFLICT (member_id, guild_id, ladder, period) DO UPDATE SET "
        + ", ".join(f"{name} = excluded.{name}" for name in NAMES[4:]),
        [astuple(standing) for standing in standings],
    )


async def page(
    db: Reader, guild_id: int, ladder: str, period: str, skip: int, limit: int
) -> list[RankedMember]:
    order = ", ".join(f"s.{name} DESC" for name in ORDER)
    rows = await db.fetch(
        f"{NAMED} ORDER BY {order} LIMIT ? OFFSET ?", guild_id, ladder, period, limit, skip
    )
    return [
        RankedMember(place, row[0], Standing(*row[1:])) for place, row in enumerate(rows, skip + 1)
    ]


async def entry(
    db: Reader, guild_id: int, ladder: str, period: str, member_id: int
) -> RankedMember | None:
    rows = await db.fetch(f"{NAMED} AND s.member_id = ?", guild_id, ladder, period, member_id)
    if not rows:
        return None
    standing = Standing(*rows[0][1:])
    [(ahead,)] = await db.fetch(
        "SELECT COUNT(*) FROM standings WHERE guild_id = ? AND ladder = ? AND period = ?"
        f" AND ({', '.join(ORDER)}) > ({marks(len(ORDER))})",
        guild_id,
        ladder,
        period,
        *(getattr(standing, name) for name in ORDER),
    )
    return RankedMember(ahead + 1, rows[0][0], standing)


async def count_members(db: Reader, guild_id: int, ladders: Sequence[str] = ()) -> int:
    """Who has a standing on those ladders, or with none on any."""
    among = f" AND ladder IN ({marks(len(ladders))})" if ladders else ""
    sql = "SELECT COUNT(DISTINCT member_id) FROM standings WHERE guild_id = ? AND period = 'all'"
    [(found,)] = await db.fetch(sql + among, guild_id, *ladders)
    return int(found)


async def earliest_serial(db: Reader, guild_id: int) -> int:
    """Of the results behind today's standings. No two seasons share it."""
    sql = "SELECT MAX(seniority) FROM standings WHERE guild_id = ? AND period = 'all'"
    [(seniority,)] = await db.fetch(f"{sql} AND seniority < 0", guild_id)
    return -int(seniority or 0)
