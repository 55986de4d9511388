"""What every cog does the same way: answer each interaction, whatever goes wrong."""

import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import discord
from discord.ext import commands

from bot.games.contract import Refusal
from bot.matches.host import StorageError, Unconfirmed
from bot.servers.names import Names
from bot.tasks.background import Background
from cogs.core.lateness import Expired, Lateness
from cogs.ui import errors
from cogs.ui.controls import Controls
from cogs.ui.locales import ServerLanguages
from cogs.ui.refusals import explained
from cogs.ui.reply import Reply
from cogs.ui.sender import Sender
from cogs.ui.text import small

log = logging.getLogger(__name__)


@dataclass
class Answers:
    """What it takes to answer any interaction."""

    languages: ServerLanguages
    sender: Sender
    background: Background
    names: Names
    controls: Controls
    lateness: Lateness = field(default_factory=Lateness)


@dataclass(eq=False)
class BaseCog(commands.Cog):
    """A cog's fields are all that it needs. `bot/app/cog_list.py` hands them over."""

    answers: Answers

    def __post_init__(self) -> None:
        self.answers.controls.add(self)

    @asynccontextmanager
    async def answering(self, interaction: discord.Interaction) -> AsyncIterator[Reply]:
        public_tr = self.answers.languages.at(interaction)
        reply = Reply(interaction, public_tr, self.answers.sender, self.answers.background)
        if await self.answers.lateness.expired(reply):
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
        return await self.answers.names.present(reply.place.guild_id, user.id, names)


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
