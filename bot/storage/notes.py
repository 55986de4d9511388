"""Small facts that the bot keeps about itself."""

from bot.storage.database import Reader, Transaction


async def read(db: Reader, name: str) -> str | None:
    rows = await db.fetch("SELECT value FROM notes WHERE name = ?", name)
    return str(rows[0][0]) if rows else None


async def write(tx: Transaction, name: str, value: str) -> None:
    await tx.execute(
        "INSERT INTO notes (name, value) VALUES (?, ?)"
        " ON CONFLICT (name) DO UPDATE SET value = excluded.value",
        name,
        value,
    )
