"""The default database: one SQLite file, used by one process."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar, cast

import aiosqlite
from filelock import BaseFileLock

from bot.storage import sqlite_file
from bot.storage.database import (
    Conflict,
    Reader,
    Row,
    StorageError,
    Transaction,
    UnusableDatabase,
)

T = TypeVar("T")

PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
GUEST_PRAGMAS = PRAGMAS[1:]  # setting the journal's mode can write to the file
SCRUB_PATIENCE = 50  # milliseconds, enough for a read of our own
SCRUB_AGAIN = 10  # seconds


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    # The last two are a closed connection, or a value that does not fit, as on PostgreSQL.
    except (sqlite3.Error, ValueError, OverflowError) as error:
        taken = isinstance(error, sqlite3.IntegrityError) and "UNIQUE" in str(error)
        raise (Conflict if taken else StorageError)(str(error)) from error


class _Connection(aiosqlite.Connection):
    """Waking its thread costs more than a statement, so those that are sent go with the next."""

    def __init__(self, path: Path) -> None:
        super().__init__(partial(sqlite3.connect, path, isolation_level=None), iter_chunk_size=64)
        self.unsent: list[tuple[str, Row]] = []

    async def trip(self, last: Callable[[sqlite3.Connection], T]) -> T:
        statements, self.unsent = self.unsent, []

        def run(connection: sqlite3.Connection) -> T:
            for sql, values in statements:
                connection.execute(sql, values)
            return last(connection)

        with _translated():
            return cast("T", await self._execute(run, self._conn))  # type: ignore[no-untyped-call]


class _Statements:
    def __init__(self, raw: _Connection) -> None:
        self.raw = raw

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        return await self.raw.trip(lambda db: db.execute(sql, values).fetchall())

    async def execute(self, sql: str, *values: object) -> int:
        return await self.raw.trip(lambda db: db.execute(sql, values).rowcount)

    async def send(self, sql: str, *values: object) -> None:
        self.raw.unsent.append((sql, values))

    async def execute_many(self, sql: str, rows: Sequence[Row]) -> None:
        await self.raw.trip(lambda db: db.executemany(sql, rows).rowcount)


class SqliteDatabase:
    shared = False

    def __init__(
        self, claim: BaseFileLock | None, writer: _Statements, reader: _Statements
    ) -> None:
        self._claim = claim
        # Readers have a connection of their own: they see only what is committed,
        # and never queue behind a slow write.
        self._writer, self._reader = writer, reader
        self._writing = asyncio.Lock()
        self._scrubbing: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, path: Path, *, as_guest: bool = False) -> "SqliteDatabase":
        """A guest works beside the bot, which has claimed the file and checked it."""
        path = sqlite_file.locate(path)
        claim = None if as_guest else sqlite_file.claim(path)
        connections: list[_Statements] = []
        try:
            await asyncio.to_thread(sqlite_file.inspect, path, check=None if as_guest else "quick")
            for _ in ("writer", "reader"):
                await (raw := _Connection(path))
                connections.append(_Statements(raw))
                for pragma in GUEST_PRAGMAS if as_guest else PRAGMAS:
                    await connections[-1].fetch(f"PRAGMA {pragma}")
        except BaseException as error:
            for connection in connections:
                await connection.raw.close()
            if claim:
                claim.release()
            if isinstance(error, StorageError | sqlite3.Error):
                raise UnusableDatabase(
                    f"{path} cannot be opened ({error}). Check that it may be written to, "
                    "and that no other program has it open."
                ) from error
            raise
        return cls(claim, *connections)

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        return await self._reader.fetch(sql, *values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        # One at a time, or one task's commit would save another's half-done work.
        async with self._writing:
            try:
                await self._writer.send("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.execute("COMMIT")
            except BaseException:
                self._writer.raw.unsent = []
                # A cancelled statement still runs. This queues behind it and undoes it.
                with suppress(StorageError), _translated():
                    await self._writer.raw.rollback()
                raise

    async def exclude_others(self, tx: Transaction) -> None:
        """The claim on the file already keeps other processes out."""

    async def table_names(self, reader: Reader) -> set[str]:
        return {name for (name,) in await reader.fetch(sqlite_file.TABLE_NAMES)}

    async def column_names(self, table: str) -> list[str]:
        return [
            name for (name,) in await self.fetch("SELECT name FROM pragma_table_info(?)", table)
        ]

    async def scrub(self) -> None:
        if not await self._empty_log() and (self._scrubbing is None or self._scrubbing.done()):
            self._scrubbing = asyncio.create_task(self._scrub_later())

    async def _scrub_later(self) -> None:
        while True:
            await asyncio.sleep(SCRUB_AGAIN)
            with suppress(StorageError):
                if await self._empty_log():
                    return

    async def _empty_log(self) -> bool:
        """It must wait for every reader, and moves would wait with it if one is a backup."""
        async with self._writing:
            [(patience,)] = await self._writer.fetch("PRAGMA busy_timeout")
            try:
                await self._writer.fetch(f"PRAGMA busy_timeout = {SCRUB_PATIENCE}")
                [(busy, *_)] = await self._writer.fetch("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await self._writer.fetch(f"PRAGMA busy_timeout = {patience}")
        return not busy

    async def close(self) -> None:
        if self._scrubbing:
            self._scrubbing.cancel()
            await asyncio.wait([self._scrubbing])
        await self._reader.raw.close()
        await self._writer.raw.close()
        if self._claim:
            self._claim.release()
