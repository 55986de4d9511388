"""The Discord client: the cogs, put together."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import gateway, pacing, registration
from bot.app.cog_list import all_cogs
from bot.app.services import PATIENCE, Services
from bot.app.settings import Settings
from bot.games.decks import BaseDeck
from bot.storage import application
from bot.storage.database import Database
from bot.tasks.background import finish_or_cancel
from bot.tasks.request_budget import RequestBudget
from bot.tasks.workers import Workers
from cogs.core.lateness import Expired
from cogs.ui import locales
from cogs.ui.homes import home_of

log = logging.getLogger(__name__)

# How discord.py names the tasks in which it runs a listener and a command.
HANDLERS = ("discord.py: on_", "CommandTree-invoker")


class QuestBot(commands.AutoShardedBot):
    """It takes over an open database, and closes it with itself."""

    def __init__(
        self,
        settings: Settings,
        database: Database,
        workers: Workers,
        operator_decks: Sequence[BaseDeck] = (),
    ) -> None:
        budget = RequestBudget()
        super().__init__(
            command_prefix=commands.when_mentioned,  # unused: the bot cannot read messages
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            http_trace=pacing.tracing(budget),
            allowed_mentions=discord.AllowedMentions.none(),
            shard_count=settings.shard_count,
            shard_ids=list(settings.shard_ids) if settings.shard_ids else None,  # type: ignore[arg-type]
        )
        self.services = Services(self, database, workers, budget, operator_decks)
        self.services.scheduler.outages.hear_from = partial(gateway.hear_from, self)
        self.services.answers.support_url = settings.support_url
        gateway.drop_servers_at_ready(self)

    async def setup_hook(self) -> None:
        await application.claim(self.services.database, self.application_id or 0)
        await self.services.settings.load()
        await self.services.answers.blocklist.load(self.services.database)
        await self.services.ledger.recover(self.shard_count, self.shard_ids)
        await self.add_cogs()
        application_info = self.application or await self.application_info()
        await registration.register(self, application_info, self.services.background)

    async def add_cogs(self) -> None:
        for cog in all_cogs(self.services):
            await self.add_cog(cog)
        self.tree.error(_unhandled)
        await self.tree.set_translator(locales.CommandTranslator())

    async def close(self) -> None:
        """Stop listening, finish what is in hand, and only then give up HTTP and the database."""
        await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
        await _finish_handlers()
        await self.services.finish_work()
        await super().close()
        await _finish_handlers()  # `ready` comes from a timer, so it can follow the disconnect
        await self.services.close()


async def _finish_handlers() -> None:
    in_hand = {task for task in asyncio.all_tasks() if task.get_name().startswith(HANDLERS)}
    await finish_or_cancel(in_hand, PATIENCE)


async def _unhandled(interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
    """Commands answer their own failures, so this is one that never reached its handler."""
    if isinstance(error, Expired):
        return
    home = home_of(interaction)
    log.warning("server=%d: a command could not be run: %s", home.key, type(error).__name__)
    if not interaction.response.is_done():
        tr = locales.for_member(interaction)
        words = tr("That command has changed. Reload Discord and try it again.")
        await interaction.response.send_message(words, ephemeral=True)
