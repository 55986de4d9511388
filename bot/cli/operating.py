"""What the operator's commands share."""

import asyncio
from collections.abc import Coroutine
from typing import TypeVar

from bot.app.settings import Settings, SettingsError, load_settings
from bot.cli.report import fail
from bot.storage.database import StorageError, UnusableDatabase

T = TypeVar("T")

NO_TOKEN = (
    "DISCORD_TOKEN is not set. Copy .env.example to .env and paste in your bot's token "
    "(docs/setup.md shows where to get one). To play without one, run: questbot demo"
)


def settings_or_fail() -> Settings:
    try:
        return load_settings()
    except SettingsError as error:
        fail(str(error))


def finish(work: Coroutine[object, object, T]) -> T:
    try:
        return asyncio.run(work)
    except UnusableDatabase as error:
        fail(str(error))
    except StorageError as error:
        fail(f"The database failed ({error}). Run: questbot doctor")
