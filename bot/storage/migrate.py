"""Numbered SQL migrations, applied together in one transaction."""

import re
from collections.abc import Collection
from importlib import resources

from bot.storage.database import Database, Reader, StorageError, UnusableDatabase


def migrations() -> list[str]:
    """The scripts in order: number 1 comes first."""
    files = resources.files("bot.storage").joinpath("migrations").iterdir()
    scripts = sorted((file for file in files if file.name.endswith(".sql")), key=lambda f: f.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def check_version(tables: Collection[str], version: int) -> None:
    if tables and "migrations" not in tables:
        raise UnusableDatabase(
            "This database belongs to some other program, so it was left untouched. "
            "Point QUESTBOT_DATABASE at a new or a questbot database."
        )
    if version > len(migrations()):
        raise UnusableDatabase(
            f"This database is from a newer questbot (schema {version}; this release knows "
            f"{len(migrations())}), so it was left untouched. Upgrade questbot or restore a backup."
        )


async def schema_version(database: Database, reader: Reader) -> int:
    """The last migration applied, if this release can use the database at all."""
    tables = await database.table_names(reader)
    version = 0
    if "migrations" in tables:
        [(version,)] = await reader.fetch("SELECT COALESCE(MAX(number), 0) FROM migrations")
    check_version(tables, version)
    return version


async def migrate(database: Database) -> None:
    try:
        async with database.transaction() as tx:
            await database.exclude_others(tx)
            version = await schema_version(database, tx)
            await tx.execute("CREATE TABLE IF NOT EXISTS migrations (number INTEGER PRIMARY KEY)")
            for number, script in enumerate(migrations()[version:], version + 1):
                # One by one, because SQLite's way of running a script commits first.
                for statement in re.split(r";\s*$", script, flags=re.MULTILINE):
                    if statement.strip():
                        await tx.execute(statement)
                await tx.execute("INSERT INTO migrations (number) VALUES (?)", number)
    except StorageError as error:
        raise UnusableDatabase(
            f"The database could not be upgraded ({error}). Its data is as it was. "
            "Mend the cause, or go back to the release that last used it."
        ) from error
