"""A message that notifies. It is plain content, since a phone shows no text for Components V2."""

from dataclasses import dataclass

import discord

from cogs.ui import errors
from cogs.ui.screen import STAMP, Button
from cogs.ui.text import clipped, with_names


@dataclass(frozen=True)
class Notice:
    text: str
    buttons: tuple[Button, ...]  # at least one, which carries the stamp
    members: tuple[int, ...] = ()  # whom it may notify: at most 100
    roles: tuple[int, ...] = ()
    stamp: int | None = None

    async def post(self, channel: discord.abc.Messageable, nonce: str) -> int:
        view = discord.ui.View(timeout=None)
        for place, each in enumerate(self.buttons):
            # Only Components V2 messages are sure to keep a component's own id.
            stamp = f"{STAMP}{self.stamp}" if self.stamp and not place else ""
            style, name = discord.ButtonStyle[each.style], each.control + stamp
            view.add_item(discord.ui.Button(label=each.label, custom_id=name, style=style))
        view.stop()  # so that it is not stored. The router takes its clicks.
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(each) for each in self.members]
        mentions.roles = [discord.Object(each) for each in self.roles]

        async def send(text: str) -> int:
            content = clipped(with_names(text), 2000)
            sent = await channel.send(content, view=view, allowed_mentions=mentions, nonce=nonce)
            return sent.id

        try:
            return await send(self.text)
        except discord.HTTPException as error:
            if error.code != errors.AUTOMOD:  # which may object to a name in it
                raise
        return await send(" ".join(["🔔", *(f"<@{each}>" for each in self.members)]))

    async def reword(self, message: discord.PartialMessage) -> None:
        """Its buttons stay, and nobody is notified."""
        content = clipped(with_names(self.text), 2000)
        await message.edit(content=content, allowed_mentions=discord.AllowedMentions.none())
