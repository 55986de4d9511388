"""What only a real connection shows: READY, silence, and refusals that come as a 429."""

import asyncio
import json

import pytest

from tests.harness.bridge.faults import Fault
from tests.harness.bridge.waiting import until
from tests.process.outside import sql


class Table:
    def __init__(self, bridge, folder):
        self.bridge, self.file = bridge, folder / "questbot.db"
        self.guild = bridge.add_guild()
        self.channel = bridge.add_channel(self.guild)
        self.ann, self.ben = (bridge.add_member(self.guild, name) for name in ("Ann", "Ben"))

    async def open(self):
        self.lobby = (await self.bridge.slash(self.ann, self.channel, "roundtable start")).message
        await self.bridge.press(self.ben, self.lobby, "Join")

    async def start(self):
        await self.bridge.press(self.ann, self.lobby, "Start")

    def stored(self, column):
        return sql(self.file, f"SELECT {column} FROM games")[0][0]

    def misses(self):
        return sum(seat["misses"] for seat in json.loads(self.stored("sitting"))["seats"])

    def deadline(self):
        seats = json.loads(self.stored("sitting"))["seats"]
        return max(seat["clock"]["deadline"] for seat in seats if seat["clock"])


@pytest.fixture
def table(bridge, tmp_path):
    return Table(bridge, tmp_path)


async def test_nobody_times_out_in_a_silence_or_an_unavailable_server(bridge, table, tmp_path):
    await bridge.launch(tmp_path, module="tests.process.hasty_bot")
    await table.open()
    await table.start()
    [session] = bridge.gateway.connected
    session.connection.audible.clear()
    first = table.deadline()
    await asyncio.sleep(4)
    assert table.misses() == 0

    bridge.gateway.unavailable.add(table.guild.id)
    await bridge.gateway.drop(resumable=False)
    await until(lambda: table.deadline() > first, "a new clock")
    second = table.deadline()
    await until(lambda: table.deadline() > second + 3 or table.misses(), "two more clocks")
    assert table.misses() == 0

    bridge.gateway.unavailable.clear()
    await bridge.gateway.drop(resumable=False)
    await until(lambda: table.misses() or table.stored("status") == "paused", "a fair timeout")


async def test_a_rationed_edit_is_tried_again_and_a_removal_is_seen_at_ready(
    bridge, table, tmp_path
):
    await bridge.launch(tmp_path)
    await table.open()
    rationed = Fault("PATCH", status=429, code=30046, retry_after=20, times=1)
    bridge.faults.append(rationed)
    lobby = bridge.board(table.channel).id
    await bridge.slash(bridge.add_member(table.guild, "Cat"), table.channel, "roundtable join")
    await until(lambda: "Cat" in bridge.board(table.channel).text, "the lobby, edited at last")
    assert (rationed.struck, bridge.board(table.channel).id) == (1, lobby)

    await until(lambda: sql(table.file, "SELECT 1 FROM servers WHERE joined = 1"), "the arrival")
    await bridge.gateway.drop(resumable=False)
    del bridge.world.guilds[table.guild.id]
    await until(lambda: sql(table.file, "SELECT left_at FROM servers")[0][0], "the departure")
    assert table.stored("status") == "lobby"  # it goes on if the bot is added back
