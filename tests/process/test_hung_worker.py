import random

from tests.harness.bridge.players import Crowd
from tests.harness.bridge.waiting import until
from tests.process.outside import sql


async def test_a_table_plays_on_when_its_computers_worker_hangs(bridge, tmp_path):
    def computers_moves():
        query = "SELECT COUNT(*) FROM moves WHERE seat NOT IN (SELECT seat FROM seats)"
        return sql(tmp_path / "questbot.db", query)[0][0]

    crowd = Crowd(bridge, random.Random(1))
    crowd.add("roundtable", computers=1, level="squire")
    bot = await bridge.launch(tmp_path, module="tests.process.hanging_bot")
    async with crowd.playing():
        await until(lambda: computers_moves() >= 3, "the computer to play on")
    assert bot.log.count("A worker for moves hung") == 1
    assert bot.log.count("moves at random") == 1
    assert await bot.stop() == 0
