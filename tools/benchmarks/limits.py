"""200 live tables of four, against a simulation that enforces Discord's rate limits.

`make bench ARGS=limits` plays them in text, on SQLite. For the other cases:

python -m tools.benchmarks.limits --pictures
python -m tools.cluster python -m tools.benchmarks.limits --processes 2
"""

import argparse
import asyncio
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path
from random import Random
from statistics import quantiles

from bot.storage.opening import beside_the_bot
from cogs.delivery.redraws import LULL
from tests.harness.bridge.bridge import Bridge
from tests.harness.bridge.players import controls
from tests.harness.bridge.waiting import until
from tests.harness.databases import fresh_postgres
from tools.benchmarks.driving import RULE_SETS, Party, cpu_seconds, quiet
from tools.benchmarks.rows import Row

SERVERS, TABLES = 20, 200
FLAT_OUT, STEADY = 2.3, 6  # seconds between a table's moves
SECONDS = 45


class LiveTable(Party):
    moved_at = 0.0
    reopening = False  # whether someone presses My hand on each new board
    reopened = None

    async def play(self, rng, ends, apart=FLAT_OUT):
        due = time.perf_counter() + rng.uniform(0, apart)
        while max(due, time.perf_counter()) < ends:
            await asyncio.sleep(due - time.perf_counter())
            if self.reopening and (board := self.board).id != self.reopened:
                self.reopened, member = board.id, rng.choice(self.members)
                for hand in controls(board, "hand"):
                    answer = await self.bridge.click(member, board, hand)
                    self.panels[member] = await answer.private()
            await self.move(await self.prepare())
            due += apart

    async def move(self, click):
        self.moved_at = time.perf_counter()
        await self.bridge.send_click(*click).shown(60)


async def count(database, rows):
    async with beside_the_bot(database) as db:
        return (await db.fetch(f"SELECT COUNT(*) FROM {rows}"))[0][0]


async def launch(bridge, folder, database, processes):
    """A bot for each shard, once the deck is solved and they have no work of their own."""
    settings = {"QUESTBOT_DATABASE": database, "QUESTBOT_SHARD_COUNT": processes}
    bots = [await bridge.launch(folder, QUESTBOT_SHARD_IDS=n, **settings) for n in range(processes)]
    await until(
        lambda: sum(bot.log.count("Solved deck") for bot in bots) >= len(RULE_SETS), "the solver"
    )
    return bots


async def sustain(bridge, database, tables, apart):
    """Gives moves a second, channel requests a move, and how long new turns took to show."""
    by_path = {f"/channels/{table.channel.id}/messages": table for table in tables}
    delays, spent = [], []

    def watch(request, body, _message):
        if request.path.startswith("/channels/"):
            spent.append(request)
        if request.method == "POST" and request.path in by_path and not body.get("content"):
            delays.append(request.at - by_path[request.path].moved_at)

    bridge.watchers.append(watch)
    before, began = await count(database, "moves"), time.perf_counter()
    rng = Random(0)
    await asyncio.gather(*(table.play(rng, began + SECONDS, apart) for table in tables))
    took = time.perf_counter() - began
    moves = await count(database, "moves") - before
    await asyncio.sleep(2)  # for the last moves' boards
    bridge.watchers.remove(watch)
    return moves / took, len(spent) / moves, quantiles(delays, n=100)[-1]


async def measure(folder, *, pictures=False, processes=1, postgres=None):
    database = postgres or str(folder / "questbot.db")
    async with Bridge(shards=processes, checking=False, limited=True, deadline=60) as bridge:
        servers = [bridge.add_guild(shard=n % processes) for n in range(SERVERS)]
        tables = [LiveTable(bridge, servers[n % SERVERS], pictures=pictures) for n in range(TABLES)]
        bots = await launch(bridge, folder, database, processes)
        clicks = await asyncio.gather(*(table.prepare() for table in tables))
        await quiet(bridge, 1)
        began = time.perf_counter()
        await asyncio.gather(*map(LiveTable.move, tables, clicks))
        print(f"  {TABLES} moves at one instant were shown in {time.perf_counter() - began:.1f} s")

        began, used = time.perf_counter(), sum(cpu_seconds(bot.pid) for bot in bots)
        rate, cost, _ = await sustain(bridge, database, tables, FLAT_OUT)
        busy = (sum(cpu_seconds(bot.pid) for bot in bots) - used) / (time.perf_counter() - began)
        print(f"  Flat out: {busy:.0%} of a core, and {rate * cost:.0f} channel requests a second")
        rows = [Row("Moves sustained", rate, 80, "a second", 1, at_least=True)]
        for name in ("Members keep one panel", "One presses My hand each turn"):
            _, cost, delay = await sustain(bridge, database, tables, STEADY)
            rows += [
                Row(f"{name}: channel requests", cost, 0.6, "a move", 1),
                Row(f"{name}: a new turn shows, 99th percentile", delay, 2, "s", 1),
            ]
            LiveTable.reopening = True

        await asyncio.sleep(LULL)
        await quiet(bridge, 1)
        for bot in bots:
            await bot.stop()
        behind = await count(database, "posts WHERE shown < wanted")
        return [
            *rows,
            Row("Global 429s", bridge.rate_limits.refused["global"], 1, "", 0),
            Row("Boards left behind", behind, 1, "", 0),
        ]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pictures", action="store_true")
    parser.add_argument("--processes", type=int, default=1, help="more than one needs PostgreSQL")
    given = parser.parse_args()
    Path("build").mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory(dir="build") as scratch,
        fresh_postgres() if given.processes > 1 else nullcontext() as url,
    ):
        for row in asyncio.run(measure(Path(scratch).resolve(), **vars(given), postgres=url)):
            print(row)


if __name__ == "__main__":
    main()
