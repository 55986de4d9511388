"""Copying one database into another, empty one, and checking the copy."""

from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence

from bot.storage.database import Database, Reader, Row, Transaction, UnusableDatabase, marks
from bot.storage.tables import TABLES

BATCH = 500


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
            done(table, await _copy(source, tx, table))


async def _copy(source: Database, tx: Transaction, table: str) -> int:
    columns = await source.column_names(table)
    insert = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks(len(columns))})"
    sent, found = Counter[str](), Counter[str]()
    async for batch in _batches(source, table, columns):
        await tx.execute_many(insert, batch)
        sent.update(_fingerprint(batch))
    await tx.execute(f"ANALYZE {table}")
    async for batch in _batches(tx, table, columns):
        found.update(_fingerprint(batch))
    if sent != found:
        raise UnusableDatabase(f"The copy of {table} differs, so nothing was kept.")
    return sent["rows"]


def _fingerprint(batch: Sequence[Row]) -> dict[str, int]:
    """Sums, so that order does not matter: the two databases sort text differently."""
    return {"rows": len(batch), "hashes": sum(hash(repr(tuple(row))) for row in batch)}


async def _batches(db: Reader, table: str, columns: list[str]) -> AsyncIterator[Sequence[Row]]:
    key = ", ".join(TABLES[table])
    select, order = f"SELECT {', '.join(columns)} FROM {table}", f"ORDER BY {key} LIMIT {BATCH}"
    batch = await db.fetch(f"{select} {order}")
    while batch:
        yield batch
        last = [batch[-1][columns.index(name)] for name in TABLES[table]]
        batch = await db.fetch(f"{select} WHERE ({key}) > ({marks(len(last))}) {order}", *last)
