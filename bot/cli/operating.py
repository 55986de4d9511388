"""What the operator's commands share."""

import asyncio
import sys
from collections.abc import Coroutine
from typing import Annotated, TypeVar

import typer

from bot.app.settings import Settings, SettingsError, load_settings
from bot.cli.report import fail
from bot.storage.database import StorageError, UnusableDatabase

T = TypeVar("T")
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]
LARGEST_ID = 2**63 - 1

NO_TOKEN = (
    "DISCORD_TOKEN is not set. Copy .env.example to .env and paste in your bot's token "
    "(docs/setup.md shows where to get one). To play without one, run: questbot demo"
)


def settings_or_fail() -> Settings:
    try:
        return load_settings()
    except SettingsError as error:
        fail(str(error))


def ask_first(question: str, yes: bool) -> None:
    try:
        agreed = yes or typer.confirm(question)
    except typer.Abort:  # Ctrl+C, or a script with nobody to answer
        fail("\nNothing was changed. To go ahead without being asked, add --yes.")
    if not agreed:
        fail("Nothing was changed.")


if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop


def finish(work: Coroutine[object, object, T]) -> T:
    try:
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            return runner.run(work)
    except UnusableDatabase as error:
        fail(str(error))
    except StorageError as error:
        fail(f"The database failed ({error}). Run: questbot doctor")
