"""/forget-me and /standings: removing what the bot has kept, after asking."""

import discord
from discord import app_commands

from bot.hosting import retention
from bot.storage import results
from cogs.core.base import BaseCog
from cogs.ui.confirm import ask_first
from cogs.ui.controls import GameId, control, handles
from cogs.ui.reply import Reply
from cogs.ui.text import member_name

DEED = "change the standings"


class Erasing(BaseCog):
    standings = app_commands.Group(name="standings", description="Manage this server's standings")

    @app_commands.command(name="forget-me", description="Remove all that the bot keeps about you")
    async def forget_me(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            question = (
                "This gives up your seats and runs, then removes your id, name, results and "
                "standings **in every server**. It cannot be undone. `/help privacy` says more."
            )
            await reply.private(ask_first(question, "Forget me", "erase:me"))

    @standings.command(description="Remove one member's results (Manage Server)")
    @app_commands.describe(member="Whose results to remove")
    async def remove(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self.answering(interaction) as reply:
            reply.require("manage_guild", DEED)
            question = (
                f"Remove every result and standing of **{member_name(member.display_name)}** in "
                "this server? It cannot be undone."
            )
            confirm = control("erase:member", member.id)
            await reply.private(ask_first(question, "Remove their results", confirm))

    @standings.command(name="new-season", description="Clear every leaderboard (Manage Server)")
    async def new_season(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            reply.require("manage_guild", DEED)
            question = (
                "Start a new season? Every leaderboard and rating in this server starts afresh. "
                "Replays and members' own statistics stay. It cannot be undone."
            )
            await reply.private(ask_first(question, "Start a new season", "erase:season"))

    @handles("erase:me")
    async def on_forget(self, reply: Reply) -> None:
        await retention.forget(self.host, reply.member)
        await _done(reply, "You are forgotten. You are welcome at any table again.")

    @handles("erase:member")
    async def on_remove(self, reply: Reply, member: GameId) -> None:
        reply.require("manage_guild", DEED)
        async with self.database.transaction() as tx:
            await results.remove_member(tx, reply.place.guild_id, member)
        await _done(reply, "Their results are removed.")

    @handles("erase:season")
    async def on_new_season(self, reply: Reply) -> None:
        reply.require("manage_guild", DEED)
        async with self.database.transaction() as tx:
            await results.new_season(tx, reply.place.guild_id)
        await _done(reply, "A new season has begun.")


async def _done(reply: Reply, words: str) -> None:
    reply.saved = True
    await reply.in_private(words)
