"""A fresh database for each test, of either kind."""

import asyncio
import os
import secrets
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager

import asyncpg
import pytest

from bot.storage.opening import open_database
from bot.storage.tables import TABLES
from tools.cluster import VARIABLE

SERVER = os.environ.get(VARIABLE)
needs_postgres = pytest.mark.skipif(not SERVER, reason=f"{VARIABLE} is not set")


def administer(url, script):
    """Run SQL on a connection of its own, whether or not an event loop is running."""

    async def run():
        connection = await asyncpg.connect(url)
        try:
            await connection.execute(script)
        finally:
            await connection.close()

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, run()).result()


@contextmanager
def fresh_postgres():
    """The URL of an empty schema."""
    if not SERVER:
        pytest.skip(f"{VARIABLE} is not set")
    schema = f"test_{secrets.token_hex(8)}"
    administer(SERVER, f"CREATE SCHEMA {schema}")
    try:
        yield f"{SERVER}{'&' if '?' in SERVER else '?'}search_path={schema}"
    finally:
        administer(SERVER, f"DROP SCHEMA {schema} CASCADE")


@contextmanager
def dead_address():
    """A loopback port that is ours, where nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


@asynccontextmanager
async def opened(target):
    database = await open_database(str(target))
    try:
        yield database
    finally:
        await database.close()


async def rows(reader, sql, *values):
    return [tuple(row) for row in await reader.fetch(sql, *values)]


async def contents(reader):
    return {table: set(await rows(reader, f"SELECT * FROM {table}")) for table in TABLES}
