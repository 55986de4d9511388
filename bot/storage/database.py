"""The interface that both databases offer. Queries mark their parameters with `?`."""

import secrets
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol

Row = Sequence[Any]


class StorageError(Exception):
    """The database could not be reached, or could not take a write."""


class Conflict(StorageError):
    """Someone else wrote the same thing first."""


class UnusableDatabase(Exception):
    """A database that must not be opened. The message tells the operator what to do."""


class Reader(Protocol):
    async def fetch(self, sql: str, *values: object) -> Sequence[Row]: ...


class Transaction(Reader, Protocol):
    async def execute(self, sql: str, *values: object) -> int:
        """Run a statement and return the number of rows that it changed."""

    async def send(self, sql: str, *values: object) -> None:
        """Run a statement, perhaps only with the next one or the commit, which raises its error."""

    async def execute_many(self, sql: str, rows: Sequence[Row]) -> None: ...


class Database(Reader, Protocol):
    shared: bool  # whether other processes may be writing too

    def transaction(self) -> AbstractAsyncContextManager[Transaction]:
        """Commits durably on a clean exit, and rolls back on any other."""

    async def exclude_others(self, tx: Transaction) -> None:
        """Make other processes that call this wait until the transaction ends."""

    async def table_names(self, reader: Reader) -> set[str]: ...

    async def column_names(self, table: str) -> list[str]: ...

    async def scrub(self) -> None:
        """Clear deleted rows out of any side files, now or as soon as the database lets us."""

    async def close(self) -> None: ...


def marks(count: int) -> str:
    return ", ".join("?" * count)


def new_id() -> int:
    """Random, so that processes need not agree on it. JavaScript reads 53 bits exactly."""
    return secrets.randbits(53)
