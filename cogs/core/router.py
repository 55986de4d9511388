"""The one listener for every button and menu."""

import discord

from cogs.core.base import BaseCog
from cogs.ui.confirm import CANCEL
from cogs.ui.controls import handles
from cogs.ui.reply import Reply


class Clicks(BaseCog):
    @BaseCog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            async with self.answering(interaction) as reply:
                await self.services.router.dispatch(reply, interaction.custom_id or "")

    @handles(CANCEL)
    async def cancel(self, reply: Reply) -> None:
        await reply.in_private("Cancelled. Nothing has changed.")
