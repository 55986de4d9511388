"""Getting the outbox's posts to Discord, each exactly once.

Discord drops a message whose nonce it has seen in the last few minutes. For a longer outage each
screen also bears a stamp, by which a second attempt finds the first in the channel's history.
"""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

import discord

from bot.hosting.outbox import Post
from bot.i18n import Translator
from cogs.matches import threads
from cogs.ui import errors
from cogs.ui.locales import ServerLanguages
from cogs.ui.message import COMPONENTS, Message
from cogs.ui.notice import Notice
from cogs.ui.screen import Screen
from cogs.ui.sender import Sender
from cogs.ui.text import with_names

log = logging.getLogger(__name__)

CLOCK_SKEW = 30  # seconds by which our clock may be ahead of Discord's
LOOK_THROUGH = 300  # messages


class PostKind(NamedTuple):
    # What it says now. None sends nothing. A Notice notifies, and is never edited.
    show: Callable[[Translator, Post], Awaitable[Screen | Notice | None]]
    # Told after each send or edit, perhaps twice. Where Discord refused, the id is None.
    then: Callable[[Post], Awaitable[None]] | None = None
    kept_up: bool = False  # whether it is posted again when it can no longer be edited


class Poster:
    def __init__(
        self,
        client: discord.Client,
        languages: ServerLanguages,
        sender: Sender,
        clock: Callable[[], float],
    ) -> None:
        self.kinds: dict[str, PostKind] = {}
        self._client = client
        self._languages = languages
        self._sender = sender
        self._clock = clock

    async def deliver(self, post: Post) -> Post | None:
        kind = self.kinds[post.kind]
        try:
            tr = self._languages.of(post.guild_id)
            if not self._shut_out(post) and (shown := await kind.show(tr, post)):
                post = post._replace(message_id=await self._keep_up(kind, post, shown))
            if post.message_id and post.thread_name and not post.thread_id:
                where = (post.channel_id, post.message_id)
                thread_id = await threads.open_under(self._client, *where, post.thread_name)
                post = post._replace(thread_id=thread_id)
        except errors.FAILURES as error:
            log.warning("server=%d: a %s post failed: %s", post.guild_id, post.kind, error)
            # The cap on edits to old messages comes as a 429, and lasts.
            if errors.is_passing(error) and errors.code(error) not in errors.UNEDITABLE:
                return None
        if kind.then:
            await kind.then(post)
        return post

    async def _keep_up(self, kind: PostKind, post: Post, shown: Screen | Notice) -> int | None:
        try:
            return await self._write(post, shown, f"post/{post.id}")
        except errors.FAILURES as error:
            rationed = isinstance(error, discord.RateLimited)
            lost = rationed or errors.code(error) in errors.UNEDITABLE
            if not (kind.kept_up and post.message_id and lost):
                raise
        anew = post._replace(message_id=None, tried_at=None)
        message_id = await self._write(anew, shown, f"{post.message_id}+")
        with suppress(*errors.FAILURES):  # it may be gone already
            await self._client.http.delete_message(post.channel_id, post.message_id)
        return message_id

    async def _write(self, post: Post, shown: Screen | Notice, nonce: str) -> int | None:
        channel = self._client.get_partial_messageable(post.channel_id, guild_id=post.guild_id)
        if isinstance(shown, Screen):
            shown = replace(shown, stamp=COMPONENTS + 1 + post.id % 2**30)
        message_id = post.message_id or await self._sent_before(channel, post, shown)
        if message_id is None and post.send_by is not None and self._clock() > post.send_by:
            return None
        if isinstance(shown, Notice):
            return message_id or await shown.post(channel, nonce)

        async def write(message: Message) -> int:
            view, files, mentions = message
            if message_id:
                edit = channel.get_partial_message(message_id).edit
                return (await edit(view=view, attachments=files, allowed_mentions=mentions)).id
            sent = await channel.send(
                view=view, files=files, allowed_mentions=mentions, nonce=nonce
            )
            return sent.id

        return await self._sender.deliver(shown, write, pictures=self._may_attach(post))

    async def _sent_before(
        self, channel: discord.PartialMessageable, post: Post, shown: Screen | Notice
    ) -> int | None:
        if post.tried_at is None:
            return None
        since = datetime.fromtimestamp(post.tried_at - CLOCK_SKEW, UTC)
        async for message in channel.history(limit=LOOK_THROUGH, after=since):
            if message.author == self._client.user and _is(message, shown):
                return message.id
        return None

    def _shut_out(self, post: Post) -> bool:
        """Asking anyway, in thousands of servers, would get the address banned."""
        guild = self._client.get_guild(post.guild_id)
        if guild is None:
            return True
        channel = guild.get_channel(post.channel_id)
        return bool(channel and threads.lacking(channel.permissions_for(guild.me), threads.TO_POST))

    def _may_attach(self, post: Post) -> bool:
        guild = self._client.get_guild(post.guild_id)
        channel = guild and guild.get_channel(post.channel_id)
        return not (guild and channel) or channel.permissions_for(guild.me).attach_files


def _is(message: discord.Message, shown: Screen | Notice) -> bool:
    if isinstance(shown, Notice):  # which has no room for a stamp, but never changes its words
        return message.content == with_names(shown.text).strip()
    return [getattr(part, "id", None) for part in message.components] == [shown.stamp]
