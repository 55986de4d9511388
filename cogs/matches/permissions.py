"""What the bot needs in a channel, checked before a game depends on it."""

import discord

from bot.games.contract import Refusal
from bot.i18n import Phrase, phrase
from cogs.ui.reply import Reply

INVITED_WITH = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


def cannot_post(reply: Reply) -> Phrase | None:
    """Why the bot could not post here by itself."""
    has, channel = reply.interaction.app_permissions, reply.interaction.channel
    needed = [(phrase("View Channel"), has.view_channel)]
    if not isinstance(channel, discord.Thread):
        needed += [(phrase("Send Messages"), has.send_messages)]
    elif channel.locked:
        return phrase("This thread is locked, so I cannot post in it.")
    else:
        needed += [(phrase("Send Messages in Threads"), has.send_messages_in_threads)]
    if missing := [name for name, granted in needed if not granted]:
        return phrase("I need {missing} in this channel to keep a board up.", missing=missing)
    return None


def require_posting(reply: Reply) -> None:
    """For a table, whose clocks and notices need the channel."""
    if problem := cannot_post(reply):
        raise Refusal(problem)


async def mention_shortfalls(reply: Reply) -> None:
    """For a game that can go on regardless."""
    no_files = phrase("I lack Attach Files in this channel, so this game goes on in text.")
    if told := [
        each for each in (cannot_post(reply), None if reply.pictures else no_files) if each
    ]:
        await reply.private(" ".join(map(reply.tr, told)))
