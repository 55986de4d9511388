"""What a server's managers have chosen. With nothing chosen, the bot posts nothing unasked."""

import logging
from collections.abc import Awaitable, Callable
from typing import Literal, Self

from pydantic import BaseModel, Field, ValidationError

from bot.matches.details import Pace
from bot.servers.calendar import Calendar
from bot.storage import server_settings, servers
from bot.storage.database import Database, Reader, Transaction
from bot.storage.shards import Shards

log = logging.getLogger(__name__)

SeasonLength = Literal["manual", "monthly", "quarterly"]


class GameDefaults(BaseModel, frozen=True):
    """None leaves the game's own default."""

    rules: str | None = None
    pace: Pace | None = None
    deck: str | None = None  # by name


class ServerSettings(BaseModel, frozen=True):
    calendar: Calendar = Calendar()
    language: str | None = None  # of public messages. None follows the server or the opener.
    posts_language: str | None = None  # of the manager who chose where the bot posts
    game_channels: tuple[int, ...] = ()  # where games may start. None means anywhere.
    daily_channel: int | None = None
    daily_hour: int = Field(9, ge=0, le=23)
    defaults: dict[str, GameDefaults] = {}  # by game
    always_thread: bool = False
    season: SeasonLength = "manual"
    season_channel: int | None = None  # where its end is announced
    champion_role: int | None = None
    ping_role: int | None = None

    def but(self, **changes: object) -> Self:
        return self.model_validate({**dict(self), **changes})

    def defaults_of(self, game: str) -> GameDefaults:
        return self.defaults.get(game, GameDefaults())


UNSET = ServerSettings()
# Writes what follows from a change, in its transaction. It is given the old and the new.
ChangeHook = Callable[[Transaction, int, ServerSettings, ServerSettings], Awaitable[None]]


async def stored(db: Reader, guild_id: int) -> ServerSettings:
    """For a transaction, which must agree with every other process."""
    return _parsed(guild_id, await server_settings.read(db, guild_id))


class SettingsStore:
    """Holds every server's settings in memory. Only a server's own shard changes them."""

    def __init__(self, database: Database, on_change: ChangeHook) -> None:
        self._on_change = on_change
        self._database = database
        self._known: dict[int, ServerSettings] = {}

    def of(self, guild_id: int) -> ServerSettings:
        return self._known.get(guild_id, UNSET)

    async def load(self, shard: int = 0, shard_count: int = 1) -> None:
        before, shards = dict(self._known), Shards(shard_count, frozenset({shard}))
        for guild_id, body in (await server_settings.read_all(self._database, shards)).items():
            if self._known.get(guild_id) is before.get(guild_id):  # not changed while reading
                self._known[guild_id] = _parsed(guild_id, body)

    async def reload(self, guild_id: int) -> None:
        self._known[guild_id] = await stored(self._database, guild_id)

    async def change(
        self, guild_id: int, edit: Callable[[ServerSettings], ServerSettings]
    ) -> ServerSettings:
        async with self._database.transaction() as tx:
            await servers.enrol(tx, guild_id)
            await servers.hold(tx, guild_id)
            old = await stored(tx, guild_id)
            new = edit(old)
            await server_settings.write(tx, guild_id, new.model_dump_json(exclude_defaults=True))
            await self._on_change(tx, guild_id, old, new)
        self._known[guild_id] = new
        return new


def _parsed(guild_id: int, body: str | None) -> ServerSettings:
    try:
        return ServerSettings.model_validate_json(body) if body else UNSET
    except ValidationError:
        log.warning("server=%d: its settings are damaged, so the defaults apply", guild_id)
        return UNSET
