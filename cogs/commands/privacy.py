"""/forget-me."""

from dataclasses import dataclass

import discord
from discord import app_commands

from bot.competitions.signup import SignUp
from bot.matches import retention
from bot.matches.host import Host
from bot.rankings.champions_role import ChampionsRole
from cogs.core.base import BaseCog
from cogs.ui.confirm import ask_first
from cogs.ui.controls import handles
from cogs.ui.reply import Reply


@dataclass(eq=False)
class Privacy(BaseCog):
    host: Host
    signup: SignUp
    champions_role: ChampionsRole

    @app_commands.command(name="forget-me", description="Remove all that the bot keeps about you")
    async def forget_me(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            tr = reply.tr
            question = tr(
                "This gives up your seats and runs, then removes your id, name, results, titles "
                "and standings **in every server**. It cannot be undone. `/help privacy` says more."
            )
            await reply.private(ask_first(tr, question, tr("Forget me"), "erase:me"))

    @handles("erase:me")
    async def on_forget(self, reply: Reply) -> None:
        await self.champions_role.release(reply.member.id)
        await self.signup.withdraw_everywhere(reply.member.id)
        await retention.forget(self.host, reply.member)
        reply.saved = True
        await reply.in_private(reply.tr("You are forgotten. You are welcome at any table again."))
