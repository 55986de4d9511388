"""Decks, stored once by content, with the servers that offer them and their solutions."""

from bot.storage.database import Reader, Transaction


async def keep(tx: Transaction, deck_hash: str, body: str) -> None:
    sql = "INSERT INTO decks (hash, body) VALUES (?, ?) ON CONFLICT (hash) DO NOTHING"
    await tx.execute(sql, deck_hash, body)


async def body(db: Reader, deck_hash: str) -> str:
    [(found,)] = await db.fetch("SELECT body FROM decks WHERE hash = ?", deck_hash)
    return str(found)


async def of_server(db: Reader, guild_id: int) -> list[tuple[str, str, str]]:
    """The game, name and hash of each."""
    sql = "SELECT game, name, deck_hash FROM server_decks WHERE guild_id = ? ORDER BY folded_name"
    return [(game, name, deck_hash) for game, name, deck_hash in await db.fetch(sql, guild_id)]


async def offer(tx: Transaction, guild_id: int, game: str, name: str, deck_hash: str) -> None:
    await tx.execute(
        "INSERT INTO server_decks (guild_id, game, folded_name, name, deck_hash)"
        " VALUES (?, ?, ?, ?, ?) ON CONFLICT (guild_id, game, folded_name)"
        " DO UPDATE SET name = excluded.name, deck_hash = excluded.deck_hash",
        guild_id,
        game,
        name.casefold(),
        name,
        deck_hash,
    )


async def withdraw(tx: Transaction, guild_id: int, game: str, name: str) -> None:
    sql = "DELETE FROM server_decks WHERE guild_id = ? AND game = ? AND folded_name = ?"
    await tx.execute(sql, guild_id, game, name.casefold())


async def drop_unused(tx: Transaction) -> None:
    await tx.execute(
        "DELETE FROM decks WHERE NOT EXISTS (SELECT 1 FROM games WHERE deck_hash = decks.hash)"
        " AND NOT EXISTS (SELECT 1 FROM competitions WHERE deck_hash = decks.hash)"
        " AND hash NOT IN (SELECT deck_hash FROM server_decks)"
    )


async def solution(db: Reader, deck_hash: str, rules: str) -> str | None:
    sql = "SELECT body FROM solutions WHERE deck_hash = ? AND rules = ?"
    rows = await db.fetch(sql, deck_hash, rules)
    return str(rows[0][0]) if rows else None


async def save_solution(
    tx: Transaction, deck_hash: str, rules: str, solved: str, kept_until: float | None = None
) -> None:
    await tx.execute(
        "INSERT INTO solutions (deck_hash, rules, body, kept_until) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (deck_hash, rules)"
        " DO UPDATE SET body = excluded.body, kept_until = excluded.kept_until",
        deck_hash,
        rules,
        solved,
        kept_until,
    )


async def drop_old_solutions(tx: Transaction, now: float) -> None:
    await tx.execute("DELETE FROM solutions WHERE kept_until < ?", now)
