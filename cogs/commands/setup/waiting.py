"""The messages that Discord has refused, which /setup shows with what would let them through."""

from collections import defaultdict
from collections.abc import Iterable

import discord

from bot.i18n import Translator
from bot.messages.outbox import Post
from cogs.delivery import threads
from cogs.delivery.channel import permissions_in
from cogs.ui.screen import lines
from cogs.ui.text import small

CHANNELS = 2  # that are named


def waiting(tr: Translator, guild: discord.Guild, refused: Iterable[Post]) -> str:
    by_channel = defaultdict(list)
    for post in refused:
        by_channel[post.channel_id].append(post)
    told = [
        lines(
            tr.plural(
                "⏳ {n} message is waiting for {channel}.",
                "⏳ {n} messages are waiting for {channel}.",
                len(posts),
                channel=f"<#{channel_id}>",
            ),
            small(_why(tr, permissions_in(guild, channel_id), posts)),
        )
        for channel_id, posts in by_channel.items()
    ]
    more = len(told) - CHANNELS
    return lines(*told[:CHANNELS], small(tr("And {n} more.", n=more)) if more > 0 else None)


def _why(tr: Translator, has: discord.Permissions, posts: list[Post]) -> str:
    needed = threads.NEEDS if any(post.thread_name for post in posts) else threads.TO_POST
    if missing := threads.lacking(has, needed):
        return tr("I need {missing} there.", missing=missing)
    if any(post.problem == "threads" for post in posts):
        return tr("This server has all the open threads that Discord allows.")
    return tr("Discord refuses me there. Check my permissions, and that it is not locked.")
