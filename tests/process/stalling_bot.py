"""`questbot run`, which stands still from the moment that it logs in until it gets SIGCONT."""

import os
import signal
import sys

from discord.gateway import DiscordWebSocket

from bot import cli

identify = DiscordWebSocket.identify


async def identify_and_stall(socket):
    await identify(socket)
    os.kill(os.getpid(), signal.SIGSTOP)


if __name__ == "__main__":
    DiscordWebSocket.identify = identify_and_stall
    sys.argv = ["questbot", "run"]
    cli.main()
