"""One game's matches, as an interaction reaches them."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic

import discord

from bot.games.contract import ActionT, DeckT, Rulebook, ViewT
from bot.matches.ahead import draft_number
from bot.matches.attendance import Attend
from bot.matches.commands import Changed, Command, Conditional, Revision
from bot.matches.details import Pace
from bot.matches.host import Host, Options
from bot.matches.match import Match
from bot.servers.server_settings import SettingsStore
from cogs.delivery.boards import Boards
from cogs.delivery.panels import Panels
from cogs.delivery.redraws import Redraws
from cogs.matches import starting
from cogs.ui.confirm import Question
from cogs.ui.reply import Reply, member_of, place_of


class GameAccess(Generic[DeckT, ActionT, ViewT]):
    def __init__(
        self,
        book: Rulebook[DeckT, Any, ActionT, ViewT],
        host: Host,
        settings: SettingsStore,
        boards: Boards,
        panels: Panels,
        redraws: Redraws,
    ) -> None:
        self.book, self.host, self.settings = book, host, settings
        self.boards, self.panels = boards, panels
        self._redraws = redraws

    async def load(self, reply: Reply, game_id: int) -> Match[DeckT, ActionT, ViewT]:
        reply.game_id = game_id
        return await self.host.load_at(self.book, reply.place, game_id)

    async def find(self, interaction: discord.Interaction) -> Match[DeckT, ActionT, ViewT] | None:
        return await self.host.find(self.book, place_of(interaction), member_of(interaction))

    async def submit(
        self, reply: Reply, game_id: int, command: Command[Match[DeckT, ActionT, ViewT]]
    ) -> Match[DeckT, ActionT, ViewT]:
        """Make the change. Whatever the answer leaves out of date is redrawn after it."""
        reply.game_id = game_id
        with self._redraws.answering_first(game_id):
            match = await self.host.submit(self.book, reply.place, game_id, command)
        reply.after_answering(partial(self._redraws.redraw, match))
        return match

    async def confirm(
        self,
        reply: Reply,
        game_id: int,
        command: Command[Match[DeckT, ActionT, ViewT]],
        question: Callable[[Match[DeckT, ActionT, ViewT]], Question],
        terms: str,
    ) -> Match[DeckT, ActionT, ViewT] | None:
        """Submit it if the question would still be the one that was answered, or else ask again."""
        conditional = Conditional(
            reply.member, command, lambda match: question(match).terms == terms
        )
        try:
            return await self.submit(reply, game_id, conditional)
        except Changed:
            await question(await self.load(reply, game_id)).ask_again(reply)
            return None

    async def revise(
        self, reply: Reply, game_id: int, revision: Revision[Match[DeckT, ActionT, ViewT]]
    ) -> Match[DeckT, ActionT, ViewT]:
        reply.game_id = game_id
        match = await self.host.revise(self.book, reply.place, game_id, revision)
        number = match.seat_of(reply.member)
        seat = match.seats[number]
        if revision.decision == draft_number(number) and (seat.misses or not seat.present):
            return await self.submit(reply, game_id, Attend(reply.member))
        return match

    async def options(
        self,
        reply: Reply,
        rules: str | None = None,
        deck: str | None = None,
        pace: Pace | None = None,
    ) -> Options:
        """With the server's defaults for whatever is left out."""
        guild_id = reply.place.guild_id
        asked = (self.host.library, self.settings.of(guild_id), self.book, guild_id)
        return await starting.options(*asked, rules=rules, deck=deck, pace=pace, tr=reply.tr)

    async def open(
        self, reply: Reply, options: Options
    ) -> tuple[Match[DeckT, ActionT, ViewT], bool]:
        starting.require_game_channel(reply, self.settings.of(reply.place.guild_id))
        match, new = await self.host.open(self.book, reply.place, reply.member, options)
        reply.game_id = match.id
        if new:
            reply.after_answering(partial(self._redraws.redraw, match))
        return match, new

    async def same_options(self, reply: Reply, game_id: int) -> Options:
        """For Play again, with the deck that now goes by the name of that game's."""
        match = await self.load(reply, game_id)
        name = None if match.details.default_deck else match.deck.name
        deck = await self.host.library.find(match.guild_id, self.book.name, name)
        computers = tuple(seat.computer for seat in match.seats if seat.computer)
        return Options(match.rules, deck, match.details.pace, computers, language=reply.tr.language)
