"""What the bot needs in a channel, checked before a game depends on it."""

import discord

from bot.games.contract import Refusal
from cogs.ui.reply import Reply
from cogs.ui.text import listed

INVITED_WITH = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


def cannot_post(reply: Reply) -> str:
    """Why the bot could not post here by itself, or nothing if it can."""
    has, channel = reply.interaction.app_permissions, reply.interaction.channel
    needed = {"View Channel": has.view_channel}
    if isinstance(channel, discord.Thread):
        if channel.locked:
            return "This thread is locked, so I cannot post in it."
        needed["Send Messages in Threads"] = has.send_messages_in_threads
    else:
        needed["Send Messages"] = has.send_messages
    missing = [name for name, granted in needed.items() if not granted]
    return f"I need {listed(missing)} in this channel to keep a board up." if missing else ""


def require_posting(reply: Reply) -> None:
    """For a table, whose clocks and notices need the channel."""
    if problem := cannot_post(reply):
        raise Refusal(problem)


async def mention_shortfalls(reply: Reply) -> None:
    """For a game that can go on regardless."""
    no_files = "I lack Attach Files in this channel, so this game goes on in text."
    if shortfalls := " ".join(
        filter(None, [cannot_post(reply), "" if reply.pictures else no_files])
    ):
        await reply.private(shortfalls)
