"""`questbot backup`, `restore`, `copy-database` and `move-application`."""

import time
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Annotated

import typer

from bot.app.backups import backups_of
from bot.app.settings import Settings
from bot.cli.operating import LARGEST_ID, Yes, ask_first, finish, settings_or_fail
from bot.cli.report import fail
from bot.storage import application, sqlite_file
from bot.storage.database import UnusableDatabase
from bot.storage.opening import is_postgres, open_database
from bot.storage.restore import restore as put_back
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


def restore(
    file: Annotated[Path, typer.Argument(help="The backup. `questbot status` names the newest.")],
    yes: Yes = False,
) -> None:
    """Put a backup in the SQLite database's place, and keep the present one. Stop the bot first."""
    settings = settings_or_fail()
    if is_postgres(settings.database):
        fail("This bot uses PostgreSQL. docs/backups.md shows how to restore that with pg_restore.")
    question = (
        f"{file} is sound. Put it in the place of {settings.database}? "
        "Whatever was played since that backup will be undone."
    )
    try:
        if not file.exists():
            backups = backups_of(settings)
            kept = "".join(f"\n  {each.file}" for each in backups.listed()) if backups else ""
            fail(f"There is no file {file}.{kept and ' The automatic backups are:'}{kept}")
        aside = put_back(file, Path(settings.database), lambda: ask_first(question, yes))
    except (UnusableDatabase, OSError) as error:
        fail(str(error))
    typer.echo(f"Restored {file}. Start the bot, and it will redraw the boards of open games.")
    if aside:
        typer.echo(f"The database that it replaced is in {aside}. Delete that when you are sure.")
    typer.echo(
        "Blocks and erasures since the backup are undone too, so repeat any that you know of."
    )


def copy_database(file: Annotated[Path, typer.Argument(help="The SQLite file to copy.")]) -> None:
    """Copy a SQLite file into the empty PostgreSQL database of QUESTBOT_DATABASE, and check it."""
    settings = settings_or_fail()
    if not is_postgres(settings.database):
        fail("Set QUESTBOT_DATABASE to the postgresql:// address to copy into, and try again.")
    finish(_copy(file, settings))
    typer.echo("Every row was copied and checked.")


def move_application(
    application_id: Annotated[
        int, typer.Argument(min=1, max=LARGEST_ID, help="The new application's id.")
    ],
) -> None:
    """Hand the database over to another Discord application. Stop the bot first."""
    finish(_move(settings_or_fail(), application_id))
    typer.echo(
        f"The database now belongs to application {application_id}. Each server's games and "
        "events wait until it invites the new bot."
    )


async def _move(settings: Settings, application_id: int) -> None:
    target = settings.database
    if not is_postgres(target) and not sqlite_file.inspect(sqlite_file.locate(Path(target))):
        raise UnusableDatabase(f"There is no database at {target}. Check QUESTBOT_DATABASE.")
    database = await open_database(target, backups_of(settings))
    try:
        await application.move(database, application_id, time.time())
    finally:
        await database.close()


async def _copy(file: Path, settings: Settings) -> None:
    if not sqlite_file.inspect(sqlite_file.locate(file)):
        raise UnusableDatabase(f"There is no database at {file}. Name the bot's SQLite file.")
    async with AsyncExitStack() as stack:
        backups = backups_of(settings.model_copy(update={"database": str(file)}))
        source = await open_database(str(file), backups)
        stack.push_async_callback(source.close)
        target = await open_database(settings.database)
        stack.push_async_callback(target.close)
        await transfer(source, target, lambda table, rows: typer.echo(f"{table}: {rows} rows"))
