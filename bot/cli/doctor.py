"""`questbot doctor`."""

import asyncio
import base64
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from bot.app.backups import backups_of
from bot.app.settings import Settings, SettingsError, load_settings
from bot.cli.finding import Finding
from bot.cli.operating import LARGEST_ID, NO_TOKEN
from bot.cli.report import fail
from bot.decks import folder
from bot.games.catalog import RULEBOOKS, shipped_decks
from bot.storage import application, sqlite_file
from bot.storage.database import StorageError, UnusableDatabase
from bot.storage.migrate import migrations, schema_version
from bot.storage.opening import connect, is_postgres

# The first id of 2017. A bot made before then may not share its application's id.
SHARED_IDS_SINCE = 264905529753600000


def doctor(
    online: Annotated[
        bool,
        typer.Option(
            "--online", help="Also ask Discord about the token, install settings and commands."
        ),
    ] = False,
    channel: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=LARGEST_ID,
            metavar="ID",
            help="With --online, try a board and a thread in this channel, then tidy up.",
        ),
    ] = None,
) -> None:
    """Check the settings, decks and database, and change none of them."""
    if channel and not online:
        fail("--channel posts in Discord, so it needs --online as well.")
    try:
        settings = load_settings()
    except SettingsError as error:
        findings = [Finding(False, line) for line in str(error).splitlines()]
    else:
        database, owner = _database(settings.database)
        findings = [*_token(settings, owner, online, channel), *_decks(settings), database]
        findings += _backups(settings) if database.sound else []
    for sound, words in findings:
        typer.echo(f"{'ok' if sound else 'PROBLEM'}: {words}")
    if not all(finding.sound for finding in findings):
        raise typer.Exit(1)


def _token(
    settings: Settings, owner: int | None, online: bool, channel: int | None
) -> Iterator[Finding]:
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

        yield from asyncio.run(examine(token, owner, channel))
    elif owner and (claimed := _application_of(token)) not in (None, owner):
        yield Finding(False, application.mismatch(owner, claimed or 0))
    else:
        yield Finding(True, "DISCORD_TOKEN has the form of a token. --online asks Discord.")


def _application_of(token: str) -> int | None:
    """A token begins with its bot's id, in base 64."""
    with suppress(ValueError):
        bot_id = int(base64.urlsafe_b64decode(token.partition(".")[0] + "=="))
        return bot_id if SHARED_IDS_SINCE <= bot_id <= LARGEST_ID else None
    return None


def _decks(settings: Settings) -> Iterator[Finding]:
    decks, problems = folder.read_folder(settings.decks)
    shipped = [deck for game in RULEBOOKS for deck in shipped_decks(game)]
    yield Finding(True, f"Decks: {', '.join(deck.name for deck in (*shipped, *decks))}.")
    yield from (Finding(False, problem) for problem in problems)


def _database(target: str) -> tuple[Finding, int | None]:
    """Also gives the application that it belongs to."""
    try:
        exists = is_postgres(target) or _sqlite(Path(target))
        version, owner = asyncio.run(_read(target)) if exists else (0, None)
    except UnusableDatabase as error:
        return Finding(False, str(error)), None
    except StorageError as error:
        words = f"The database cannot be read ({error}). Check its user's rights."
        return Finding(False, words), None
    if version == 0:
        return Finding(True, "The database will be created when the bot first runs."), None
    behind = " It will be upgraded when the bot next starts." if version < len(migrations()) else ""
    return Finding(True, f"The database is sound, at schema {version}.{behind}"), owner


def _backups(settings: Settings) -> Iterator[Finding]:
    if not (backups := backups_of(settings)):
        yield Finding(True, "The bot makes no backups, so make your own: see docs/backups.md.")
        return
    try:
        backups.refuse_a_fresh_start()
        backups.check_folder()
    except UnusableDatabase as error:
        yield Finding(False, str(error))
    else:
        yield Finding(True, f"The bot keeps a week of daily backups in {backups.folder}.")


def _sqlite(path: Path) -> int:
    path = sqlite_file.locate(path)
    for needed in (path.parent, path):
        if needed.exists() and not os.access(needed, os.W_OK):
            raise UnusableDatabase(f"{needed} cannot be written to. Give this user that right.")
    return sqlite_file.inspect(path)


async def _read(target: str) -> tuple[int, int | None]:
    database = await connect(target, as_guest=True)
    try:
        version = await schema_version(database, database)
        return version, await application.owner(database) if version else None
    finally:
        await database.close()
