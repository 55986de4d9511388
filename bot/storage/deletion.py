"""Removing a server's or a member's rows, from whichever of TABLES have a column for them."""

import logging
from collections.abc import AsyncIterator

from bot.storage import decks, servers
from bot.storage.database import Database, StorageError, Transaction
from bot.storage.tables import TABLES

log = logging.getLogger(__name__)

GAMES_A_BATCH, ROWS_A_BATCH = 20, 500  # a game takes its moves with it
LAST = ("jobs", "servers")  # while these rows stay, a purge that was cut short is taken up again


async def tables_with(db: Database, column: str) -> list[str]:
    """Each before those that it refers to."""
    return [table for table in reversed(TABLES) if column in await db.column_names(table)]


async def forget(db: Database, member_id: int) -> None:
    tables = await tables_with(db, "member_id")
    for chat in await _chats_of_one(db, member_id):
        async for _ in purge(db, chat):
            pass
    async with db.transaction() as tx:
        sql = "SELECT guild_id FROM members WHERE member_id = ? ORDER BY guild_id"
        for (guild_id,) in await tx.fetch(sql, member_id):
            await servers.hold(tx, guild_id)
        for table in tables:
            await tx.execute(f"DELETE FROM {table} WHERE member_id = ?", member_id)


async def _chats_of_one(db: Database, member_id: int) -> list[int]:
    """Those in which nobody else has data. A DM's id would go on saying whose it was."""
    by_home = await tables_with(db, "guild_id")
    tables = [table for table in await tables_with(db, "member_id") if table in by_home]
    own = " UNION ".join(
        f"SELECT guild_id FROM {table} WHERE member_id = ? AND guild_id < 0" for table in tables
    )
    others = " UNION ALL ".join(
        f"SELECT 1 FROM {table} WHERE guild_id = ? AND member_id <> ?" for table in tables
    )
    return [
        chat
        for (chat,) in await db.fetch(own, *[member_id] * len(tables))
        if not await db.fetch(f"{others} LIMIT 1", *[chat, member_id] * len(tables))
    ]


async def purge(db: Database, guild_id: int) -> AsyncIterator[None]:
    """In many short transactions, so that moves go in between. It pauses after each."""
    for table in await tables_with(db, "guild_id"):
        if table in LAST or TABLES[table][0] == "game_id":  # those go with their game
            continue
        while True:
            async with db.transaction() as tx:
                deleted = await _delete_some(tx, table, guild_id)
            if not deleted:
                break
            yield
    async with db.transaction() as tx:
        for table in LAST:
            await tx.execute(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
        await decks.drop_unused(tx)


async def scrub(db: Database) -> None:
    try:
        await db.scrub()
    except StorageError as error:  # the rows are gone, so nobody must be told otherwise
        log.warning("Deleted rows stay in the database's side files for now: %s", error)


async def _delete_some(tx: Transaction, table: str, guild_id: int) -> int:
    key, parts, size = ", ".join(TABLES[table]), [""], ROWS_A_BATCH
    if table == "games":  # each part has an index, and the whole has none
        parts, size = ["AND slot IS NOT NULL", "AND slot IS NULL"], GAMES_A_BATCH
    deleted = 0
    for part in parts:
        some = f"SELECT {key} FROM {table} WHERE guild_id = ? {part} LIMIT {size}"
        deleted += await tx.execute(f"DELETE FROM {table} WHERE ({key}) IN ({some})", guild_id)
    return deleted
