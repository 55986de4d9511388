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


async def under(db: Reader, prefix: str) -> dict[str, str]:
    """The values of those whose names begin so, by the rest of the name."""
    rows = await db.fetch("SELECT name, value FROM notes WHERE name LIKE ?", f"{prefix}%")
    return {name.removeprefix(prefix): value for name, value in rows}


async def drop(tx: Transaction, name: str) -> bool:
    return bool(await tx.execute("DELETE FROM notes WHERE name = ?", name))


async def roll_call(tx: Transaction, process: str, now: float, since: float) -> int:
    """Mark a process as alive, and count those that have done so lately."""
    await write(tx, f"process/{process}", str(now))
    seen = await tx.fetch("SELECT name, value FROM notes WHERE name LIKE 'process/%' ORDER BY name")
    gone = [(name,) for name, when in seen if float(when) < since]
    await tx.execute_many("DELETE FROM notes WHERE name = ?", gone)
    return len(seen) - len(gone)
