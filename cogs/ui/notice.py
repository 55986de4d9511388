"""A message that notifies. It is plain content, since a phone shows no text for Components V2."""

from typing import NamedTuple

import discord

from cogs.ui.screen import Button
from cogs.ui.text import clipped, with_names


class Notice(NamedTuple):
    text: str
    buttons: tuple[Button, ...]
    members: tuple[int, ...] = ()  # whom it may notify: at most 100
    roles: tuple[int, ...] = ()

    async def post(self, channel: discord.abc.Messageable, nonce: str) -> int:
        view = discord.ui.View(timeout=None)
        for label, control, style in ((b.label, b.control, b.style) for b in self.buttons):
            shape = discord.ButtonStyle[style]
            view.add_item(discord.ui.Button(label=label, custom_id=control, style=shape))
        view.stop()  # so that it is not stored. The router takes its clicks.
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(each) for each in self.members]
        mentions.roles = [discord.Object(each) for each in self.roles]
        content = clipped(with_names(self.text), 2000)
        return (await channel.send(content, view=view, allowed_mentions=mentions, nonce=nonce)).id
