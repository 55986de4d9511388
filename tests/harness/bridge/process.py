"""A bot in a process of its own."""

import asyncio
import os
import signal
import subprocess
import sys
from pathlib import Path

from tests.harness.bridge.waiting import until

ROOT = Path(__file__).parents[3]


class BotProcess:
    def __init__(self, port, folder, log_file, module, variables):
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.upper().startswith(("QUESTBOT_", "DISCORD_", "NOTIFY_SOCKET"))
        }
        self._log_file = log_file
        with log_file.open("wb") as log:
            self._process = subprocess.Popen(
                [
                    sys.executable,
                    "-m",
                    "tests.harness.bridge.launcher",
                    str(port),
                    *filter(None, [module]),
                ],
                cwd=folder,
                env={**inherited, "PYTHONPATH": str(ROOT), **variables},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        self.pid = self._process.pid

    @property
    def log(self):
        """All that it has written, to either stream."""
        return self._log_file.read_text(errors="replace")

    @property
    def running(self):
        return self._process.poll() is None

    async def exited(self):
        await until(lambda: not self.running, "the bot to exit")
        return self._process.returncode

    async def stop(self, how=signal.SIGTERM):
        """Gives the exit status."""
        self._process.send_signal(how)
        return await self.exited()

    async def kill(self):
        self._process.kill()
        await self.exited()
        await asyncio.sleep(0)  # lets the bridge notice
