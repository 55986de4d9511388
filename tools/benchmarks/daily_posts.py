"""10,000 servers whose daily post falls due at one instant, under Discord's rate limits.

Meanwhile 40 tables play on. A second, smaller run is killed again and again while it posts.
"""

import asyncio
import json
import sqlite3
import time
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, timedelta
from random import Random
from statistics import median, quantiles

from bot.daily.posts import DAILY_JOB
from bot.tasks.request_budget import LIMIT
from tests.harness.bridge.bridge import Bridge
from tools.benchmarks.driving import launch, quiet, took
from tools.benchmarks.limits import LiveTable, count
from tools.benchmarks.rows import Row

SERVERS, SHARDS, TABLES = 10_000, 5, 40
KILLED_SERVERS, KILLS = 600, 5
FINISHERS = 5  # of yesterday's daily, in each server
WAITING = "SELECT COUNT(*) FROM jobs WHERE kind = 'bulk/post'"


class TimedTable(LiveTable):
    answers = ()

    async def move(self, click):
        self.moved_at = time.perf_counter()
        self.answers += (await self.bridge.send_click(*click).shown(60),)


def subscribe(folder, channels):
    """As /setup would, with the job still far off."""
    yesterday = str(datetime.now(UTC).date() - timedelta(days=1))
    with closing(sqlite3.connect(folder / "questbot.db")) as db, db:
        for number, channel in enumerate(channels):
            guild = channel.guild_id
            settings = json.dumps({"daily_channel": channel.id, "daily_hour": 0})
            db.execute("INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", [guild])
            db.execute("INSERT INTO server_settings VALUES (?, ?)", [guild, settings])
            db.execute("INSERT INTO jobs VALUES (?, ?, ?, 1e10, 1)", [guild, DAILY_JOB, guild])
            db.execute(
                "INSERT INTO dailies VALUES (?, 'questathon', ?, '', 1, 1)", [guild, yesterday]
            )
            for member in range(FINISHERS):
                sql = "INSERT INTO members (member_id, guild_id, name) VALUES (?, ?, 'Member')"
                db.execute(sql, [member, guild])
                db.execute(
                    "INSERT INTO results (game_id, seat, guild_id, member_id, serial, game, rules,"
                    " deck_hash, day, humans, place, score, tiebreak, accuracy, ungraded, ended_at)"
                    " VALUES (?, 0, ?, ?, 0, '', '', '', ?, 1, 1, 20, 0, 90, 0, 0)",
                    [number * FINISHERS + member, guild, member, yesterday],
                )


def make_due(folder):
    with closing(sqlite3.connect(folder / "questbot.db", timeout=60)) as db, db:
        db.execute("UPDATE jobs SET due_at = ? WHERE kind = ?", [time.time(), DAILY_JOB])


async def prepared(bridge, folder, servers):
    """The daily's channel in each of so many servers."""
    await (await launch(bridge, folder)).stop()
    guilds = [bridge.add_guild(shard=n % bridge.rest.shards) for n in range(servers)]
    channels = [bridge.add_channel(guild, "daily") for guild in guilds]
    subscribe(folder, channels)
    return guilds, channels


def posts_in(bridge, channels):
    """How many channels have no post, one, two and so on."""
    return Counter(len(bridge.world.messages[channel.id]) for channel in channels)


async def until_posted(bridge, folder, channels):
    for _ in range(1200):
        if not posts_in(bridge, channels)[0] and not count(folder, WAITING):
            return
        await asyncio.sleep(1)


async def flood(folder, playing_tables=TABLES):
    async with Bridge(shards=SHARDS, checking=False, limited=True, deadline=60) as bridge:
        guilds, channels = await prepared(bridge, folder, SERVERS)
        tables = [TimedTable(bridge, guild, pictures=False) for guild in guilds[:playing_tables]]
        manager = bridge.add_member(guilds[-1], "Manager", manage_guild=True)
        office = bridge.add_channel(guilds[-1])
        await launch(bridge, folder)
        await asyncio.gather(*(table.prepare() for table in tables))
        await quiet(bridge, 1)

        setup = (await bridge.slash(manager, office, "setup")).message
        began, before, rng = time.perf_counter(), len(bridge.requests), Random(0)
        make_due(folder)
        await bridge.click(manager, setup, "setup:threads", ["0"])  # makes the scheduler look
        playing = [asyncio.create_task(table.play(rng, began + 3600)) for table in tables]
        await until_posted(bridge, folder, channels)
        seconds = time.perf_counter() - began
        for task in playing:
            task.cancel()
        ended = await asyncio.gather(*playing, return_exceptions=True)
        assert all(isinstance(each, asyncio.CancelledError) for each in ended), ended

        spent = sum(each.path.startswith("/channels/") for each in list(bridge.requests)[before:])
        answers = [answer for table in tables for answer in table.answers]
        shown = [took(answer) for answer in answers]
        print(
            f"  {len(answers):,} moves, shown in a median of {1000 * median(shown):.0f} ms"
            f" and a 99th percentile of {1000 * quantiles(shown, n=100)[-1]:.0f} ms;"
            f" {spent:,} channel requests"
        )
        slowest = max(answer.answered_at - answer.sent_at for answer in answers)
        return [
            Row(
                "All posted, beside the least that the budget allows",
                seconds,
                spent / LIMIT,
                "s",
                1.5,
            ),
            Row("Slowest first answer to a move", slowest, 3, "s", 1),
            Row("Servers without exactly one", SERVERS - posts_in(bridge, channels)[1], 1, "", 0),
            Row("Global 429s", bridge.rate_limits.refused["global"], 1, "", 0),
        ]


async def killed(folder):
    async with Bridge(checking=False, limited=True, deadline=60) as bridge:
        _, channels = await prepared(bridge, folder, KILLED_SERVERS)
        make_due(folder)
        for kill in range(1, KILLS + 1):
            bot = await bridge.launch(folder)
            while posts_in(bridge, channels)[0] > KILLED_SERVERS * (1 - kill / (KILLS + 1)):  # noqa: ASYNC110
                await asyncio.sleep(0.005)
            await bot.kill()
            bridge.rest._nonces.clear()  # as Discord does after a few minutes
        unrecorded = KILLED_SERVERS - posts_in(bridge, channels)[0]
        unrecorded -= count(folder, "SELECT COUNT(message_id) FROM posts")
        print(
            f"  {unrecorded} were posted but not recorded, and must be found in their channels",
            flush=True,
        )
        await bridge.launch(folder)
        await until_posted(bridge, folder, channels)
        wrong = KILLED_SERVERS - posts_in(bridge, channels)[1]
        return [Row(f"Servers without exactly one, after {KILLS} SIGKILLs", wrong, 1, "", 0)]


async def measure(folder):
    return [*await killed(folder / "killed"), *await flood(folder / "flood")]
