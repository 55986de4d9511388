"""Following the connection, and the comings and goings of servers and channels."""

import discord

from bot.hosting import retention
from bot.hosting.deadlines import HOUR
from cogs.core.base import BaseCog
from cogs.core.wiring import Services

TIDY_EVERY = 6 * HOUR
FIRST_TIDY = 60  # seconds, by when every server has reported in


class Lifecycle(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._alarm = services.background.alarm(self._tidy)

    @BaseCog.listener("on_shard_ready")
    @BaseCog.listener("on_shard_resumed")
    async def connected(self, shard: int) -> None:
        self.services.scheduler.wake(shard, self.services.client.shard_count or 1)
        self.services.background.spawn(self.services.boards.recovery.catch_up())
        self._alarm.set(self.host.clock(), FIRST_TIDY)

    @BaseCog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.services.scheduler.sleep(shard)

    @BaseCog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.services.scheduler.lose_server(guild.id)

    @BaseCog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.services.scheduler.regain_server(guild.id)

    @BaseCog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.services.scheduler.regain_server(guild.id)
        await retention.note_presence(self.host, guild.id, present=True)

    @BaseCog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Not sent for an outage, which only makes a server unavailable."""
        await retention.note_presence(self.host, guild.id, present=False)
        await retention.close_games(self.host, guild.id)

    @BaseCog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await retention.close_games(self.host, channel.guild.id, channel.id)

    @BaseCog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await retention.close_games(self.host, thread.guild_id, thread.thread_id)

    async def _tidy(self) -> None:
        self._alarm.set(self.host.clock(), TIDY_EVERY)
        await retention.tidy_servers(self.host, self.services.scheduler.shards, self._is_in)

    def _is_in(self, guild_id: int) -> bool | None:
        # An unavailable server is still in the cache. A disconnected shard's cache may be empty.
        if not self.services.scheduler.shards.hold(guild_id):
            return None
        return self.services.client.get_guild(guild_id) is not None
