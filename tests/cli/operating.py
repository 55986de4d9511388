"""Running the operator's commands in a folder of their own."""

import asyncio

import pytest
from typer.testing import CliRunner

from bot.app.settings import VARIABLES
from bot.cli import app
from tests.harness.databases import contents, opened
from tests.storage.hosted import fill


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in VARIABLES.values():
        monkeypatch.delenv(variable, raising=False)
    return tmp_path


def questbot(*arguments, **variables):
    return CliRunner().invoke(app, list(map(str, arguments)), env=variables, catch_exceptions=False)


def using(target, work):
    async def run():
        async with opened(target) as database:
            return await work(database)

    return asyncio.run(run())


def filled(target="questbot.db"):
    using(target, fill)
    return using(target, contents)
