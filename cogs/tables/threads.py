"""Opening a table in a thread of its own, when its channel is taken or the server wants that."""

from typing import Any

import discord

from bot.games.contract import Refusal
from bot.i18n import phrase
from bot.matches.host import Options
from bot.matches.match import AnyMatch, Place
from bot.messages import table_posts
from bot.messages.outbox import Outbox
from bot.tasks.rate_limit import RateLimit
from cogs.delivery import permissions, threads
from cogs.delivery.writer import Writer
from cogs.matches import starting
from cogs.matches.access import GameAccess
from cogs.ui import errors
from cogs.ui.refusals import explained
from cogs.ui.reply import Reply
from cogs.ui.screen import screen
from cogs.ui.text import time_of_day

THREADS, EVERY = 3, 600  # that one member may open, in so many seconds


class TableThreads:
    def __init__(self, games: GameAccess[Any, Any, Any], outbox: Outbox, writer: Writer) -> None:
        self._games = games
        self._outbox, self._writer = outbox, writer
        self._opened = RateLimit({EVERY: THREADS}, games.host.clock)

    async def open(self, reply: Reply, options: Options) -> bool:
        """False, with nothing done, if the table belongs in the channel itself."""
        settings = self._games.settings.of(reply.place.guild_id)
        starting.require_game_channel(reply, settings)
        if not isinstance(reply.interaction.channel, discord.TextChannel):
            return False
        taken = await self._games.find(reply.interaction)
        if taken is None and not settings.always_thread:
            return False
        if taken and taken.status == "lobby" and _seated(reply, taken) and not options.series:
            return False
        if self.shortfall(reply):
            return False
        if until := self._opened.take((reply.place.guild_id, reply.member.id)):
            words = reply.tr(
                "You have just opened {n} tables. You can open another after {time}.",
                n=THREADS,
                time=time_of_day(until),
            )
            await reply.private(words)
        else:
            await self._in_thread(reply, options)
            if taken:  # they may have asked because its board has been deleted
                await self._games.boards.link(taken)
        return True

    def shortfall(self, reply: Reply) -> str | None:
        """Why no table here can have a thread."""
        if not isinstance(reply.interaction.channel, discord.TextChannel):
            return reply.tr("For a second table, start one in a text channel.")
        if missing := threads.lacking(reply.interaction.app_permissions):
            words = phrase(
                "I need {missing} here to give a table a thread. "
                "You can still open one yourself, and start a table in it.",
                missing=missing,
            )
            return explained(reply.tr, permissions.with_invitation(reply, words))
        return None

    async def mention_shortfall(self, reply: Reply) -> None:
        """After a table has opened in its channel, although the server wants threads."""
        wanted = self._games.settings.of(reply.place.guild_id).always_thread
        in_channel = isinstance(reply.interaction.channel, discord.TextChannel)
        if wanted and in_channel and (why := self.shortfall(reply)):
            await reply.private(why)

    async def _in_thread(self, reply: Reply, options: Options) -> None:
        games, tr, parent = self._games, reply.public_tr, reply.place
        await games.host.quotas.allow_start(parent.guild_id, reply.member.id)  # before any thread
        link = await table_posts.add_link(self._outbox, parent, reply.tr.language)
        message_id = await self._writer.hold_place(reply, link, screen(tr("Opening a table…")))
        try:
            await self._open_thread(reply, message_id)
            place = Place(parent.guild_id, message_id)
            match, _ = await games.host.open(games.book, place, reply.member, options, allowed=True)
            reply.game_id, reply.saved = match.id, True
            await games.boards.link(match)
        finally:  # with no table, this takes it down
            await self._writer.write(link.id)

    async def _open_thread(self, reply: Reply, message_id: int) -> None:
        tr, where = reply.public_tr, (reply.interaction.client, reply.place.channel_id, message_id)
        try:
            await threads.open_under(*where, tr("{name}'s table", name=reply.member.name))
        except TimeoutError:
            raise Refusal(
                "Discord lets me open no more threads just now. Try again in five minutes, "
                "or in a thread of your own."
            ) from None
        except errors.FAILURES as error:
            if errors.code(error) == errors.TOO_MANY_THREADS:
                raise Refusal("This server has all the open threads that Discord allows.") from None
            raise Refusal(
                "Discord did not open the thread. Try again, or in a thread of your own."
            ) from None


def _seated(reply: Reply, match: AnyMatch) -> bool:
    return match.find_seat(reply.member.id) is not None
