"""200 live tables of four, in text, against a simulation that enforces Discord's rate limits."""

import asyncio
import time
from random import Random
from statistics import quantiles

from cogs.delivery.redraws import LULL
from tests.harness.bridge.bridge import Bridge
from tests.harness.bridge.players import controls
from tools.benchmarks.driving import Party, count, cpu_seconds, launch, quiet
from tools.benchmarks.rows import Row

SERVERS, TABLES = 20, 200
FLAT_OUT, STEADY = 2.3, 6  # seconds between a table's moves
SECONDS = 45


class LiveTable(Party):
    moved_at = 0.0
    reopening = False  # whether someone presses My hand on each new board
    reopened = None

    async def play(self, rng, until, apart=FLAT_OUT):
        due = time.perf_counter() + rng.uniform(0, apart)
        while max(due, time.perf_counter()) < until:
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


async def sustain(bridge, folder, tables, apart):
    """Gives moves a second, channel requests a move, and how long new turns took to show."""
    by_path = {f"/channels/{table.channel.id}/messages": table for table in tables}
    delays, spent = [], []

    def watch(request, body, _message):
        if request.path.startswith("/channels/"):
            spent.append(request)
        if request.method == "POST" and request.path in by_path and not body.get("content"):
            delays.append(request.at - by_path[request.path].moved_at)

    bridge.watchers.append(watch)
    before, began = count(folder, "SELECT COUNT(*) FROM moves"), time.perf_counter()
    rng = Random(0)
    await asyncio.gather(*(table.play(rng, began + SECONDS, apart) for table in tables))
    took = time.perf_counter() - began
    moves = count(folder, "SELECT COUNT(*) FROM moves") - before
    await asyncio.sleep(2)  # for the last moves' boards
    bridge.watchers.remove(watch)
    return moves / took, len(spent) / moves, quantiles(delays, n=100)[-1]


async def measure(folder):
    async with Bridge(checking=False, limited=True, deadline=60) as bridge:
        servers = [bridge.add_guild() for _ in range(SERVERS)]
        tables = [LiveTable(bridge, servers[n % SERVERS], pictures=False) for n in range(TABLES)]
        bot = await launch(bridge, folder)
        clicks = await asyncio.gather(*(table.prepare() for table in tables))
        await quiet(bridge, 1)
        began = time.perf_counter()
        await asyncio.gather(*map(LiveTable.move, tables, clicks))
        print(f"  {TABLES} moves at one instant were shown in {time.perf_counter() - began:.1f} s")

        began, used = time.perf_counter(), cpu_seconds(bot.pid)
        rate, cost, _ = await sustain(bridge, folder, tables, FLAT_OUT)
        busy = (cpu_seconds(bot.pid) - used) / (time.perf_counter() - began)
        print(f"  Flat out: {busy:.0%} of a core, and {rate * cost:.0f} channel requests a second")
        rows = [Row("Moves sustained", rate, 80, "a second", 1, at_least=True)]
        for name in ("Members keep one panel", "One presses My hand each turn"):
            _, cost, delay = await sustain(bridge, folder, tables, STEADY)
            rows += [
                Row(f"{name}: channel requests", cost, 0.6, "a move", 1),
                Row(f"{name}: a new turn shows, 99th percentile", delay, 2, "s", 1),
            ]
            LiveTable.reopening = True

        await asyncio.sleep(LULL)
        await quiet(bridge, 1)
        await bot.stop()
        behind = count(folder, "SELECT COUNT(*) FROM posts WHERE shown < wanted")
        return [
            *rows,
            Row("Global 429s", bridge.rate_limits.refused["global"], 1, "", 0),
            Row("Boards left behind", behind, 1, "", 0),
        ]
