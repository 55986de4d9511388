"""Which table a command means, when it may be in one of the channel's threads."""

from typing import Generic

import discord

from bot.games.contract import ActionT, DeckT, Refusal, ViewT
from bot.i18n import phrase
from bot.matches import directory
from bot.matches.match import AnyMatch, Match
from bot.messages import table_posts
from cogs.matches.access import GameAccess
from cogs.ui.refusals import LinkedRefusal
from cogs.ui.reply import member_of, place_of

LISTED = 5  # tables in threads, the liveliest first


class TableFinder(Generic[DeckT, ActionT, ViewT]):
    def __init__(self, games: GameAccess[DeckT, ActionT, ViewT]) -> None:
        self._games, self._host = games, games.host

    async def meant(
        self, interaction: discord.Interaction, *, joining: bool = False
    ) -> Match[DeckT, ActionT, ViewT]:
        """The member's table here, or else their private game, or else the channel's table.

        If there is none, the refusal points to those in the channel's threads.
        """
        here = await self._games.find(interaction)
        seated = here and here.find_seat(interaction.user.id) is not None
        if here and (seated or (joining and here.status == "lobby")):
            return here
        if found := await self.private(interaction) or here:
            return found
        own = await self.own_in_threads(interaction)
        if tables := own or await self.in_threads(interaction):
            words = phrase("This channel's tables are in its threads. Use that command there:")
            raise LinkedRefusal(words, " ".join(f"<#{match.channel_id}>" for match in tables))
        game = self._games.book.name
        raise Refusal("This channel has no table. Open one with /{game} start.", game=game)

    async def private(self, interaction: discord.Interaction) -> AnyMatch | None:
        """The one that the member played last."""
        asking = place_of(interaction).guild_id, interaction.user.id
        return next(
            iter(await directory.private_games(self._host, self._games.book, *asking)), None
        )

    async def own_in_threads(self, interaction: discord.Interaction) -> list[AnyMatch]:
        """The tables in this channel's threads at which the member has a seat."""
        guild_id, member = place_of(interaction).guild_id, member_of(interaction)
        found = [
            match
            for match in await directory.games_of(self._host, guild_id, member.id)
            if match.book is self._games.book
            and not match.origin.private
            and await self.is_thread_of(interaction, match.channel_id)
        ]
        return found[:LISTED]

    async def in_threads(self, interaction: discord.Interaction) -> list[AnyMatch]:
        """Lobbies first."""
        tables = await directory.tables(self._host, place_of(interaction).guild_id)
        ids: list[int] = []
        for table in sorted(tables, key=lambda each: each.status != "lobby"):
            if len(ids) < LISTED and await self.is_thread_of(interaction, table.channel_id):
                ids.append(table.id)
        found = await directory.load(self._host, ids)
        return [match for match in found if match.book is self._games.book]

    async def is_thread_of(self, interaction: discord.Interaction, channel_id: int) -> bool:
        """Whether that is a public thread of the interaction's channel."""
        here, guild = place_of(interaction), interaction.guild
        if thread := guild and guild.get_thread(channel_id):
            return thread.parent_id == here.channel_id and not thread.is_private()
        # An archived thread is in no cache.
        parent = await table_posts.parent_of(self._host.database, here.guild_id, channel_id)
        return parent == here.channel_id
