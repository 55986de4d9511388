"""Public threads. One that is opened under a message takes its id, so it cannot be opened twice."""

import asyncio
from collections.abc import Iterable
from typing import Final

import discord

from bot.i18n import Phrase, phrase
from cogs.ui import errors
from cogs.ui.text import clipped

PATIENCE = 20  # seconds. Discord allows 50 new threads in five minutes.
ALREADY_OPEN = 160004
BLOCKED = (errors.AUTOMOD, errors.AUTOMOD + 1)  # a text, or a title
NAMELESS = "🎲"  # for a thread whose name holds words that AutoMod blocks
A_WEEK: Final = 10080  # minutes of quiet before Discord archives it
TO_POST = ("view_channel", "send_messages")
NEEDS = {
    "view_channel": phrase("View Channel"),
    "send_messages": phrase("Send Messages"),
    "read_message_history": phrase("Read Message History"),
    "create_public_threads": phrase("Create Public Threads"),
    "send_messages_in_threads": phrase("Send Messages in Threads"),
}


def lacking(has: discord.Permissions, needed: Iterable[str] = NEEDS) -> list[Phrase]:
    """What the bot would need, in a channel where it has these, to hold a game in a thread."""
    return [NEEDS[permission] for permission in needed if not getattr(has, permission)]


async def open_under(client: discord.Client, channel_id: int, message_id: int, name: str) -> int:
    """Gives the thread's id, whether it was opened now or before."""
    if client.get_channel(message_id):
        return message_id
    try:
        async with asyncio.timeout(PATIENCE):
            await client.http.start_thread_with_message(
                channel_id, message_id, name=clipped(name, 100), auto_archive_duration=A_WEEK
            )
    except TimeoutError:
        # discord.py holds back the answer to the last request that a window allows.
        if not client.get_channel(message_id):
            raise
    except discord.HTTPException as error:
        if error.code in BLOCKED and name != NAMELESS:
            return await open_under(client, channel_id, message_id, NAMELESS)
        if error.code != ALREADY_OPEN:
            raise
    return message_id
