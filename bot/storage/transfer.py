"""Copying one database into another, empty one, and checking the copy."""

from collections.abc import AsyncIterator, Callable, Sequence

from bot.storage.database import Database, Reader, Row, UnusableDatabase, marks

BATCH = 500

# Each table after those that it refers to, with its primary key.
TABLES = {
    "notes": ("name",),
    "servers": ("guild_id",),
    "members": ("member_id", "guild_id"),
    "decks": ("hash",),
    "server_decks": ("guild_id", "game", "folded_name"),
    "solutions": ("deck_hash", "rules"),
    "dailies": ("guild_id", "day"),
    "games": ("id",),
    "seats": ("game_id", "seat"),
    "moves": ("game_id", "number"),
    "drafts": ("game_id", "seat"),
    "results": ("game_id", "seat"),
    "standings": ("member_id", "guild_id", "ladder", "period"),
}


async def transfer(source: Database, target: Database, done: Callable[[str, int], None]) -> None:
    """From SQLite, in one transaction: a copy that fails its check leaves nothing behind."""
    async with target.transaction() as tx:
        await target.exclude_others(tx)
        for table in TABLES:
            if await tx.fetch(f"SELECT 1 FROM {table} LIMIT 1"):
                raise UnusableDatabase(
                    f"The target already holds data (in {table}), so nothing was copied. "
                    "Create an empty database for the copy."
                )
        for table in TABLES:
            rows = await source.fetch("SELECT name FROM pragma_table_info(?)", table)
            columns = [name for (name,) in rows]
            insert = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks(len(columns))})"
            async for batch in _batches(source, table, columns):
                await tx.execute_many(insert, batch)
            copied, found = (
                await _fingerprint(source, table, columns),
                await _fingerprint(tx, table, columns),
            )
            if copied != found:
                raise UnusableDatabase(f"The copy of {table} differs, so nothing was kept.")
            done(table, copied[0])


async def _fingerprint(db: Reader, table: str, columns: list[str]) -> tuple[int, int]:
    """The rows counted, and their hashes added up, since the two databases sort text apart."""
    count = total = 0
    async for batch in _batches(db, table, columns):
        count += len(batch)
        total += sum(hash(repr(tuple(row))) for row in batch)
    return count, total


async def _batches(db: Reader, table: str, columns: list[str]) -> AsyncIterator[Sequence[Row]]:
    key = ", ".join(TABLES[table])
    select, order = f"SELECT {', '.join(columns)} FROM {table}", f"ORDER BY {key} LIMIT {BATCH}"
    batch = await db.fetch(f"{select} {order}")
    while batch:
        yield batch
        last = [batch[-1][columns.index(name)] for name in TABLES[table]]
        batch = await db.fetch(f"{select} WHERE ({key}) > ({marks(len(last))}) {order}", *last)
