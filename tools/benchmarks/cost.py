"""The CPU that a Round Table move costs, beside release 0.2.0's and a do-nothing button's.

The three bots take turns in one run. A move's cost is all that its bot's process spent, divided by
the moves that it stored, so every menu choice, Continue, panel and board is in it.
"""

import asyncio
import subprocess
from collections import Counter
from contextlib import AsyncExitStack
from itertools import product

from deploy.compile_catalogues import compile_catalogues
from tests.harness.bridge.bridge import Bridge
from tools.benchmarks.driving import Party, Presser, count, cpu_seconds, launch, quiet
from tools.benchmarks.rows import Row

RELEASE = "2a02862"
ROUNDS, BLOCK = 12, 50  # after one round to warm up
GAP = 0.008  # seconds of quiet after each move, so that no two moves share a redraw
WAYS = {"by ready choices": False, "by menus": True}


def unpack_release(folder):
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", RELEASE])
    subprocess.run(["tar", "-xC", folder], input=archive, check=True)
    compile_catalogues(folder)
    return str(folder)


async def play_block(bridge, bot, player):
    before = cpu_seconds(bot.pid)
    for _ in range(BLOCK):
        await bridge.send_click(*await player.prepare()).shown()
        await quiet(bridge, GAP)
    return cpu_seconds(bot.pid) - before


async def measure(folder):
    paths = {
        "now": {},
        "then": {"PYTHONPATH": await asyncio.to_thread(unpack_release, folder / "src")},
    }
    seconds, moves, tables = Counter(), Counter(), {}
    async with AsyncExitStack() as stack:
        for name, path in paths.items():
            bridge = await stack.enter_async_context(Bridge(checking=False))
            server, bot = bridge.add_guild(), await launch(bridge, folder / name, **path)
            for way, ticking in WAYS.items():
                tables[name, way] = (
                    bridge,
                    bot,
                    Party(bridge, server, pictures=False, ticking=ticking),
                )
        bridge = await stack.enter_async_context(Bridge(checking=False))
        presser = Presser(bridge, bridge.add_guild(), pictures=False)
        button = (
            bridge,
            await bridge.launch(folder, module="tools.benchmarks.baseline_bot"),
            presser,
        )
        for turn, way in product(range(1 + ROUNDS), WAYS):
            seconds["button"] += bool(turn) * await play_block(*button)
            for name in paths:
                before = count(folder / name, "SELECT COUNT(*) FROM moves")
                seconds[name, way] += bool(turn) * await play_block(*tables[name, way])
                made = count(folder / name, "SELECT COUNT(*) FROM moves") - before
                moves[name, way] += bool(turn) * made
    press = 1000 * seconds["button"] / (ROUNDS * BLOCK * len(WAYS))
    rows = []
    for way in WAYS:
        now, then = (1000 * seconds[name, way] / moves[name, way] for name in paths)
        rows += [
            Row(f"A move {way}, beside release 0.2.0", now, then, "ms of CPU", 0.5),
            Row(f"A move {way}, beside a button", now, press, "ms of CPU", 6),
        ]
    return rows
