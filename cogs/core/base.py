"""What every cog does the same way: answer each interaction, whatever goes wrong."""

import logging
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

import discord
from discord.ext import commands

from bot.games.contract import Refusal
from bot.i18n import Translator
from bot.matches.host import StorageError, Unconfirmed
from bot.servers.blocklist import Blocklist
from bot.servers.names import Names
from bot.tasks import metrics
from bot.tasks.background import Background
from cogs.core.lateness import Expired, Lateness
from cogs.ui import errors
from cogs.ui.confirm import CANCEL
from cogs.ui.controls import Controls
from cogs.ui.homes import server_of
from cogs.ui.locales import ServerLanguages
from cogs.ui.refusals import explained
from cogs.ui.reply import Reply, control_of
from cogs.ui.screen import lines
from cogs.ui.sender import Sender
from cogs.ui.text import small

log = logging.getLogger(__name__)

# Someone who is blocked can still have their data erased.
OPEN_TO_THE_BLOCKED = ("forget-me", "erase:me", "alerts:off", CANCEL)


@dataclass
class Answers:
    """What it takes to answer any interaction."""

    languages: ServerLanguages
    sender: Sender
    background: Background
    names: Names
    controls: Controls
    lateness: Lateness = field(default_factory=Lateness)
    blocklist: Blocklist = field(default_factory=Blocklist)
    support_url: str | None = None

    def support(self, tr: Translator) -> str | None:
        """A line that says where to reach the operator, if they have given a link."""
        if self.support_url is None:
            return None
        return small(tr("Support: {link}", link=f"<{self.support_url}>"))


@dataclass(eq=False)
class BaseCog(commands.Cog):
    """A cog's fields are all that it needs. `bot/app/cog_list.py` hands them over."""

    answers: Answers

    def __post_init__(self) -> None:
        self.answers.controls.add(self)

    @asynccontextmanager
    async def answering(self, interaction: discord.Interaction) -> AsyncIterator[Reply]:
        began = time.perf_counter()
        public_tr = self.answers.languages.at(interaction)
        reply = Reply(interaction, public_tr, self.answers.sender, self.answers.background)
        if await self.answers.lateness.expired(reply):
            raise Expired
        if words := _blocked(self.answers.blocklist, reply):
            with suppress(*errors.FAILURES):
                await reply.private(lines(words, self.answers.support(reply.tr)))
            raise Expired
        try:
            if _is_server_only(interaction):  # Discord may still offer it from an earlier list
                reply.require_server()
            reply.member = reply.member._replace(name=await self.named(reply, interaction.user))
            yield reply
        except Exception as error:
            try:
                if words := _explain(reply, error, self.answers):
                    await reply.private(words)
            except errors.FAILURES as failure:
                log.warning("%s could not be answered: %s", reply, failure)
        finally:
            await reply.close()
            metrics.ANSWERS.observe(time.perf_counter() - began)

    async def named(self, reply: Reply, user: discord.User | discord.Member) -> str:
        names = [user.display_name, user.global_name or "", user.name]
        return await self.answers.names.present(reply.place.guild_id, user.id, names)


def _blocked(blocklist: Blocklist, reply: Reply) -> str | None:
    interaction = reply.interaction
    if interaction.user.id in blocklist.members:
        words = reply.tr("This bot's operator has blocked you. `/forget-me` still works.")
    elif server_of(interaction) in blocklist.servers:
        words = reply.tr("This bot's operator has blocked this server. `/forget-me` still works.")
    else:
        return None
    asked = interaction.command.name if interaction.command else control_of(interaction)
    return None if asked in OPEN_TO_THE_BLOCKED else words


def _is_server_only(interaction: discord.Interaction) -> bool:
    command = interaction.command
    root = getattr(command, "root_parent", None) or command
    return root is not None and root.guild_only


def _explain(reply: Reply, error: Exception, answers: Answers) -> str | None:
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
    return lines(outcome, small(quote), answers.support(tr))
