"""A newcomer's whole first visit, by touch alone at 390 x 720, to a demo that is already running.

python -m tools.benchmarks.first_visit http://127.0.0.1:8765/ [FOLDER_FOR_SCREENSHOTS]
"""

import asyncio
import sys
import time
from pathlib import Path
from random import Random

from playwright.async_api import expect

from tests.harness.page import players
from tests.harness.page.tab import Tab, chromium


class HumanTab(Tab):
    async def touch_on(self, target):
        await asyncio.sleep(0.7)  # the bot takes anything quicker for a double tap
        await super().touch_on(target)


async def play_computers(tab, done):
    await tab.tap("Demo")
    await tab.tap("Play Round Table against computers")
    await done("lobby")
    await players.press(tab, "roundtable:start")
    await done("table")
    rng, moved, steps = Random(1), time.monotonic(), 0
    while not await players.table_is_over(tab):
        if await players.table_step(tab, rng):
            moved, steps = time.monotonic(), steps + 1
            if steps in (1, 12):
                await done(f"panel-{steps}")
        else:
            assert time.monotonic() < moved + 60, "the table has frozen"
            await asyncio.sleep(0.2)


async def visit(url, folder="build/first-visit"):
    async with chromium() as browser:
        tab = await HumanTab.open(browser, url)

        async def done(step):
            await tab.page.screenshot(path=Path(folder) / f"{step}.png")
            print(f"{step}: after {len(tab.sent)} requests", flush=True)

        await done("welcome")
        await tab.tap("Learn Quest-a-Thon")
        await expect(tab.latest).to_be_visible()
        await done("lesson")
        await players.finish_tutorial(tab)
        await players.press(tab, "questathon:begin")
        await done("run")
        rng = Random(1)
        while await players.run_step(tab, rng):
            pass
        await done("run-over")
        await play_computers(tab, done)
        await done("table-over")
        await tab.pick("/leaderboard")
        await expect(tab.latest).to_contain_text(players.RANKED)
        await done("leaderboard")
        await tab.tap("Demo")
        await tab.tap("Today's daily")
        await expect(tab.control("questathon:roll").first).to_be_visible()
        await done("daily")
        assert not tab.errors


asyncio.run(visit(*sys.argv[1:]))
