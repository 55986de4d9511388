"""The requests that send, edit, find and delete one post's messages.

A live interaction's token is used where one is held, since its requests are outside Discord's
global limit. The channel API is used otherwise.
"""

import hashlib
import logging
from collections.abc import Awaitable, Callable, MutableMapping
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from itertools import count
from typing import TypeVar

import discord
from discord.http import handle_message_parameters

from bot.matches.match import Home
from bot.messages.outbox import Post
from cogs.delivery import threads
from cogs.ui import errors
from cogs.ui.edits import edit_original
from cogs.ui.message import COMPONENTS, Message
from cogs.ui.notice import Notice
from cogs.ui.screen import STAMP, Screen
from cogs.ui.sender import Sender

log = logging.getLogger(__name__)

CLOCK_SKEW = 30  # seconds by which our clock may be ahead of Discord's
LOOK_THROUGH = 300  # messages
NONCES = 5  # that are tried for one message

Tokens = MutableMapping[int, discord.Interaction]  # by the message that each can edit
ShownT = TypeVar("ShownT", Screen, Notice)


class LacksPermission(Exception):
    """The bot can see that Discord would refuse. Asking anyway could get its address banned."""


def link(guild_id: int, channel_id: int, message_id: int | None) -> str:
    channel = f"https://discord.com/channels/{guild_id}/{channel_id}"
    return f"{channel}/{message_id}" if message_id else channel


def stamp_of(post: Post) -> int:
    """An unseen number in each of its messages, by which one can be found in the history."""
    return COMPONENTS + 1 + post.id % 2**30


def stamped(post: Post, shown: ShownT) -> ShownT:
    return replace(shown, stamp=stamp_of(post))


def permissions_in(guild: discord.Guild | None, channel_id: int) -> discord.Permissions:
    """As far as the cache knows them. In a thread, `send_messages` is the right to send there."""
    if guild is None or guild.me is None:
        return discord.Permissions.none()
    channel = guild.get_channel_or_thread(channel_id)
    if channel is None or (isinstance(channel, discord.Thread) and channel.parent is None):
        return discord.Permissions.all()
    has = channel.permissions_for(guild.me)
    if isinstance(channel, discord.Thread):
        has.send_messages = has.send_messages_in_threads
    return has


class Channel:
    def __init__(self, client: discord.Client, sender: Sender, tokens: Tokens, post: Post) -> None:
        self._client = client
        self._sender = sender
        self._tokens = tokens
        self._guild_id, self._id = post.guild_id, post.channel_id
        self._in_chat = Home(post.guild_id).is_chat  # where there are only tokens

    @property
    def _channel(self) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(self._id, guild_id=self._guild_id)

    def _require(self, *needed: str) -> discord.Permissions:
        has = permissions_in(self._client.get_guild(self._guild_id), self._id)
        if threads.lacking(has, needed):
            raise LacksPermission
        return has

    async def send(self, post: Post, shown: Screen | Notice) -> int:
        """For a few minutes, Discord answers a repeated nonce with the message that it has."""
        # A message that points to its thread must not appear where no thread can be opened.
        needed = threads.NEEDS if post.thread_name else threads.TO_POST
        pictures = self._require(*needed).attach_files
        for attempt in count(1):
            purpose = f"{post.id}/{post.message_id}/{attempt}"
            nonce = hashlib.sha256(purpose.encode()).hexdigest()[:24]
            try:
                if isinstance(shown, Notice):
                    return await stamped(post, shown).post(self._channel, nonce)
                send = partial(self._send, nonce)
                return await self._sender.deliver(stamped(post, shown), send, pictures=pictures)
            except discord.NotFound as error:  # the message that had this nonce has been deleted
                if error.code != errors.UNKNOWN_MESSAGE or attempt == NONCES:
                    raise
        raise AssertionError

    async def edit(self, post: Post, message_id: int, shown: Screen) -> None:
        async def by_token(held: discord.Interaction) -> None:
            pictures = held.app_permissions.attach_files
            await self._sender.deliver(shown, partial(edit_original, held), pictures=pictures)

        shown = stamped(post, shown)
        if not await self._by_token(message_id, by_token):
            pictures = self._require("view_channel").attach_files
            await self._sender.deliver(shown, partial(self._edit, message_id), pictures=pictures)

    async def delete(self, message_id: int) -> None:
        deleted = await self._by_token(message_id, discord.Interaction.delete_original_response)
        if not (deleted or self._in_chat):
            self._require("view_channel")
            await self._channel.get_partial_message(message_id).delete()

    async def open_thread(self, message_id: int, name: str) -> int:
        self._require(*threads.NEEDS)
        return await threads.open_under(self._client, self._id, message_id, name)

    async def is_deleted(self, message_id: int) -> bool:
        try:
            self._require("read_message_history")
            await self._channel.fetch_message(message_id)
        except (LacksPermission, *errors.FAILURES) as error:
            return errors.code(error) == errors.UNKNOWN_MESSAGE
        return False

    async def own_messages(self, since: float) -> dict[int, list[int]]:
        """Their ids by stamp, oldest first. Without Read Message History there are none."""
        found: dict[int, list[int]] = {}
        if not self._in_chat and self._require("view_channel").read_message_history:
            after = datetime.fromtimestamp(since - CLOCK_SKEW, UTC)
            async for message in self._channel.history(limit=LOOK_THROUGH, after=after):
                if message.author == self._client.user:
                    found.setdefault(stamp_in(message), []).append(message.id)
        return found

    async def _by_token(
        self, message_id: int, change: Callable[[discord.Interaction], Awaitable[None]]
    ) -> bool:
        if (held := self._tokens.get(message_id)) is None:
            return False
        try:
            await change(held)
        except errors.FAILURES as error:
            log.debug("server=%d: a token was of no use: %s", self._guild_id, error)
            self._tokens.pop(message_id, None)
            return False
        return True

    async def _send(self, nonce: str, message: Message) -> int:
        view, files, mentions = message
        sent = await self._channel.send(
            view=view, files=files, allowed_mentions=mentions, nonce=nonce
        )
        # After a crash, the nonce brings back what was posted before it, with an older state.
        if _texts(sent) != [text.strip() for text in view.texts]:
            for file in files:
                file.reset()
            await self._edit(sent.id, message)
        return sent.id

    async def _edit(self, message_id: int, message: Message) -> None:
        view, files, mentions = message
        params = handle_message_parameters(view=view, attachments=files, allowed_mentions=mentions)
        await self._client.http.edit_message(self._id, message_id, params=params)


def stamp_in(message: discord.Message) -> int:
    """A screen has it on its container, and a notice on its first button."""
    first = next(iter(message.components), None)
    if isinstance(first, discord.ActionRow):
        stamp = (first.children[0].custom_id or "").partition(STAMP)[2]
        return int(stamp) if stamp.isdecimal() else 0
    return getattr(first, "id", 0)


def _texts(message: discord.Message) -> list[str]:
    parts = (part for each in message.components for part in getattr(each, "children", ()))
    return [part.content.strip() for part in parts if isinstance(part, discord.TextDisplay)]
