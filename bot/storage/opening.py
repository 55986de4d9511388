"""From a QUESTBOT_DATABASE value to an open, up-to-date database."""

from pathlib import Path

from bot.storage.database import Database, UnusableDatabase
from bot.storage.migrate import migrate
from bot.storage.sqlite import SqliteDatabase


def is_postgres(target: str) -> bool:
    return target.startswith(("postgresql://", "postgres://"))


async def open_database(target: str) -> Database:
    database = await connect(target)
    try:
        await migrate(database)
    except BaseException:
        await database.close()
        raise
    return database


async def connect(target: str) -> Database:
    if not is_postgres(target):
        return await SqliteDatabase.open(Path(target))
    try:
        from bot.storage.postgres import PostgresDatabase
    except ModuleNotFoundError:
        raise UnusableDatabase(
            'PostgreSQL needs an extra package. In the checkout, run: pip install ".[postgres]"'
        ) from None
    return await PostgresDatabase.open(target)
