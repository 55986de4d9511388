"""Running the demo until it is told to stop."""

import asyncio
import signal
from collections.abc import Callable, Sequence
from pathlib import Path

from bot.demo.bot_thread import adapt_discord_py
from bot.demo.demo import open_demo
from bot.demo.web.site import serving
from bot.games.decks import BaseDeck

# The first that is free is used, so the address stays the same from run to run. 0 is any port.
PORTS = (*range(8765, 8775), 0)


async def run(
    database: Path, decks: Sequence[BaseDeck], port: int | None, ready: Callable[[str], None]
) -> None:
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for each in (signal.SIGINT, signal.SIGTERM):  # loop.add_signal_handler is not on Windows
        signal.signal(each, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop.set))

    async with open_demo(database, decks) as demo:
        adapt_discord_py(demo.simulation)
        await demo.start_bot()
        async with serving(demo, [port] if port else PORTS) as url:
            ready(url)
            await stop.wait()
