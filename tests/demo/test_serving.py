"""The demo's server side, with no browser."""

import asyncio
import socket
import sqlite3
import sys
import time
from contextlib import closing

import aiohttp
import pytest

from bot.demo.archive import MESSAGES_KEPT
from bot.demo.demo import open_demo
from bot.demo.web.site import CannotListen, serving
from bot.storage.database import UnusableDatabase
from tests.demo.saved import SAVED
from tests.demo.scripted import scripted, text
from tests.harness.bridge.process import ROOT

DAY = 86400


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("", {}, 200),
        ("main.js", {"Sec-Fetch-Site": "same-origin"}, 200),
        ("", {"Host": "example.test"}, 403),
        ("socket", {"Origin": "http://example.test"}, 403),
        ("socket", {"Origin": "http://127.0.0.1:1"}, 403),
        ("icon.svg", {"Sec-Fetch-Site": "cross-site"}, 403),
        ("site.py", {}, 404),
    ],
)
async def test_only_its_own_page_is_answered(tmp_path, path, headers, status):
    async with (
        scripted(tmp_path) as bot,
        aiohttp.request("GET", bot.url + path, headers=headers) as response,
    ):
        assert response.status == status


async def test_bad_requests_are_refused_with_their_cause(tmp_path):
    async with (
        scripted(tmp_path) as bot,
        aiohttp.ClientSession() as session,
        session.ws_connect(f"{bot.url}socket") as page,
    ):
        await page.receive_json()
        for request, cause in [
            ({"type": "send", "text": "x" * 2001}, "at most 2000 characters"),
            ({"type": "thread", "name": " "}, "at least 1 character"),
            ({"type": "press", "message": 1, "control": "x"}, "message is gone"),
            ({"type": "submit", "fields": {}}, "form has closed"),
            ({"type": "language", "of": "member", "locale": "xx"}, "pt-BR"),
        ]:
            await page.send_json({"id": 1, "request": request})
            assert cause in (await page.receive_json())["refusal"]


async def test_the_first_free_port_is_taken_each_time(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            ports = [taken.getsockname()[1], probe.getsockname()[1], 0]
        async with open_demo(tmp_path / "demo.db") as demo:
            for _ in range(2):
                async with serving(demo, ports) as url, aiohttp.request("GET", url):
                    assert url == f"http://127.0.0.1:{ports[1]}/"
            with pytest.raises(CannotListen, match=f"port {ports[0]}: it is in use"):
                await serving(demo, ports[:1]).__aenter__()


async def test_the_latest_messages_and_the_clock_outlive_a_run_but_not_its_database(tmp_path):
    async with scripted(tmp_path) as bot:
        posted = [int(bot.post(text(str(n)))) for n in range(MESSAGES_KEPT + 1)]
        bot.demo.archive.skipped = DAY
    async with scripted(tmp_path) as bot:
        assert list(bot.world.messages[bot.channel]) == posted[1:]
        assert bot.demo.simulation.clock.time() > time.time() + DAY - 1
    (tmp_path / "demo.db").unlink()
    async with scripted(tmp_path) as bot:
        assert not bot.world.messages[bot.channel]
        assert not bot.demo.simulation.clock.skipped


async def test_threads_roles_and_languages_outlive_a_run(tmp_path):
    async with scripted(tmp_path) as bot:
        member = bot.demo.guild.members[1]
        bot.call("POST", f"/guilds/{member.guild_id}/roles", name="Made by the bot")
        roles = {bot.give_role(member, name): name for name in ("Champion", "Made by the bot")}
        bot.demo.set_locale(member.id, "de")
        bot.demo.set_locale(member.guild_id, "fr")
        thread = int(bot.call("POST", "threads", name="table 2", type=11)["id"])
    async with scripted(tmp_path) as bot:
        assert bot.demo.guild.roles_of(member) == roles
        assert bot.world.locale(member.id) == "de"
        assert bot.world.guilds[member.guild_id].preferred_locale == "fr"
        assert bot.demo.guild.places(member)[thread] == "table 2"


async def test_one_member_manages_the_server_and_one_only_its_events(tmp_path):
    async with open_demo(tmp_path / "demo.db") as demo:
        rights = [demo.guild.permissions(member) for member in demo.guild.members]
    assert [(each.manage_guild, each.manage_events) for each in rights] == [
        (True, True),
        *[(False, False)] * 6,
        (False, True),
    ]


async def test_time_never_runs_backwards_for_a_saved_game(tmp_path):
    later = time.time() + 30 * DAY
    with closing(sqlite3.connect(tmp_path / "demo.db")) as connection, connection:
        connection.executescript(SAVED.read_text(encoding="utf-8"))
        connection.execute("UPDATE games SET updated_at = ?", [later])
    async with open_demo(tmp_path / "demo.db") as demo:
        assert demo.simulation.clock.time() >= later


async def test_a_damaged_chat_file_is_named_with_its_remedy(tmp_path):
    async with open_demo(tmp_path / "demo.db"):
        pass
    (tmp_path / "demo.db-chat").write_text("not a database, by any means")
    with pytest.raises(UnusableDatabase, match=r"demo\.db-chat cannot be read.*delete it"):
        await open_demo(tmp_path / "demo.db").__aenter__()


STRAY = """
import asyncio, sys, aiohttp
from bot.demo.simulation.confinement import confine

async def fetch(port):
    async with aiohttp.ClientSession() as session:
        await session.get(f"http://127.0.0.1:{port}/")

confine(int(sys.argv[1]))
asyncio.run(fetch(sys.argv[2]))
"""


@pytest.mark.slow
async def test_a_confined_process_reaches_nothing_but_the_simulation(tmp_path):
    async with scripted(tmp_path) as bot:
        ports = str(bot.demo.simulation.port), bot.url.strip("/").rpartition(":")[2]
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-c", STRAY, *ports, cwd=ROOT, stderr=asyncio.subprocess.PIPE
        )
        _, errors = await process.communicate()
    assert process.returncode == 1
    assert b"Refused a request that is not for the simulation" in errors
