"""Reviews that have been made, each for one seat of a finished game."""

from bot.storage.database import Reader, Transaction


async def load(db: Reader, game_id: int, seat: int) -> str | None:
    rows = await db.fetch("SELECT body FROM reviews WHERE game_id = ? AND seat = ?", game_id, seat)
    return str(rows[0][0]) if rows else None


async def save(tx: Transaction, game_id: int, seat: int, member_id: int, body: str) -> None:
    """Unless the member was forgotten, or the game erased, while it was being made."""
    await tx.execute(
        "INSERT INTO reviews (game_id, seat, member_id, body)"
        " SELECT game_id, seat, member_id, ? FROM seats"
        " WHERE game_id = ? AND seat = ? AND member_id = ?"
        " ON CONFLICT (game_id, seat) DO UPDATE SET body = excluded.body",
        body,
        game_id,
        seat,
        member_id,
    )
