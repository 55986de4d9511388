"""One life of the real bot, on a loop of its own so that skipping time leaves the page alone."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import discord

from bot.app.client import QuestBot
from bot.app.settings import Settings
from bot.demo import saved_games
from bot.demo.saved_games import OpenGame
from bot.demo.simulation.confinement import confine
from bot.demo.simulation.server import SimulatedDiscord
from bot.demo.skipping_loop import SkippingLoop
from bot.games.decks import BaseDeck
from bot.storage.opening import open_database
from bot.tasks.workers import Workers

YEAR = 365 * 86400


def adapt_discord_py(simulation: SimulatedDiscord) -> None:
    """Once in a process, before any bot starts."""
    confine(simulation.port, heartbeat_timeout=YEAR)  # or a skip would look like a dead line
    discord.utils.utcnow = simulation.clock.now  # the bot's only source of the time
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # On loopback a heartbeat can be answered before it has been noted, which reads as a long lag.
    logging.getLogger("discord.gateway").setLevel(logging.ERROR)


class BotThread:
    """It starts when it is made. `tell` is called on the maker's loop."""

    def __init__(
        self,
        simulation: SimulatedDiscord,
        database: Path,
        decks: Sequence[BaseDeck],
        tell: Callable[[int, OpenGame | None], None],
    ) -> None:
        self._simulation = simulation
        self._path = str(database)
        self._decks = decks
        self._tell = tell
        self._outside = asyncio.get_running_loop()
        self._loop = SkippingLoop(simulation.clock)
        self._stopping = asyncio.Event()
        self._ready = self._outside.create_future()
        self.ended = asyncio.create_task(asyncio.to_thread(self._run))

    async def ready(self) -> None:
        """Raises whatever kept it from starting."""
        await asyncio.wait([self._ready, self.ended], return_when=asyncio.FIRST_COMPLETED)
        if self.ended.done():
            self.ended.result()

    async def stop(self) -> None:
        with suppress(RuntimeError):  # its loop has closed already
            self._loop.call_soon_threadsafe(self._stopping.set)
        await asyncio.wait([self.ended])

    async def next_deadline(self) -> float | None:
        asking = saved_games.next_deadline(self._database)
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(asking, self._loop))

    async def skip_to(self, when: float) -> None:
        skipping = self._loop.skip_to(when)
        await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(skipping, self._loop))

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        settings = Settings(database=self._path, shard_count=1, shard_ids=(0,))
        self._database = await open_database(self._path)
        async with QuestBot(settings, self._database, Workers(), self._decks) as bot:
            playing = asyncio.create_task(self._play(bot))
            stopping = asyncio.create_task(self._stopping.wait())
            await asyncio.wait([playing, stopping], return_when=asyncio.FIRST_COMPLETED)
            playing.cancel()  # before closing, or it could log in again
            with suppress(asyncio.CancelledError):
                await playing
            await bot.close()

    async def _play(self, bot: QuestBot) -> None:
        await bot.login(self._simulation.token)
        await saved_games.follow(bot.services.host, self._game_changed)
        async with asyncio.TaskGroup() as group:
            group.create_task(bot.connect())
            await bot.wait_until_ready()
            self._loop.ignore_running_tasks()
            self._outside.call_soon_threadsafe(self._ready.set_result, None)

    def _game_changed(self, game_id: int, game: OpenGame | None) -> None:
        self._outside.call_soon_threadsafe(self._tell, game_id, game)
