"""Numbered SQL migrations, applied together in one transaction."""

import re
from collections.abc import Set
from importlib import resources

from bot.storage import conversions
from bot.storage.database import Database, Reader, StorageError, UnusableDatabase
from bot.storage.tables import TABLES

# Many programs have a table called migrations, so that alone does not make a database ours.
SIGNATURE = {"migrations", "server_decks"}
VERSION = "SELECT COALESCE(MAX(number), 0) FROM migrations"


def migrations() -> list[str]:
    """The scripts in order: number 1 comes first."""
    files = resources.files("bot.storage").joinpath("migrations").iterdir()
    scripts = sorted((file for file in files if file.name.endswith(".sql")), key=lambda f: f.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def has_schema(tables: Set[str]) -> bool:
    """False for an empty database. Another program's is refused."""
    if tables and not tables >= SIGNATURE:
        raise UnusableDatabase(
            "This database belongs to some other program, so it was left untouched. "
            "Point QUESTBOT_DATABASE at a new or a questbot database."
        )
    return bool(tables)


def check_version(tables: Set[str], version: int) -> None:
    latest = len(migrations())
    if version > latest:
        raise UnusableDatabase(
            f"This database is from a newer questbot (schema {version}; this release knows "
            f"{latest}), so it was left untouched. Upgrade questbot or restore a backup."
        )
    missing = [table for table in TABLES if table not in tables and version == latest]
    if missing or not version:
        raise UnusableDatabase(
            f"This database is damaged (it has lost its {', '.join(missing) or 'migrations'}), "
            "and was left untouched. Restore a backup."
        )


async def schema_version(database: Database, reader: Reader) -> int:
    """The last migration applied, if this release can use the database at all."""
    tables = await database.table_names(reader)
    if not has_schema(tables):
        return 0
    [(version,)] = await reader.fetch(VERSION)
    check_version(tables, version)
    return int(version)


async def migrate(database: Database) -> None:
    try:
        async with database.transaction() as tx:
            await database.exclude_others(tx)
            version = await schema_version(database, tx)
            if not version:
                await tx.execute("CREATE TABLE migrations (number INTEGER PRIMARY KEY)")
            for number, script in enumerate(migrations()[version:], version + 1):
                # One by one, because SQLite's way of running a script commits first.
                for statement in re.split(r";\s*$", script, flags=re.MULTILINE):
                    if step := re.search(r"^CALL (\w+)$", statement, re.MULTILINE):
                        await getattr(conversions, step[1])(tx)
                    elif statement.strip():
                        await tx.execute(statement)
                await tx.execute("INSERT INTO migrations (number) VALUES (?)", number)
    except StorageError as error:
        raise UnusableDatabase(
            f"The database could not be set up or upgraded ({error}). Its data is as it was. "
            "Mend the cause, or go back to the release that last used it."
        ) from error
