"""/standings: what a server's managers can do to its leaderboards."""

import discord
from discord import app_commands

from cogs.core.base import BaseCog
from cogs.ui.confirm import ask_first
from cogs.ui.controls import GameId, control, handles
from cogs.ui.reply import Reply
from cogs.ui.text import member_name


class Standings(BaseCog):
    standings = app_commands.Group(name="standings", description="Manage this server's standings")

    @standings.command(description="Remove one member's results (Manage Server)")
    @app_commands.describe(member="Whose results to remove")
    async def remove(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self.answering(interaction) as reply:
            reply.require("manage_guild")
            tr, confirm = reply.tr, control("erase:member", member.id)
            question = tr(
                "Remove every result and standing of **{name}** in this server? "
                "It cannot be undone.",
                name=member_name(tr, member.display_name),
            )
            await reply.private(ask_first(tr, question, tr("Remove their results"), confirm))

    @standings.command(name="new-season", description="Clear every leaderboard (Manage Server)")
    async def new_season(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            reply.require("manage_guild")
            tr = reply.tr
            question = tr(
                "Start a new season? Every leaderboard and rating in this server starts afresh. "
                "Replays and members' own statistics stay. It cannot be undone."
            )
            await reply.private(ask_first(tr, question, tr("Start a new season"), "erase:season"))

    @handles("erase:member")
    async def on_remove(self, reply: Reply, member: GameId) -> None:
        reply.require("manage_guild")
        await self.services.rankings.remove_member(reply.place.guild_id, member)
        reply.saved = True
        await reply.in_private(reply.tr("Their results are removed."))

    @handles("erase:season")
    async def on_new_season(self, reply: Reply) -> None:
        reply.require("manage_guild")
        await self.services.rankings.new_season(reply.place.guild_id)
        reply.saved = True
        await reply.in_private(reply.tr("A new season has begun."))
