"""The hall of fame: one row for each member who has won something."""

from typing import NamedTuple

from bot.storage.database import Reader, Transaction, marks

SEASON = "season"


class Title(NamedTuple):
    guild_id: int
    member_id: int
    kind: str  # SEASON, or a kind of competition
    number: int  # which one: a season's number, or a competition's id
    name: str  # a season's ladder, or a competition's name
    won_at: float


class Holder(NamedTuple):
    name: str
    title: Title


COLUMNS = ", ".join(Title._fields)
HOLDERS = (
    f"SELECT m.name, {', '.join(f't.{name}' for name in Title._fields)} FROM titles t"
    " JOIN members m ON m.member_id = t.member_id AND m.guild_id = t.guild_id WHERE t.guild_id = ?"
)


async def add(tx: Transaction, title: Title) -> None:
    """Adding it again changes nothing. A member who has been forgotten gets none."""
    known = "SELECT 1 FROM members WHERE member_id = ? AND guild_id = ?"
    if await tx.fetch(known, title.member_id, title.guild_id):
        sql = f"INSERT INTO titles ({COLUMNS}) VALUES ({marks(len(title))}) ON CONFLICT DO NOTHING"
        await tx.execute(sql, *title)


async def of_member(db: Reader, guild_id: int, member_id: int) -> list[Title]:
    """Newest first."""
    rows = await db.fetch(
        f"SELECT {COLUMNS} FROM titles WHERE member_id = ? AND guild_id = ?"
        " ORDER BY won_at DESC, number DESC, name",
        member_id,
        guild_id,
    )
    return [Title(*row) for row in rows]


async def page(db: Reader, guild_id: int, skip: int, limit: int) -> list[Holder]:
    """Newest first."""
    order = "ORDER BY t.won_at DESC, t.number DESC, t.name, t.member_id"
    rows = await db.fetch(f"{HOLDERS} {order} LIMIT ? OFFSET ?", guild_id, limit, skip)
    return [Holder(row[0], Title(*row[1:])) for row in rows]


async def of_season(db: Reader, guild_id: int, number: int) -> list[Holder]:
    sql = f"{HOLDERS} AND t.kind = ? AND t.number = ? ORDER BY t.name"
    return [
        Holder(row[0], Title(*row[1:])) for row in await db.fetch(sql, guild_id, SEASON, number)
    ]
