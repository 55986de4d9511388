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

PATIENCE = 30  # seconds, for a connection or a statement
# A machine that vanishes in mid-move would otherwise keep its locks for hours.
SESSION = {"idle_in_transaction_session_timeout": f"{PATIENCE}s", "application_name": "questbot"}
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


def _cause(error: Exception) -> str:
    """Without the row or the value that it may quote, which could be a seed or a hand."""
    if isinstance(error, asyncpg.DataError):
        return "a value does not fit its column"
    return str(error).partition("\n")[0] or type(error).__name__


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except (asyncpg.UniqueViolationError, asyncpg.DeadlockDetectedError) as error:
        raise Conflict(_cause(error)) from None
    except FAILURES as error:
        raise StorageError(_cause(error)) from None


class _Connection:
    def __init__(self, connection: Any) -> None:
        self._raw = connection

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        return cast("Sequence[Row]", await self._raw.fetch(_numbered(sql), *values))

    async def execute(self, sql: str, *values: object) -> int:
        count = (await self._raw.execute(_numbered(sql), *values)).rpartition(" ")[2]
        return int(count) if count.isdigit() else 0

    async def execute_many(self, sql: str, rows: Sequence[Row]) -> None:
        await self._raw.executemany(_numbered(sql), rows)


async def _leave_as_it_is(_connection: object) -> None:
    """No query changes its session, so the pool's usual reset would be a wasted round trip."""


class PostgresDatabase:
    shared = True

    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]") -> None:
        self._pool = pool

    @classmethod
    async def open(cls, url: str) -> "PostgresDatabase":
        try:
            if url.count("@") != min(1, urlsplit(url).netloc.count("@")):
                raise ValueError  # part of the password would be taken for a host or a name
            pool = await asyncpg.create_pool(
                url,
                min_size=1,
                max_size=8,
                timeout=PATIENCE,
                command_timeout=PATIENCE,
                max_inactive_connection_lifetime=0,
                reset=_leave_as_it_is,
                server_settings=SESSION,
            )
        except (ValueError, IndexError, OverflowError):
            # Its own message can quote part of the password.
            raise UnusableDatabase(
                "The PostgreSQL address is malformed. Write it as "
                "postgresql://user:password@host:5432/name, with special characters %-encoded."
            ) from None
        except (
            asyncpg.InvalidAuthorizationSpecificationError,
            asyncpg.InvalidCatalogNameError,
        ) as error:
            raise UnusableDatabase(
                f"PostgreSQL refused the connection ({_cause(error)}). "
                "Check the user, password and database name in QUESTBOT_DATABASE."
            ) from None
        except FAILURES as error:
            raise UnusableDatabase(
                f"PostgreSQL could not be reached ({_cause(error)}). "
                "Check that it is running, and check QUESTBOT_DATABASE."
            ) from None
        database = cls(pool)
        try:
            await database._require_fitness()
        except BaseException:
            pool.terminate()
            raise
        return database

    async def _require_fitness(self) -> None:
        [(may_create, read_only, encoding)] = await self.fetch(
            "SELECT has_schema_privilege(current_schema(), 'CREATE'),"
            " current_setting('transaction_read_only'), current_setting('server_encoding')"
        )
        if not may_create:
            raise UnusableDatabase(
                "This PostgreSQL user may not create tables. Make it the database's owner."
            )
        if read_only == "on":
            raise UnusableDatabase("This PostgreSQL database is read-only. Name the primary.")
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise UnusableDatabase(
                f"This PostgreSQL database is in {encoding}, which cannot hold every member's "
                "name. Create one with: createdb --encoding=UTF8 --template=template0"
            )

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        with _translated():
            async with self._pool.acquire(timeout=PATIENCE) as connection:
                return await _Connection(connection).fetch(sql, *values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        with _translated():
            async with self._pool.acquire(timeout=PATIENCE) as connection, connection.transaction():
                yield _Connection(connection)

    async def exclude_others(self, tx: Transaction) -> None:
        await tx.execute("SELECT pg_advisory_xact_lock(?)", MIGRATION_LOCK)

    async def table_names(self, reader: Reader) -> set[str]:
        sql = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
        return {name for (name,) in await reader.fetch(sql)}

    async def scrub(self) -> None:
        """PostgreSQL reclaims deleted rows by itself."""

    async def close(self) -> None:
        try:
            await asyncio.wait_for(self._pool.close(), 5)
        except FAILURES:
            self._pool.terminate()
