"""Following the connection, and the comings and goings of servers and channels."""

import discord

from bot.hosting import retention
from cogs.core.base import BaseCog


class Lifecycle(BaseCog):
    @BaseCog.listener("on_shard_ready")
    @BaseCog.listener("on_shard_resumed")
    async def connected(self, shard: int) -> None:
        for guild in self.services.client.guilds:
            if guild.unavailable:  # one that is so from the start gets no event
                self.services.scheduler.outages.lose_server(guild.id)
        self.services.scheduler.wake(shard, self.services.client.shard_count or 1)
        self.services.background.spawn(self.services.displays.boards.recovery.catch_up())

    @BaseCog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        shard_count = self.services.client.shard_count or 1
        # The process that had this shard before may have changed them since this one started.
        await self.services.settings.load(shard, shard_count)
        await self.services.presence.reconcile(shard, shard_count)

    @BaseCog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.services.scheduler.outages.disconnect(shard)

    @BaseCog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.services.scheduler.outages.lose_server(guild.id)

    @BaseCog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.services.scheduler.outages.regain_server(guild.id)

    @BaseCog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.services.scheduler.outages.regain_server(guild.id)
        await self.services.presence.arrived(guild.id)
        await self.services.settings.reload(guild.id)  # they may have been purged

    @BaseCog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Not sent for an outage, which only makes a server unavailable."""
        await self.services.presence.departed(guild.id)

    @BaseCog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.guild_id:
            await self.services.presence.used(interaction.guild_id)

    @BaseCog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await retention.close_games(self.services.host, channel.guild.id, channel.id)

    @BaseCog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await retention.close_games(self.services.host, thread.guild_id, thread.thread_id)
