"""Following the connection, and the comings and goings of servers and channels."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import discord

from bot.jobs.scheduler import Scheduler
from bot.messages.ledger import Ledger
from bot.servers.membership import Membership
from bot.servers.server_settings import SettingsStore
from cogs.core.base import BaseCog
from cogs.ui.homes import home_of

Changed = discord.abc.GuildChannel | discord.Thread | discord.Role | discord.Member


@dataclass(eq=False)
class Lifecycle(BaseCog):
    client: discord.Client
    settings: SettingsStore
    scheduler: Scheduler
    membership: Membership
    ledger: Ledger
    channel_deleted: Callable[[int, int], Awaitable[None]]
    greet: Callable[[discord.Guild], Awaitable[None]]

    @BaseCog.listener("on_shard_ready")
    @BaseCog.listener("on_shard_resumed")
    async def connected(self, shard: int) -> None:
        for guild in self.client.guilds:
            if guild.unavailable:  # one that is so from the start gets no event
                self.scheduler.outages.lose_server(guild.id)
        self.scheduler.wake(shard, self.client.shard_count or 1)

    @BaseCog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        client = self.client
        # The process that had this shard before may have changed them since this one started.
        await self.settings.load(shard, client.shard_count or 1)
        present = {guild.id for guild in client.guilds if guild.shard_id == shard}
        await self.membership.reconcile(shard, client.shard_count or 1, present)

    @BaseCog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.scheduler.outages.disconnect(shard)

    @BaseCog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        await self.membership.set_available(guild.id, available=False)

    @BaseCog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        if await self.membership.set_available(guild.id, available=True):
            await self.greet(guild)
        await self.ledger.retry_refused(guild.id)

    @BaseCog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        if await self.membership.arrived(guild.id):
            await self.greet(guild)
        await self.ledger.retry_refused(guild.id)

    @BaseCog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Not sent for an outage, which only makes a server unavailable."""
        await self.membership.removed(guild.id)

    @BaseCog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.membership.used(home_of(interaction).key, interaction.created_at.timestamp())

    @BaseCog.listener("on_guild_channel_update")
    @BaseCog.listener("on_thread_update")
    @BaseCog.listener("on_guild_role_update")
    @BaseCog.listener("on_member_update")
    async def access_changed(self, before: Changed, after: Changed) -> None:
        if _access(before) != _access(after):
            await self.ledger.retry_refused(after.guild.id)

    @BaseCog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.channel_deleted(channel.guild.id, channel.id)

    @BaseCog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self.channel_deleted(thread.guild_id, thread.thread_id)


def _access(changed: Changed) -> object:
    """Whatever about it decides where the bot may post. It hears of no member but itself."""
    match changed:
        case discord.Thread():
            return changed.locked
        case discord.Role():
            return changed.permissions
        case discord.Member():
            return changed.guild_permissions, changed.roles
    return changed.permissions_for(changed.guild.me)
