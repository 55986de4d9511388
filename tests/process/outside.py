"""What an operator can see and do from outside the bot."""

import asyncio
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from tests.harness.bridge.process import ROOT


def sql(file, query, *values):
    with closing(sqlite3.connect(file, timeout=60)) as connection, connection:
        return connection.execute(query, values).fetchall()


async def questbot(folder, *arguments, database="questbot.db"):
    """Run a command that needs no Discord. Gives its exit status and its output."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", "from bot.cli import main; main()", *arguments),
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(ROOT), "QUESTBOT_DATABASE": database},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    output, _ = await process.communicate()
    return process.returncode, output.decode()


def children(pid):
    return [int(each.name) for each in Path("/proc").glob("[0-9]*") if _status(each.name)[1] == pid]


def alive(pid):
    return _status(pid)[0] not in "ZX"


def stopped(pid):
    return _status(pid)[0] == "T"


def _status(pid):
    """A process's state and its parent."""
    try:
        state, parent, *_ = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return "X", 0
    return state, int(parent)
