"""`questbot doctor`."""

import asyncio
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from bot.app.settings import Settings, SettingsError, load_settings
from bot.cli.finding import Finding
from bot.cli.operating import NO_TOKEN
from bot.decks import folder
from bot.games.catalog import RULEBOOKS, shipped_decks
from bot.storage import sqlite_file
from bot.storage.database import StorageError, UnusableDatabase
from bot.storage.migrate import migrations, schema_version
from bot.storage.opening import connect, is_postgres


def doctor(
    online: Annotated[
        bool,
        typer.Option(
            "--online", help="Also ask Discord about the token, install settings and commands."
        ),
    ] = False,
) -> None:
    """Check the settings, decks and database, and change nothing."""
    try:
        settings = load_settings()
    except SettingsError as error:
        findings = [Finding(False, line) for line in str(error).splitlines()]
    else:
        findings = [*_token(settings, online), *_decks(settings), _database(settings.database)]
    for sound, words in findings:
        typer.echo(f"{'ok' if sound else 'PROBLEM'}: {words}")
    if not all(finding.sound for finding in findings):
        raise typer.Exit(1)


def _token(settings: Settings, online: bool) -> Iterator[Finding]:
    token = settings.token.get_secret_value() if settings.token else ""
    if not token:
        yield Finding(False, NO_TOKEN)
    elif not re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]+", token):
        yield Finding(
            False,
            "DISCORD_TOKEN is not three parts joined by dots, so it may be the client secret or "
            "the public key. Copy the token from the Bot page of Discord's Developer Portal.",
        )
    elif online:
        from bot.cli.doctor_online import examine  # discord.py is slow to import

        yield from asyncio.run(examine(token))
    else:
        yield Finding(True, "DISCORD_TOKEN has the form of a token. --online asks Discord.")


def _decks(settings: Settings) -> Iterator[Finding]:
    decks, problems = folder.read_folder(settings.decks)
    shipped = [deck for game in RULEBOOKS for deck in shipped_decks(game)]
    yield Finding(True, f"Decks: {', '.join(deck.name for deck in (*shipped, *decks))}.")
    yield from (Finding(False, problem) for problem in problems)


def _database(target: str) -> Finding:
    try:
        version = asyncio.run(_postgres(target)) if is_postgres(target) else _sqlite(Path(target))
    except UnusableDatabase as error:
        return Finding(False, str(error))
    except StorageError as error:
        return Finding(False, f"The database cannot be read ({error}). Check its user's rights.")
    if version == 0:
        return Finding(True, "The database will be created when the bot first runs.")
    behind = " It will be upgraded when the bot next starts." if version < len(migrations()) else ""
    return Finding(True, f"The database is sound, at schema {version}.{behind}")


def _sqlite(path: Path) -> int:
    path = sqlite_file.locate(path)
    for needed in (path.parent, path):
        if needed.exists() and not os.access(needed, os.W_OK):
            raise UnusableDatabase(f"{needed} cannot be written to. Give this user that right.")
    return sqlite_file.inspect(path)


async def _postgres(url: str) -> int:
    database = await connect(url)
    try:
        return await schema_version(database, database)
    finally:
        await database.close()
