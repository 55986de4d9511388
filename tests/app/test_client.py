"""Closing the client."""

import asyncio

import pytest

from tests.harness.server import Server


@pytest.mark.parametrize("moment", ["before closing", "while winding down"])
async def test_a_listener_finishes_before_the_database_and_workers_close(tmp_path, moment):
    bot = await Server(str(tmp_path / "db")).new_bot()
    heard = []

    async def on_ready():
        await asyncio.sleep(0.1)
        heard.extend(await bot.services.database.fetch("SELECT COUNT(*) FROM games"))

    async def ready_soon():
        await asyncio.sleep(0.01)
        bot.dispatch("ready")

    async with bot:
        bot.add_listener(on_ready)
        if moment == "before closing":
            bot.dispatch("ready")
        else:
            bot.services.background.spawn(ready_soon())
        await bot.close()
    assert heard == [(0,)]
