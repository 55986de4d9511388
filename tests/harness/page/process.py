"""`questbot demo` in a process of its own."""

import asyncio
import os
import re
import signal
import sqlite3
import sys
from contextlib import asynccontextmanager, closing
from pathlib import Path

from tests.harness.bridge.process import ROOT
from tests.harness.bridge.waiting import PATIENCE

# The same deals and dice on every run, for every game.
SEEDED = """
import os, bot.cli, bot.matches.host, cogs.ui.taps
if "HUMAN_PACE" not in os.environ:  # a program presses at once, and means it
    cogs.ui.taps.UNREAD = 0
bot.matches.host.new_seed = lambda: "5eed" * 8
bot.cli.main()
"""


class DemoProcess:
    def __init__(self, folder):
        self.folder = Path(folder)
        self.url = None

    async def start(self, *arguments):
        """Returns when it has printed its address, or has exited without one."""
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("QUESTBOT_")}
        self.process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", SEEDED, "demo", "--no-browser", *map(str, arguments)),
            cwd=self.folder,
            env={**inherited, "PYTHONPATH": str(ROOT)},
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
            start_new_session=True,
        )
        self._errors = asyncio.create_task(self.process.stderr.read())
        line = await asyncio.wait_for(self.process.stdout.readline(), PATIENCE)
        found = re.search(r"http://127\.0\.0\.1:\d+/", line.decode())
        self.url = found and found[0]

    async def stop(self, how=signal.SIGTERM):
        """Gives its exit status and its errors. Ctrl+C goes to its workers too."""
        if self.url and self.process.returncode is None:
            (os.killpg if how == signal.SIGINT else os.kill)(self.process.pid, how)
        async with asyncio.timeout(PATIENCE):
            return await self.process.wait(), (await self._errors).decode()

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.folder / "questbot-demo.db", timeout=60)) as connection:
            return connection.execute(query, values).fetchall()


@asynccontextmanager
async def running_demo(folder, *arguments):
    """It must start, write no error, and exit cleanly."""
    demo = DemoProcess(folder)
    await demo.start(*arguments)
    try:
        assert demo.url, await demo.stop()
        yield demo
    finally:
        ending = await demo.stop()
    assert ending == (0, ""), ending
