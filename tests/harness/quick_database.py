"""Opening a test's database without migrating it from nothing, or waiting for the disk."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.storage import sqlite
from bot.storage.opening import is_postgres, open_database

# Only a power cut could tell the difference. The tests of real processes keep the bot's setting.
PRAGMAS = (*sqlite.PRAGMAS, "synchronous=OFF")


@cache
def _new_file():
    async def migrate(file):
        await (await open_database(str(file))).close()

    with TemporaryDirectory() as folder, ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, migrate(file := Path(folder, "new.db"))).result()
        return file.read_bytes()


def _create(file):
    if not file.exists():
        file.write_bytes(_new_file())


async def open_quickly(target):
    if not is_postgres(target):
        _create(Path(target))
    with patch.object(sqlite, "PRAGMAS", PRAGMAS):
        return await open_database(target)
