"""A game's public messages. A live interaction's token is used where one is held, since its
requests are outside Discord's global limit, and the channel API otherwise."""

import hashlib
import logging
from collections.abc import Awaitable, Callable, MutableMapping
from functools import partial

import discord

from bot.competitions.kinds import Competition
from bot.hosting.match import AnyMatch
from cogs.ui import errors
from cogs.ui.message import Message
from cogs.ui.notice import Notice
from cogs.ui.reply import edit_original
from cogs.ui.screen import Screen
from cogs.ui.sender import Sender

log = logging.getLogger(__name__)

Tokens = MutableMapping[int, discord.Interaction]  # by the message that each can edit


def link(home: AnyMatch | Competition, message_id: int | None) -> str:
    channel = f"https://discord.com/channels/{home.guild_id}/{home.channel_id}"
    return f"{channel}/{message_id}" if message_id else channel


class Channel:
    def __init__(
        self, client: discord.Client, sender: Sender, tokens: Tokens, match: AnyMatch
    ) -> None:
        self._client = client
        self._sender = sender
        self._tokens = tokens
        self._match = match
        self._channel = client.get_partial_messageable(match.channel_id, guild_id=match.guild_id)

    async def send(self, shown: Screen, purpose: str) -> int:
        send = partial(self._send, self._nonce(purpose))
        return await self._sender.deliver(shown, send, pictures=self._may_attach())

    async def notify(self, notice: Notice, purpose: str) -> int:
        return await notice.post(self._channel, self._nonce(purpose))

    async def edit(self, message_id: int, shown: Screen) -> None:
        async def by_token(held: discord.Interaction) -> None:
            pictures = held.app_permissions.attach_files
            await self._sender.deliver(shown, partial(edit_original, held), pictures=pictures)

        if not await self._by_token(message_id, by_token):
            edit = partial(self._edit, message_id)
            await self._sender.deliver(shown, edit, pictures=self._may_attach())

    async def delete(self, message_id: int) -> None:
        if not await self._by_token(message_id, discord.Interaction.delete_original_response):
            await self._channel.get_partial_message(message_id).delete()

    async def is_deleted(self, message_id: int) -> bool:
        try:
            await self._channel.fetch_message(message_id)
        except errors.FAILURES as error:
            return errors.code(error) == errors.UNKNOWN_MESSAGE
        return False

    async def _by_token(
        self, message_id: int, change: Callable[[discord.Interaction], Awaitable[None]]
    ) -> bool:
        if (held := self._tokens.get(message_id)) is None:
            return False
        try:
            await change(held)
        except errors.FAILURES as error:
            log.debug("%s: a token was of no use: %s", self._match, error)
            self._tokens.pop(message_id, None)
            return False
        return True

    def _nonce(self, purpose: str) -> str:
        """With one, Discord posts a retried request only once."""
        return hashlib.sha256(f"{self._match.id}/{purpose}".encode()).hexdigest()[:24]

    async def _send(self, nonce: str, message: Message) -> int:
        view, files, mentions = message
        sent = await self._channel.send(
            view=view, files=files, allowed_mentions=mentions, nonce=nonce
        )
        # After a crash, the nonce brings back what was posted before it, with an older state.
        if _texts(discord.ui.LayoutView.from_message(sent)) != _texts(view):
            for file in files:
                file.reset()
            await self._edit(sent.id, message)
        return sent.id

    async def _edit(self, message_id: int, message: Message) -> None:
        view, files, mentions = message
        await self._channel.get_partial_message(message_id).edit(
            view=view, attachments=files, allowed_mentions=mentions
        )

    def _may_attach(self) -> bool:
        guild = self._client.get_guild(self._match.guild_id)
        channel = guild and guild.get_channel_or_thread(self._match.channel_id)
        if not (guild and guild.me and channel):
            return True
        try:
            return channel.permissions_for(guild.me).attach_files
        except discord.ClientException:  # a thread whose parent is not cached
            return True


def _texts(view: discord.ui.LayoutView | discord.ui.View) -> list[str]:
    items = view.walk_children()
    return [item.content.strip() for item in items if isinstance(item, discord.ui.TextDisplay)]
