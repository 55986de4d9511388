"""`questbot backup` and `questbot copy-database`."""

from contextlib import AsyncExitStack
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.operating import finish, settings_or_fail
from bot.cli.report import fail
from bot.storage import sqlite_file
from bot.storage.database import UnusableDatabase
from bot.storage.opening import is_postgres, open_database
from bot.storage.transfer import transfer


def backup(file: Annotated[Path, typer.Argument(help="Where to write the copy.")]) -> None:
    """Make a consistent copy of the SQLite database, even while the bot runs."""
    database = settings_or_fail().database
    if is_postgres(database):
        fail("This bot uses PostgreSQL. Back that up with: pg_dump --format=custom")
    try:
        sqlite_file.back_up(Path(database), file)
    except UnusableDatabase as error:
        fail(str(error))
    typer.echo(f"Wrote and checked {file}.")


def copy_database(file: Annotated[Path, typer.Argument(help="The SQLite file to copy.")]) -> None:
    """Copy a SQLite file into the empty PostgreSQL database of QUESTBOT_DATABASE, and check it."""
    target = settings_or_fail().database
    if not is_postgres(target):
        fail("Set QUESTBOT_DATABASE to the postgresql:// address to copy into, and try again.")
    finish(_copy(file, target))
    typer.echo("Every row was copied and checked.")


async def _copy(file: Path, url: str) -> None:
    if not sqlite_file.inspect(sqlite_file.locate(file)):
        raise UnusableDatabase(f"There is no database at {file}. Name the bot's SQLite file.")
    async with AsyncExitStack() as stack:
        source = await open_database(str(file))
        stack.push_async_callback(source.close)
        target = await open_database(url)
        stack.push_async_callback(target.close)
        await transfer(source, target, lambda table, rows: typer.echo(f"{table}: {rows} rows"))
