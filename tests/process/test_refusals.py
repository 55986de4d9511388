"""When the bot cannot run, it says why in a line or two and exits non-zero."""

import pytest

from tests.harness.bridge.faults import Fault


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
    await bridge.gateway.close(4004)
    assert "Reset Token" in await last_words(bridge, bot)
    assert bridge.gateway.logins == 1


async def test_a_refused_sync_is_not_blamed_on_the_network(bridge, tmp_path):
    bridge.faults.append(Fault("PUT", "*/commands", status=403, code=50001))
    words = await last_words(bridge, bridge.spawn(tmp_path))
    assert "50001" in words
    assert "network" not in words
