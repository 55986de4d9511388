"""PostgreSQL, for several bot processes that share one database."""

import asyncio
import itertools
import re
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from functools import lru_cache
from typing import Any, cast
from urllib.parse import urlsplit

import asyncpg

from bot.storage.database import (
    Conflict,
    Reader,
    Row,
    StorageError,
    Transaction,
    UnusableDatabase,
)
from bot.storage.postgres_checks import cause, explain_failed_connection, require_fitness

PATIENCE = 30  # seconds, for a connection or a statement
# A machine that vanishes in mid-move would otherwise keep its locks for hours.
IDLE_LIMIT = "idle_in_transaction_session_timeout"
MIGRATION_LOCK = int.from_bytes(b"questbot")
FAILURES = (
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    OSError,
)


@lru_cache(maxsize=256)
def _numbered(sql: str) -> str:
    numbers = itertools.count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql)


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except (asyncpg.UniqueViolationError, asyncpg.DeadlockDetectedError) as error:
        raise Conflict(cause(error)) from None
    except FAILURES as error:
        raise StorageError(cause(error)) from None


class _Connection:
    def __init__(self, connection: Any) -> None:
        self._raw = connection

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        return cast("Sequence[Row]", await self._raw.fetch(_numbered(sql), *values))

    async def execute(self, sql: str, *values: object) -> int:
        count = (await self._raw.execute(_numbered(sql), *values)).rpartition(" ")[2]
        return int(count) if count.isdigit() else 0

    async def send(self, sql: str, *values: object) -> None:
        await self.execute(sql, *values)

    async def execute_many(self, sql: str, rows: Sequence[Row]) -> None:
        await self._raw.executemany(_numbered(sql), rows)


async def _leave_as_it_is(_connection: object) -> None:
    """No query changes its session, so the pool's usual reset would be a wasted round trip."""


async def _examine(url: str) -> bool:
    """Refuse a database that will not do, and tell whether a pooler stands in front of it."""
    if url.count("@") != min(1, urlsplit(url).netloc.count("@")):
        raise ValueError  # part of the password would be taken for a host or a name
    connection = await asyncpg.connect(
        url, timeout=PATIENCE, command_timeout=PATIENCE, statement_cache_size=0
    )
    try:
        async with connection.transaction():
            await require_fitness(connection)
            # A pooler greets its clients with a process id of its own making.
            serving: int = await connection.fetchval("SELECT pg_backend_pid()")
        return serving != connection.get_server_pid()
    finally:
        await connection.close()


class PostgresDatabase:
    """Behind a pooler, nothing outlives a transaction: no setting and no prepared statement."""

    shared = True

    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]", *, behind_pooler: bool) -> None:
        self._pool = pool
        self._behind_pooler = behind_pooler

    @classmethod
    async def open(cls, url: str) -> "PostgresDatabase":
        try:
            behind_pooler = await _examine(url)
            session = {} if behind_pooler else {IDLE_LIMIT: f"{PATIENCE}s"}
            pool = await asyncpg.create_pool(
                url,
                min_size=1,
                max_size=8,
                timeout=PATIENCE,
                command_timeout=PATIENCE,
                max_inactive_connection_lifetime=0,
                reset=_leave_as_it_is,
                statement_cache_size=0 if behind_pooler else 100,
                server_settings={"application_name": "questbot", **session},
            )
        except (*FAILURES, ValueError, IndexError, OverflowError) as error:
            raise UnusableDatabase(explain_failed_connection(error)) from None
        return cls(pool, behind_pooler=behind_pooler)

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        with _translated():
            async with self._pool.acquire(timeout=PATIENCE) as connection:
                return await _Connection(connection).fetch(sql, *values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        with _translated():
            async with self._pool.acquire(timeout=PATIENCE) as connection, connection.transaction():
                if self._behind_pooler:
                    await connection.execute(f"SET LOCAL {IDLE_LIMIT} = '{PATIENCE}s'")
                yield _Connection(connection)

    async def exclude_others(self, tx: Transaction) -> None:
        await tx.execute("SELECT pg_advisory_xact_lock(?)", MIGRATION_LOCK)

    async def table_names(self, reader: Reader) -> set[str]:
        sql = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
        return {name for (name,) in await reader.fetch(sql)}

    async def column_names(self, table: str) -> list[str]:
        sql = (
            "SELECT attname FROM pg_attribute WHERE attrelid = to_regclass(?) AND attnum > 0"
            " AND NOT attisdropped ORDER BY attnum"
        )
        return [name for (name,) in await self.fetch(sql, table)]

    async def scrub(self) -> None:
        """PostgreSQL reclaims deleted rows by itself."""

    async def close(self) -> None:
        try:
            await asyncio.wait_for(self._pool.close(), 5)
        except FAILURES:
            self._pool.terminate()
