"""What every cog does the same way: answer each interaction, whatever goes wrong."""

import logging
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import discord
from discord.ext import commands

from bot.decks.library import Offer
from bot.games.contract import Refusal
from bot.hosting.host import Unconfirmed
from bot.hosting.match import Match
from bot.storage.database import StorageError
from cogs.core.wiring import Services
from cogs.ui import errors
from cogs.ui.reply import Reply
from cogs.ui.suggest import Suggestions, in_time, suggestions
from cogs.ui.text import clipped, plain

log = logging.getLogger(__name__)


class BaseCog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services
        self.host = services.host
        self.database = services.database
        services.router.add(self)

    @asynccontextmanager
    async def answering(self, interaction: discord.Interaction) -> AsyncIterator[Reply]:
        reply = Reply(interaction, self.services.sender, self.services.background)
        try:
            yield reply
        except Exception as error:
            try:
                if words := _explain(reply, error):
                    await reply.private(words)
            except errors.FAILURES as failure:
                log.warning("%s could not be answered: %s", reply, failure)
        finally:
            await reply.close()

    async def load(self, reply: Reply, game_id: int, game: str) -> Match:
        reply.game_id = game_id
        match = await self.host.load(game_id)
        reply.require_here(match, game)
        return match

    async def change(
        self, reply: Reply, game_id: int, game: str, act: Callable[[Match], object]
    ) -> Match:
        def checked(match: Match) -> None:
            reply.require_here(match, game)
            act(match)

        reply.game_id = game_id
        match = await self.host.change(game_id, checked)
        reply.saved = True
        return match

    async def same_deck(self, match: Match) -> Offer:
        """For Play again: the deck that now goes by the name of this game's."""
        name = None if match.sitting.default_deck else match.deck.name
        return await self.services.library.find(match.guild_id, match.book.name, name)

    async def suggest_decks(
        self, interaction: discord.Interaction, game: str | None, typed: str
    ) -> Suggestions:
        async def look() -> Suggestions:
            offers = await self.services.library.offers(interaction.guild_id or 0, game)
            names = (offer.name if game else offer.full_name for offer in offers)
            return suggestions(((name, name) for name in names), typed)

        return await in_time(look())


def _explain(reply: Reply, error: Exception) -> str | None:
    if isinstance(error, Refusal):
        return plain(clipped(str(error), 1500))
    if isinstance(error, errors.FAILURES) and (
        reply.answered or errors.code(error) in errors.DEAD_TOKEN
    ):
        log.warning("%s: Discord did not take a message: %s", reply, error)
        return None

    reference = secrets.token_hex(4)
    log.error("%s reference=%s", reply, reference, exc_info=error)
    if reply.saved:
        outcome = "That was saved, but I could not show it."
        outcome += " The board will catch up." if reply.game_id else ""
    elif isinstance(error, Unconfirmed):
        outcome = "My database went away while saving. Check the board before you try again."
    elif isinstance(error, StorageError):
        outcome = "My database is busy or full, so that was not saved. Please try again."
    else:
        outcome = "Something went wrong on my side, and nothing was changed."
    return f"{outcome}\n-# Reference for the bot's operator: `{reference}`"
