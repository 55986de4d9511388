"""`python -m tools.benchmarks.newcomer URL`: a first visit to a new demo, by touch alone.

Start the demo however it is to be tried, such as from a fresh clone or a wheel.
"""

import asyncio
import sys
from random import Random

from playwright.async_api import expect

from tests.harness.page import players
from tests.harness.page.tab import Tab, chromium


async def visit(url, rng):
    async with chromium() as browser:
        tab = await Tab.open(browser, url)
        await tab.tap("Learn Quest-a-Thon")
        await players.finish_tutorial(tab)
        await tab.tap("Start a run")
        while await players.run_step(tab, rng):
            pass
        stars = (await tab.latest.get_by_text("of 36 Stars").first.inner_text()).split()[0]
        print(f"Finished the tutorial, and a run of {stars} Stars")

        await tab.tap("Demo")
        await tab.tap("Play Round Table against computers")
        await expect(tab.latest).to_contain_text("The table is full")
        await tab.tap("Start", within=tab.latest)
        await expect(tab.latest).to_contain_text("My hand")
        while not await players.look(tab, "^Replay$"):
            if not await players.table_step(tab, rng):
                await asyncio.sleep(0.05)
        print("Finished a Round Table game against three computers")

        await tab.pick("/leaderboard")
        mine = tab.latest.get_by_text(f"Player One · ⭐{stars}")
        await expect(mine).to_be_in_viewport()
        presses = sum(frame["request"]["type"] == "press" for frame in tab.sent)
        print(f"Found the run on /leaderboard, after {presses} presses")
        assert not tab.errors, tab.errors


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    asyncio.run(visit(sys.argv[1], Random(1)))
