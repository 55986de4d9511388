"""`make bench`: every target, as a ratio to its baseline in the same run. Linux only."""

import asyncio
import sys
import tempfile
from pathlib import Path

from tools.benchmarks import (
    burst,
    clicks,
    cost,
    daily_posts,
    demo,
    engine,
    growth,
    heights,
    limits,
    memory,
    panels,
    purge,
)
from tools.benchmarks.rows import Row


async def decisions(_folder):
    rates = {rules: engine.measure(rules) for rules in ("standard", "full")}
    return [
        Row(f"Random play, {rules}", each.roundtable, each.uno, "decisions/s", 0.3, at_least=True)
        for rules, each in rates.items()
    ]


BENCHMARKS = {
    "clicks": clicks.measure,
    "cost": cost.measure,
    "engine": decisions,
    "growth": growth.measure,
    "purge": purge.measure,
    "memory": memory.measure,
    "burst": burst.measure,
    "limits": limits.measure,
    "daily": daily_posts.measure,
    "demo": demo.measure,
    "heights": heights.measure,
    "panels": panels.measure,
}

missed = False
for name in sys.argv[1:] or BENCHMARKS:
    if name not in BENCHMARKS:
        sys.exit(f"There is no benchmark called {name}. Choose from: {', '.join(BENCHMARKS)}")
    Path("build").mkdir(exist_ok=True)  # on the checkout's disk, since /tmp may never sync
    with tempfile.TemporaryDirectory(dir="build") as scratch:
        for row in asyncio.run(BENCHMARKS[name](Path(scratch).resolve())):
            print(row, flush=True)
            missed |= not row.met
sys.exit(missed)
