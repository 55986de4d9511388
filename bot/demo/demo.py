"""The demo behind its page: the simulated server, what it remembers, and the bot."""

import asyncio
import itertools
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any, Literal

from pydantic import ValidationError

from bot.demo import saved_games
from bot.demo.archive import Archive
from bot.demo.bot_thread import BotThread
from bot.demo.guild import FIRST_ID, Guild
from bot.demo.saved_games import OpenGame
from bot.demo.simulation.server import SimulatedDiscord
from bot.games.decks import BaseDeck
from bot.storage.database import StorageError, UnusableDatabase
from bot.storage.opening import open_database
from bot.storage.sqlite_file import locate

log = logging.getLogger(__name__)

DAY = 86400
DEADLINE = 60  # seconds for a first response. Discord's 3 would fail presses on a slow laptop.
STOPPED = "The bot has stopped, and the terminal says why. The Demo menu can restart it."


class Refused(Exception):
    """Why a member's action did nothing, in words for them."""


class Demo:
    def __init__(
        self,
        simulation: SimulatedDiscord,
        guild: Guild,
        archive: Archive,
        database: Path,
        decks: Sequence[BaseDeck],
    ) -> None:
        self.simulation = simulation
        self.world = simulation.world
        self.guild = guild
        self.archive = archive
        self.games: dict[int, OpenGame] = {}
        self.busy_with = ""  # in words, while presses must wait
        self.unread: set[int] = set()  # DMs to which the bot has written of its own accord
        # Told when those three, the clock or a language change.
        self.listeners: list[Callable[[], None]] = []
        self._database = database
        self._decks = decks
        self._bot: BotThread | None = None
        self._steady = asyncio.Lock()
        self.world.subscribers.append(self._dispatched)

    async def start_bot(self) -> None:
        async with self._busy("Starting the bot…"):
            await self.stop_bot()
            self.games.clear()
            self._bot = BotThread(self.simulation, self._database, self._decks, self._game_changed)
            await self._bot.ready()
            self._bot.ended.add_done_callback(_report)

    async def restart_bot(self) -> None:
        try:
            await self.start_bot()
        except (UnusableDatabase, StorageError) as error:
            raise Refused(f"The bot could not start. {error}") from error

    async def stop_bot(self) -> None:
        if self._bot:
            await self._bot.stop()

    async def skip(self, how_far: Literal["deadline", "day"]) -> float:
        """Gives the seconds skipped."""
        clock = self.simulation.clock
        async with self._busy("Skipping ahead…"):
            if self._bot is None or self._bot.ended.done():
                raise Refused(STOPPED)
            began = clock.time()
            until = began + DAY if how_far == "day" else await self._bot.next_deadline()
            if until is None:
                raise Refused("No game has a deadline. Start one first, or skip a day.")
            try:
                await self._bot.skip_to(until)
            finally:
                self.archive.skipped = clock.skipped
            return max(0, until - began)

    def set_locale(self, member_or_guild_id: int, locale: str) -> None:
        self.world.set_locale(member_or_guild_id, locale)
        self.archive.save_locale(member_or_guild_id, locale)
        self._changed()

    async def until_steady(self) -> None:
        """A press made during a skip or a restart is held, not lost."""
        async with self._steady:
            if self._bot and self._bot.ended.done():
                raise Refused(STOPPED)

    @asynccontextmanager
    async def _busy(self, words: str) -> AsyncIterator[None]:
        async with self._steady:
            self.busy_with = words
            self._changed()
            try:
                yield
            finally:
                self.busy_with = ""
                self._changed()

    def mark_read(self, channel_id: int) -> None:
        if channel_id in self.unread:
            self.unread.remove(channel_id)
            self._changed()

    def _dispatched(self, event: str, payload: Mapping[str, Any]) -> None:
        unasked = event == "MESSAGE_CREATE" and not payload.get("interaction_metadata")
        if (
            unasked
            and (channel_id := int(payload["channel_id"])) in self.world.dm_channels.values()
        ):
            self.unread.add(channel_id)
            self._changed()

    def _game_changed(self, game_id: int, game: OpenGame | None) -> None:
        before = self.games.pop(game_id, None)
        if game:
            self.games[game_id] = game
        if game != before:
            self._changed()

    def _changed(self) -> None:
        for listener in self.listeners:
            listener()


def _report(ended: asyncio.Task[None]) -> None:
    if not ended.cancelled() and ended.exception():
        log.error("The bot has stopped", exc_info=ended.exception())


@asynccontextmanager
async def open_demo(database: Path, decks: Sequence[BaseDeck] = ()) -> AsyncIterator[Demo]:
    """As it was left, with the bot not yet started."""
    database = locate(database)
    chat, is_new = database.with_name(f"{database.name}-chat"), not database.exists()
    saved = await open_database(str(database))  # first, since it keeps a second demo out
    try:
        last_saved_at = await saved_games.last_saved_at(saved)
        await saved_games.have_boards_redrawn(saved)
    finally:
        await saved.close()
    if is_new:
        for suffix in ("", "-wal", "-shm"):
            chat.with_name(chat.name + suffix).unlink(missing_ok=True)

    async with SimulatedDiscord(deadline=DEADLINE, fixed_ids=itertools.count(FIRST_ID)) as discord:
        guild = Guild.build(discord.world)
        try:
            archive = Archive(chat, discord.world)
        except (sqlite3.Error, ValidationError) as error:
            raise UnusableDatabase(
                f"{chat} cannot be read ({type(error).__name__}). It holds only the demo's "
                "messages: delete it, and the games in progress are posted again."
            ) from error
        with closing(archive):
            discord.clock.skipped = archive.skipped
            discord.clock.skip_to(last_saved_at)  # even if the archive was lost
            demo = Demo(discord, guild, archive, database, decks)
            try:
                yield demo
            finally:
                await demo.stop_bot()
