"""The slowest move in one server while another's data is backed up, forgotten and purged."""

import asyncio
import os
import sqlite3
import sys
import time
from contextlib import closing

from tests.harness.bridge.bridge import Bridge
from tests.harness.databases import opened
from tests.storage import hosted
from tools.benchmarks.driving import Runner, launch, took
from tools.benchmarks.growth import multiply
from tools.benchmarks.rows import Row

GAMES = 20_000
LONGEST_WAIT = 500  # milliseconds
GAP = 0.02  # seconds between moves


async def _departed_server(file):
    async with opened(file) as database:
        host = hosted.host_on(database)
        await hosted.play(host, await hosted.open_game(host, hosted.QUESTATHON))
        await hosted.play(host, await hosted.open_table(host))
    _sql(file, "UPDATE results SET ungraded = 0", "UPDATE posts SET shown = wanted, due_at = NULL")
    multiply(file, GAMES)
    os.sync()


def _sql(file, *statements):
    with closing(sqlite3.connect(file)) as db, db:
        return [db.execute(statement).fetchall() for statement in statements][-1]


async def _moves_until(done, runner):
    waits, began = [], time.perf_counter()
    while not done():
        waits.append(1000 * took(await runner.bridge.send_click(*await runner.prepare()).shown()))
        await asyncio.sleep(GAP)
    print(f"  {len(waits)} moves in {time.perf_counter() - began:.1f} s")
    return max(waits)


async def _forgetting_during_a_backup(bridge, folder, members, channel):
    backup = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", "import bot.cli; bot.cli.main()", "backup", "copy.db"),
        env={**os.environ, "QUESTBOT_DATABASE": "questbot.db"},
        cwd=folder,
        stdout=asyncio.subprocess.DEVNULL,
    )
    forgotten = 0
    while backup.returncode is None:
        member = members[forgotten % len(members)]
        question = (await bridge.slash(member, channel, "forget-me")).message
        await bridge.press(member, question, "Forget me")
        forgotten += 1
        await asyncio.sleep(0.25)
    assert backup.returncode == 0
    print(f"  /forget-me {forgotten} times")


async def measure(folder):
    file = folder / "questbot.db"
    async with Bridge(checking=False) as bridge:
        server = bridge.add_guild()
        runner = Runner(bridge, server, pictures=False)
        members = [bridge.add_member(server, f"Member {n}") for n in range(20)]
        await (await launch(bridge, folder)).stop()  # so that its decks are solved
        await _departed_server(file)
        for number, member in enumerate(members, 1):  # each has a history in the large server
            tables = ("members", "seats", "results", "standings")
            change = f"SET member_id = {member.id} WHERE member_id = {number}"
            _sql(file, *(f"UPDATE {table} {change}" for table in tables))
        print(f"  {GAMES:,} games: {file.stat().st_size / 1e6:,.0f} MB")

        bot = await launch(bridge, folder)
        await runner.prepare()
        rest = time.perf_counter() + 10
        print(f"  at rest: {await _moves_until(lambda: time.perf_counter() > rest, runner):.0f} ms")
        forgetting = asyncio.create_task(
            _forgetting_during_a_backup(bridge, folder, members, runner.channel)
        )
        in_a_backup = await _moves_until(forgetting.done, runner)
        await forgetting
        await bot.stop()

        (folder / "copy.db").unlink()
        _sql(file, f"UPDATE jobs SET due_at = 0 WHERE key = {hosted.GUILD}")
        bot = await launch(bridge, folder)
        in_a_purge = await _moves_until(lambda: "purged" in bot.log, runner)
        assert _sql(file, f"SELECT id FROM games WHERE guild_id = {hosted.GUILD}") == []
    return [
        Row("Slowest move, /forget-me during a backup", in_a_backup, LONGEST_WAIT, "ms", 1),
        Row("Slowest move during a purge", in_a_purge, LONGEST_WAIT, "ms", 1),
    ]
