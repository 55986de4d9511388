"""`questbot backup`, `copy-database` and `move-application`."""

import time
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.operating import finish, settings_or_fail
from bot.cli.report import fail
from bot.storage import application, sqlite_file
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


def move_application(
    application_id: Annotated[
        int, typer.Argument(min=1, max=2**63 - 1, help="The new application's id.")
    ],
) -> None:
    """Hand the database over to another Discord application. Stop the bot first."""
    finish(_move(settings_or_fail().database, application_id))
    typer.echo(
        f"The database now belongs to application {application_id}. Each server's games and "
        "events wait until it invites the new bot."
    )


async def _move(target: str, application_id: int) -> None:
    if not is_postgres(target) and not sqlite_file.inspect(sqlite_file.locate(Path(target))):
        raise UnusableDatabase(f"There is no database at {target}. Check QUESTBOT_DATABASE.")
    database = await open_database(target)
    try:
        await application.move(database, application_id, time.time())
    finally:
        await database.close()


async def _copy(file: Path, url: str) -> None:
    if not sqlite_file.inspect(sqlite_file.locate(file)):
        raise UnusableDatabase(f"There is no database at {file}. Name the bot's SQLite file.")
    async with AsyncExitStack() as stack:
        source = await open_database(str(file))
        stack.push_async_callback(source.close)
        target = await open_database(url)
        stack.push_async_callback(target.close)
        await transfer(source, target, lambda table, rows: typer.echo(f"{table}: {rows} rows"))
