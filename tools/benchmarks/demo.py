"""5,000 presses in the demo's page, from four tabs at once, while every core is kept busy."""

import asyncio
import math
import os
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from random import Random

from tests.harness.page import players
from tests.harness.page.process import running_demo
from tests.harness.page.tab import Tab, chromium
from tools.benchmarks.rows import Row

PRESSES = 5000
FREEZE = 10  # seconds from a press to its answer
# Timed in the page: from the tap that sends a press to the moment its button is let go.
STOPWATCH = """() => {
    window.waits = [];
    const began = new Map();
    new MutationObserver((changes) => changes.forEach(({ target }) => {
        if (target.ariaBusy) began.set(target, performance.now());
        else if (began.has(target)) waits.push((performance.now() - began.get(target)) / 1000);
    })).observe(document.body, { subtree: true, attributeFilter: ["aria-busy"] });
}"""


class CountingTab(Tab):
    """Counts the taps that should each send a press, apart from what the page really sent."""

    taps = 0

    async def touch_on(self, target):
        sends = "e => e.matches('article .button, dialog button.option, dialog .foot button')"
        sending = await target.evaluate(sends)
        await super().touch_on(target)
        CountingTab.taps += sending
        if sending and CountingTab.taps % 500 == 0:
            print(f"  {CountingTab.taps} presses", flush=True)


@contextmanager
def busy_machine():
    """Gives work to each core that has none."""
    spin, idle = [sys.executable, "-c", "while True: pass"], os.cpu_count() - os.getloadavg()[0]
    spinners = [subprocess.Popen(spin) for _ in range(math.ceil(idle))]
    try:
        yield
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()


async def runner(tab, rng):
    while CountingTab.taps < PRESSES:
        if not await players.run_step(tab, rng):
            await players.press(tab, "questathon:again")


async def table(host, guest, rng):
    """Both play at once, one game after another."""

    async def knight(tab):
        moved = time.monotonic()
        while CountingTab.taps < PRESSES and not await players.table_is_over(tab):
            if await players.table_step(tab, rng):
                moved = time.monotonic()
            else:
                assert time.monotonic() < moved + 120, "the table has frozen"
                await asyncio.sleep(0.1)

    while CountingTab.taps < PRESSES:
        await host.send("/roundtable start pace: relaxed")
        await players.press(guest, "roundtable:join")
        await players.press(host, "roundtable:start")
        for tab in (host, guest):
            await tab.send("/roundtable hand")
        await asyncio.gather(knight(host), knight(guest))


def lost(tabs):
    """Taps that did not end in an answer from the bot, shown in their own tab."""
    answered = 0
    for tab in tabs:
        pressed = {frame["id"] for frame in tab.sent if frame["request"]["type"] == "press"}
        answered += len(pressed & {each["id"] for each in tab.received if each["type"] == "answer"})
    return CountingTab.taps - answered


async def measure(folder):
    async with chromium() as browser, running_demo(folder) as demo:
        tabs = [await CountingTab.open(browser, demo.url, member) for member in (1, 2, 3, 4)]
        for tab, channel in zip(tabs[2:], ("tavern", "side-table"), strict=True):
            await tab.visit(channel)
            await tab.send("/questathon start")
        for tab in tabs:
            await tab.page.evaluate(STOPWATCH)
        began = time.monotonic()
        with busy_machine():
            runs = (runner(tab, Random(seed)) for seed, tab in enumerate(tabs[2:]))
            await asyncio.gather(table(*tabs[:2], Random(2)), *runs)
        await asyncio.sleep(2)
        waits = [wait for tab in tabs for wait in await tab.page.evaluate("waits")]
        finished = demo.sql("SELECT game, COUNT(*) FROM games WHERE status = 'finished' GROUP BY 1")
        assert not [error for tab in tabs for error in tab.errors]
    print(
        f"  {CountingTab.taps} presses in {time.monotonic() - began:.0f} s, half of them answered "
        f"within {statistics.median(waits):.2f} s. Games finished: {dict(finished)}. "
        f"Load average {os.getloadavg()[2]:.1f} on {os.cpu_count()} cores."
    )
    return [
        Row("Demo, presses lost", abs(lost(tabs)), CountingTab.taps, "presses", 0),
        Row("Demo, slowest answer", max(waits), FREEZE, "s", 1),
    ]
