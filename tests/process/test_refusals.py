"""When the bot cannot run, it says why in a line or two and exits non-zero."""

import asyncio
import os
import signal

import pytest
from typer.testing import CliRunner

from bot.cli import app
from tests.harness.bridge.faults import Fault
from tests.harness.bridge.waiting import until
from tests.process.outside import sql, stopped


async def last_words(bridge, bot):
    assert await bot.exited() == 1
    assert "Traceback" not in bot.log
    assert bridge.token not in bot.log
    said = [line for line in bot.log.splitlines() if " INFO " not in line]
    assert 1 <= len(said) <= 2, bot.log
    return " ".join(said)


async def test_a_missing_token_is_asked_for_before_anything_is_touched(bridge, tmp_path):
    words = await last_words(bridge, bridge.spawn(tmp_path, DISCORD_TOKEN=""))
    assert "DISCORD_TOKEN" in words
    assert ".env" in words
    assert not bridge.requests
    assert not (tmp_path / "questbot.db").exists()


async def test_a_rejected_token_is_tried_once_and_never_repeated(bridge, tmp_path):
    bot = bridge.spawn(tmp_path, DISCORD_TOKEN="an.old.token", QUESTBOT_LOG_LEVEL="DEBUG")
    assert "Reset Token" in await last_words(bridge, bot)
    assert "an.old.token" not in bot.log
    assert [request.status for request in bridge.requests] == [401]


@pytest.mark.parametrize(
    ("code", "cause"), [(4011, "QUESTBOT_SHARD_COUNT"), (4013, "intents"), (4014, "intents")]
)
async def test_a_refused_login_names_its_cause(bridge, tmp_path, code, cause):
    bridge.gateway.refusing = code
    assert cause in await last_words(bridge, bridge.spawn(tmp_path))
    assert len(bridge.gateway.close_codes) == 1


async def test_a_token_that_is_reset_while_the_bot_runs_stops_it(bridge, tmp_path):
    bridge.add_guild()
    bot = await bridge.launch(tmp_path)
    await bridge.reset_token()
    assert "Reset Token" in await last_words(bridge, bot)
    assert bridge.gateway.logins == 1


async def test_a_bot_too_busy_to_hear_that_its_token_was_reset_stops_too(bridge, tmp_path):
    """aiohttp loses the close code if the other end has hung up before it can answer."""
    bridge.add_guild()
    bot = await bridge.launch(tmp_path, module="tests.process.stalling_bot")
    await until(lambda: stopped(bot.pid), "the bot to stall")
    [session] = bridge.gateway.connected
    socket = session.connection.transport.get_extra_info("socket")
    await bridge.reset_token()
    await until(lambda: socket.fileno() == -1, "the gateway to hang up")
    os.kill(bot.pid, signal.SIGCONT)
    assert "Reset Token" in await last_words(bridge, bot)
    assert (bridge.gateway.logins, bridge.gateway.resumes) == (1, 0)
    assert len(bridge.gateway.close_codes) == 2  # it tried to resume, once


async def test_a_refused_sync_is_not_blamed_on_the_network(bridge, tmp_path):
    bridge.faults.append(Fault("PUT", "*/commands", status=403, code=50001))
    words = await last_words(bridge, bridge.spawn(tmp_path))
    assert "50001" in words
    assert "network" not in words


async def test_another_applications_token_is_refused_until_the_move_is_made(bridge, tmp_path):
    guild = bridge.add_guild()
    ann, channel = bridge.add_member(guild, "Ann"), bridge.add_channel(guild)
    bot, file = await bridge.launch(tmp_path), tmp_path / "questbot.db"
    await bridge.slash(ann, channel, "roundtable start")
    await until(lambda: sql(file, "SELECT 1 FROM servers WHERE joined = 1"), "the server")
    await bot.kill()
    before, logins = sql(file, "SELECT * FROM games"), bridge.gateway.logins

    bridge.world.application_id = other = bridge.world.application_id + 1
    bridge.world.guilds.clear()
    assert f"questbot move-application {other}" in await last_words(bridge, bridge.spawn(tmp_path))
    assert bridge.gateway.logins == logins

    moving = ["move-application", str(other)]
    result = await asyncio.to_thread(
        CliRunner().invoke, app, moving, env={"QUESTBOT_DATABASE": str(file)}
    )
    assert result.exit_code == 0
    await bridge.launch(tmp_path)
    await asyncio.sleep(3)
    assert sql(file, "SELECT * FROM games") == before
    assert sql(file, "SELECT * FROM jobs") == []  # and no count towards a purge
