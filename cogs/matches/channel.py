"""Messages in a game's channel, through the channel API, which needs no interaction."""

import hashlib
from functools import partial

import discord

from bot.hosting.match import AnyMatch
from cogs.ui.message import Message
from cogs.ui.screen import Screen
from cogs.ui.sender import Sender


def link(match: AnyMatch, message_id: int | None) -> str:
    channel = f"https://discord.com/channels/{match.guild_id}/{match.channel_id}"
    return f"{channel}/{message_id}" if message_id else channel


class Channel:
    def __init__(self, client: discord.Client, sender: Sender, match: AnyMatch) -> None:
        self._client = client
        self._sender = sender
        self._match = match
        self._channel = client.get_partial_messageable(match.channel_id, guild_id=match.guild_id)

    async def send(self, shown: Screen, purpose: str) -> int:
        # With a nonce, Discord posts a retried request only once.
        nonce = hashlib.sha256(f"{self._match.id}/{purpose}".encode()).hexdigest()[:24]
        send = partial(self._send, nonce)
        return await self._sender.deliver(shown, send, pictures=self._may_attach())

    async def edit(self, message_id: int, shown: Screen) -> None:
        edit = partial(self._edit, message_id)
        await self._sender.deliver(shown, edit, pictures=self._may_attach())

    async def delete(self, message_id: int) -> None:
        await self._channel.get_partial_message(message_id).delete()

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
