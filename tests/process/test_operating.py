"""Watching a running bot, and giving it orders."""

import asyncio
import random
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from functools import partial
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.storage.opening import beside_the_bot
from tests.harness.bridge.faults import Fault
from tests.harness.bridge.players import Crowd
from tests.harness.bridge.waiting import PATIENCE, until
from tests.harness.databases import contents
from tests.process.outside import questbot, sql

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="systemd's socket")

WATCHFUL = "tests.process.watchful_bot"


class Monitor:
    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.address = f"127.0.0.1:{free.getsockname()[1]}"

    async def get(self, path):
        def fetch():
            try:
                with build_opener(ProxyHandler({})).open(f"http://{self.address}{path}") as answer:
                    return answer.status, answer.read().decode()
            except HTTPError as error:
                return error.code, error.read().decode()

        return await asyncio.to_thread(fetch)

    async def until(self, status, words=""):
        async with asyncio.timeout(PATIENCE):
            while not ((now := await self.get("/healthz"))[0] == status and words in now[1]):  # noqa: ASYNC110
                await asyncio.sleep(0.1)


def received(listener):
    heard = set()
    with suppress(BlockingIOError):
        while True:
            heard.add(listener.recv(99).decode())
    return heard


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    return request.getfixturevalue("postgres") if request.param == "postgres" else "questbot.db"


async def test_health_follows_the_gateway_the_database_and_the_scheduler(bridge, tmp_path):
    monitor, file = Monitor(), tmp_path / "questbot.db"
    errors = bridge.add_channel(guild := bridge.add_guild())
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(name := f"\0questbot-test-{bridge.port}")
        systemd.setblocking(False)
        bot = await bridge.launch(
            tmp_path,
            module=WATCHFUL,
            QUESTBOT_MONITOR=monitor.address,
            QUESTBOT_ERROR_CHANNEL=errors.id,
            NOTIFY_SOCKET=f"@{name[1:]}",
        )
        assert "READY=1" in received(systemd)
        await monitor.until(200)
        await until(lambda: "WATCHDOG=1" in received(systemd), "the watchdog to be fed")

        with closing(sqlite3.connect(file, timeout=60)) as other:
            other.execute("BEGIN IMMEDIATE")
            await monitor.until(503, "takes no writes")
        await monitor.until(200)

        (tmp_path / "stall").touch()
        sql(file, "INSERT INTO jobs VALUES (?, 'erase', 1, ?, 0)", guild.id, time.time() + 600)
        await asyncio.sleep(1)
        await monitor.until(200)
        sql(file, "UPDATE jobs SET due_at = ? WHERE key = 1", time.time() - 61)
        await monitor.until(503, "have not been started: 1")
        received(systemd)
        assert (await questbot(tmp_path, "health"))[0] == 1
        assert received(systemd) == set()
        sql(file, "DELETE FROM jobs WHERE key = 1")
        await monitor.until(200)

        bridge.gateway.refusing = 4000  # or it could be back between two checks
        await bridge.gateway.drop()
        await monitor.until(503, "not heard on shard 0")
        bridge.gateway.refusing = None
        await monitor.until(200)
        await until(lambda: len(bridge.public(errors)) >= 3, "a report of each")
        assert await bot.stop() == 0
    kinds = [each.text.split()[2] for each in bridge.public(errors)]
    assert sorted(kinds) == ["database", "gateway", "scheduler"]
    assert await questbot(tmp_path, "health") == (1, "Bot: not running.\n")


async def test_a_port_that_is_taken_stops_the_start_before_any_login(bridge, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        bot = bridge.spawn(tmp_path, QUESTBOT_MONITOR=taken.getsockname()[1])
        assert await bot.exited() == 1
    assert ("free port" in bot.log, "Traceback" in bot.log) == (True, False)
    assert not bridge.requests


async def test_an_operator_watches_blocks_and_erases_beside_the_bot(bridge, tmp_path, database):
    monitor, operate = Monitor(), partial(questbot, tmp_path, database=database)
    crowd, others = Crowd(bridge, random.Random(1)), Crowd(bridge, random.Random(2))
    crowd.add("roundtable", 2)
    others.add("questathon")
    ann, channel = crowd.players[0].member, crowd.players[0].channel
    settings = {"QUESTBOT_MONITOR": monitor.address, "QUESTBOT_DATABASE": database}
    bot = await bridge.launch(tmp_path, module=WATCHFUL, **settings)
    await monitor.until(200)
    bridge.faults.append(Fault("POST", "/interactions/*", status=429, retry_after=0.01))
    async with crowd.playing(), others.playing():
        await until(lambda: crowd.clicks > 12 and others.clicks > 2, "some moves", every=0.001)

    _, text = await monitor.get("/metrics")
    samples = [s for family in text_string_to_metric_families(text) for s in family.samples]
    values = {
        (each.name.removeprefix("questbot_"), *each.labels.values()): each.value for each in samples
    }
    assert all(each.name.startswith("questbot_") for each in samples)
    assert not any(re.search(r"\d{6}", str(each.labels)) for each in samples)
    assert values["open_games", "roundtable"] == values["rate_limits_total", "user"] == 1
    assert values["moves_total", "roundtable"] > 0
    assert values["answer_seconds_count",] > 12
    assert values["servers",] == 2
    if shutil.which("promtool"):
        check = partial(subprocess.run, input=text, text=True, check=True)
        await asyncio.to_thread(check, ["promtool", "check", "metrics"])
    _, report = await operate("status")
    for words in (", healthy.", "Servers: 2", "roundtable 1", "Players: 3, of whom 3"):
        assert words in report
    assert ("Backups: 1." in report) == (database == "questbot.db")

    async def stored():
        target = database if "://" in database else str(tmp_path / database)
        async with beside_the_bot(target) as db:
            return str(await contents(db))

    assert str(ann.id) in await stored()
    assert "Erased" in (await operate("erase", "member", str(ann.id), "--yes"))[1]
    assert str(ann.id) not in await stored()
    assert "Erased" in (await operate("erase", "server", str(crowd.guild.id), "--yes"))[1]
    assert str(crowd.guild.id) not in await stored()
    assert str(others.players[0].member.id) in await stored()

    await operate("block", "member", str(ann.id), "--yes")
    await operate("block", "server", str(others.guild.id), "--yes")
    await until(lambda: "has left it" in bot.log, "the bot to leave")
    assert "blocked you" in (await bridge.slash(ann, channel, "help")).message.text
    assert await bot.stop() == 0
    assert "Traceback" not in bot.log
    assert str(ann.id) not in bot.log
