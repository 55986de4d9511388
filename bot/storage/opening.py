"""From a QUESTBOT_DATABASE value to an open, up-to-date database."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.storage import sqlite_file
from bot.storage.backups import Backups
from bot.storage.database import Database, UnusableDatabase
from bot.storage.migrate import migrate, migrations, schema_version
from bot.storage.sqlite import SqliteDatabase


def is_postgres(target: str) -> bool:
    return target.startswith(("postgresql://", "postgres://"))


async def open_database(target: str, backups: Backups | None = None) -> Database:
    if backups:
        backups.refuse_a_fresh_start()
    database = await connect(target)
    try:
        if backups and 0 < await schema_version(database, database) < len(migrations()):
            await asyncio.to_thread(backups.before_upgrade)
        await migrate(database)
    except BaseException:
        await database.close()
        raise
    return database


@asynccontextmanager
async def beside_the_bot(target: str) -> AsyncIterator[Database]:
    """For the operator's commands, whether or not the bot runs. It creates and upgrades nothing."""
    missing = UnusableDatabase(
        "There is no database yet. Run this in the bot's folder, with the bot's settings, "
        "once the bot has started."
    )
    if not is_postgres(target) and not sqlite_file.size(sqlite_file.locate(Path(target))):
        raise missing
    database = await connect(target, as_guest=True)
    try:
        if not (version := await schema_version(database, database)):
            raise missing
        if version < len(migrations()):
            raise UnusableDatabase(
                "The database is from an earlier release. Start this release of the bot, "
                "which upgrades it, and try again."
            )
        yield database
    finally:
        await database.close()


async def connect(target: str, *, as_guest: bool = False) -> Database:
    if not is_postgres(target):
        return await SqliteDatabase.open(Path(target), as_guest=as_guest)
    try:
        from bot.storage.postgres import PostgresDatabase
    except ModuleNotFoundError:
        raise UnusableDatabase(
            'PostgreSQL needs an extra package. In the checkout, run: pip install ".[postgres]"'
        ) from None
    return await PostgresDatabase.open(target)
