"""/standings: what a server's managers can do to its leaderboards."""

from dataclasses import dataclass

import discord
from discord import app_commands

from bot.games.contract import Refusal
from bot.jobs.scheduler import Scheduler
from bot.rankings.seasons import Seasons
from bot.rankings.service import Rankings
from bot.servers.server_settings import SettingsStore
from cogs.core.base import BaseCog
from cogs.roles import roles
from cogs.ui.confirm import Question
from cogs.ui.controls import GameId, control, handles
from cogs.ui.refusals import explained
from cogs.ui.reply import Reply
from cogs.ui.screen import lines
from cogs.ui.text import member_name, small


@dataclass(eq=False)
class Standings(BaseCog):
    rankings: Rankings
    seasons: Seasons
    settings: SettingsStore
    scheduler: Scheduler

    standings = app_commands.Group(
        name="standings", description="Manage this server's standings", guild_only=True
    )

    @standings.command(description="Remove one member's results (Manage Server)")
    @app_commands.describe(member="Whose results to remove")
    async def remove(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self.answering(interaction) as reply:
            await self.named(reply, member)
            question, _ = await self._removal(reply, member.id)
            await question.ask(reply)

    @standings.command(
        name="new-season", description="Archive this season and begin the next (Manage Server)"
    )
    async def new_season(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await (await self._new_season(reply)).ask(reply)

    @handles("erase:member")
    async def on_remove(self, reply: Reply, member: GameId, terms: str) -> None:
        question, name = await self._removal(reply, member)
        if await question.agreed(reply, terms):
            await self.rankings.remove_member(reply.place.guild_id, member)
            self.scheduler.look()  # they may have worn the champions' role
            reply.saved = True
            await reply.in_private(reply.tr("The results of **{name}** are removed.", name=name))

    @handles("erase:season")
    async def on_new_season(self, reply: Reply, terms: str) -> None:
        if await (await self._new_season(reply)).agreed(reply, terms):
            await self.seasons.end_now(*reply.place, reply.tr.language)
            reply.saved = True
            no_role = await self._no_role(reply)
            await reply.in_private(lines(reply.tr("A new season has begun."), no_role))

    async def _no_role(self, reply: Reply) -> str | None:
        role = self.settings.of(reply.place.guild_id).champion_role
        guild = reply.interaction.client.get_guild(reply.place.guild_id)
        if not (role and guild):
            return None
        if not (
            why := await roles.diagnose(reply.interaction.client, guild, role, self_served=False)
        ):
            return None
        words = reply.tr("The champions' role has not moved.")
        return lines(words, explained(reply.tr, roles.refusal(reply, why)))

    async def _removal(self, reply: Reply, member: int) -> tuple[Question, str]:
        """With the member's name."""
        reply.require("manage_guild")
        tr, server = reply.tr, reply.place.guild_id
        results = await self.rankings.count_results(server, member)
        if not results:
            raise Refusal("That member has no results in this server, so none were removed.")
        name = member_name(tr, await self.answers.names.stored(server, member) or "")
        words = tr.plural(
            "Remove the {n} result of **{name}**, and their places on this server's "
            "leaderboards, past seasons and hall of fame? It cannot be undone.",
            "Remove all {n} results of **{name}**, and their places on this server's "
            "leaderboards, past seasons and hall of fame? It cannot be undone.",
            results,
            name=name,
        )
        return Question(words, tr("Remove their results"), control("erase:member", member)), name

    async def _new_season(self, reply: Reply) -> Question:
        reply.require("manage_guild")
        tr = reply.tr
        server, rankings = reply.place.guild_id, self.rankings
        members, began = await rankings.count_members(server), await rankings.season_mark(server)
        if not members:
            raise Refusal("Nobody is on a leaderboard here yet, so the season is as good as new.")
        words = tr.plural(
            "Start a new season? Every leaderboard and rating here starts afresh, for {n} member. "
            "Its final tables and champions are kept in the hall of fame. It cannot be undone.",
            "Start a new season? Every leaderboard and rating here starts afresh, for {n} members. "
            "Its final tables and champions are kept in the hall of fame. It cannot be undone.",
            members,
        )
        words = lines(words, small(tr("Today's daily leaderboard and everyone's streaks stay.")))
        return Question(words, tr("Start a new season"), "erase:season", str(began))
