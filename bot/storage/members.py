"""Members' names in each server."""

from collections.abc import Iterable

from bot.i18n.letters import legible
from bot.storage.database import Reader, Transaction


async def keep(tx: Transaction, guild_id: int, members: Iterable[tuple[int, str]]) -> None:
    """Each is an id and a name."""
    await tx.execute_many(
        "INSERT INTO members (member_id, guild_id, name, legible) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (member_id, guild_id)"
        " DO UPDATE SET name = excluded.name, legible = excluded.legible",
        [(member_id, guild_id, name, legible(name)) for member_id, name in sorted(members)],
    )


async def rename(tx: Transaction, guild_id: int, member_id: int, name: str) -> None:
    sql = "UPDATE members SET name = ?, legible = ? WHERE member_id = ? AND guild_id = ?"
    await tx.execute(sql, name, legible(name), member_id, guild_id)


async def look_up(
    db: Reader, guild_id: int, member_id: int, wanted: str
) -> tuple[tuple[str, str] | None, bool]:
    """Their stored name and its legible form; and whether another's reads like the one wanted."""
    select = "SELECT member_id, name, legible FROM members WHERE guild_id = ?"
    rows = await db.fetch(
        f"{select} AND member_id = ? UNION ALL {select} AND legible = ?",
        *(guild_id, member_id),
        *(guild_id, legible(wanted)),
    )
    own = next(((name, key) for owner, name, key in rows if owner == member_id), None)
    return own, any(owner != member_id for owner, *_ in rows)
