"""What a member has chosen about how games are shown to them in a server."""

from bot.storage.database import Reader, Transaction


async def text_only(db: Reader, guild_id: int, member_id: int) -> bool:
    sql = "SELECT text_only FROM members WHERE member_id = ? AND guild_id = ?"
    return any(chosen for (chosen,) in await db.fetch(sql, member_id, guild_id))


async def set_text_only(tx: Transaction, guild_id: int, member_id: int, *, chosen: bool) -> None:
    """Someone who has never played needs no name kept, and is given one when they do."""
    await tx.execute(
        "INSERT INTO members (member_id, guild_id, name, text_only) VALUES (?, ?, '', ?)"
        " ON CONFLICT (member_id, guild_id) DO UPDATE SET text_only = excluded.text_only",
        member_id,
        guild_id,
        int(chosen),
    )
