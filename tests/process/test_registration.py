"""Discord's list of commands is compared with the bot's at each start, and mended."""

from bot.demo.simulation.application import ENTRY_POINT
from tests.harness.bridge.faults import Fault
from tests.harness.bridge.waiting import until

LAUNCH = {"id": "7", "name": "launch", "type": ENTRY_POINT, "description": "Play", "handler": 2}


async def test_commands_that_were_changed_behind_the_bots_back_are_mended(bridge, tmp_path):
    await (await bridge.launch(tmp_path)).kill()
    listed = bridge.world.commands[None]
    names = set(listed)
    del listed["help", 1]
    listed["questathon", 1]["options"][0]["options"].pop()
    listed["ping", 1] = {"id": "9", "name": "ping", "type": 1, "description": "Another bot's"}
    bridge.rest.application.entry_points = [LAUNCH]

    bot = await bridge.launch(tmp_path)
    assert "missing: /help; different: /questathon; not ours: /ping" in bot.log
    assert set(bridge.world.commands[None]) == names
    [kept] = bridge.rest.application.entry_points
    assert kept.items() >= LAUNCH.items()
    await bot.kill()

    # The database has no say, so a new one costs none of Discord's ration.
    await bridge.launch(tmp_path, QUESTBOT_DATABASE="new.db")
    assert [request.status for request in bridge.requests if request.method == "PUT"] == [200, 200]


async def test_only_the_kinds_of_install_that_are_switched_on_are_registered(bridge, tmp_path):
    def where(name):
        command = bridge.world.commands[None][name, 1]
        return command["integration_types"], command["contexts"]

    installs = bridge.rest.application.settings["integration_types_config"]
    on_accounts = installs.pop("1")
    await (await bridge.launch(tmp_path)).kill()
    assert (where("questathon"), where("setup")) == (([0], [0, 1]), ([0], [0]))

    installs["1"] = on_accounts
    await bridge.launch(tmp_path)
    assert (where("questathon"), where("setup")) == (([0, 1], [0, 1, 2]), ([0], [0]))


async def test_the_bot_plays_while_it_waits_out_a_long_rate_limit(bridge, tmp_path):
    guild = bridge.add_guild()
    ann, channel = bridge.add_member(guild, "Ann"), bridge.add_channel(guild)
    await (await bridge.launch(tmp_path)).kill()
    del bridge.world.commands[None]["help", 1]
    bridge.faults.append(Fault("PUT", "*/commands", 429, retry_after=31))

    bot = await bridge.launch(tmp_path)
    assert (await bridge.slash(ann, channel, "questathon start")).message.buttons
    assert ("help", 1) not in bridge.world.commands[None]
    await until(lambda: ("help", 1) in bridge.world.commands[None], "the commands")
    assert "Traceback" not in bot.log
