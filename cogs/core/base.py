"""What every cog does the same way: answer each interaction, whatever goes wrong."""

import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
from discord.ext import commands

from bot.games.contract import Refusal
from bot.matches.host import StorageError, Unconfirmed
from cogs.core.lateness import Expired
from cogs.core.wiring import Services
from cogs.ui import errors, locales
from cogs.ui.refusals import explained
from cogs.ui.reply import Reply
from cogs.ui.suggest import Suggestions, in_time, suggestions
from cogs.ui.text import small

log = logging.getLogger(__name__)


class BaseCog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services
        services.add_controls(self)

    @asynccontextmanager
    async def answering(self, interaction: discord.Interaction) -> AsyncIterator[Reply]:
        public_tr = self.services.languages.at(interaction)
        reply = Reply(interaction, public_tr, self.services.sender, self.services.background)
        if await self.services.lateness.expired(reply):
            raise Expired
        try:
            reply.member = reply.member._replace(name=await self.named(reply, interaction.user))
            yield reply
        except Exception as error:
            try:
                if words := _explain(reply, error):
                    await reply.private(words)
            except errors.FAILURES as failure:
                log.warning("%s could not be answered: %s", reply, failure)
        finally:
            await reply.close()

    async def named(self, reply: Reply, user: discord.User | discord.Member) -> str:
        names = [user.display_name, user.global_name or "", user.name]
        return await self.services.names.present(reply.place.guild_id, user.id, names)

    async def suggest_decks(
        self, interaction: discord.Interaction, game: str | None, typed: str
    ) -> Suggestions:
        async def look() -> Suggestions:
            offers = await self.services.library.offers(interaction.guild_id or 0, game)
            tr = locales.for_member(interaction)
            names = (
                (each.title(tr), each.name) if game else (each.full_name(tr), each.full_name())
                for each in offers
            )
            return suggestions(names, typed, english=str)

        return await in_time(look())


def _explain(reply: Reply, error: Exception) -> str | None:
    tr = reply.tr
    if isinstance(error, Refusal):
        return explained(tr, error)
    # The pressed message may have been deleted, or replaced by a newer board, in the meantime.
    gone = errors.code(error) in {*errors.DEAD_TOKEN, errors.UNKNOWN_MESSAGE}
    if isinstance(error, errors.FAILURES) and (reply.answered or gone):
        log.warning("%s: Discord did not take a message: %s", reply, error)
        return None

    reference = secrets.token_hex(4)
    log.error("%s reference=%s", reply, reference, exc_info=error)
    if reply.saved and reply.game_id:
        outcome = tr("That was saved, but I could not show it. The board will catch up.")
    elif reply.saved:
        outcome = tr("That was saved, but I could not show it.")
    elif isinstance(error, Unconfirmed):
        outcome = tr("My database went away while saving. Check the board before you try again.")
    elif isinstance(error, StorageError):
        outcome = tr("My database is busy or full, so that was not saved. Please try again.")
    else:
        outcome = tr("Something went wrong on my side, and nothing was changed.")
    quote = tr("Reference for the bot's operator: `{reference}`", reference=reference)
    return f"{outcome}\n{small(quote)}"
