"""Invitations as posts, so that each comes down when its lobby starts or closes."""

from cachetools import TTLCache

from bot.i18n import Translator
from bot.matches import directory
from bot.matches.host import Host
from bot.matches.match import AnyMatch
from bot.messages import table_posts
from bot.messages.outbox import FALLBACK, Outbox, Post
from cogs.delivery.post_kinds import PostKind
from cogs.delivery.writer import Writer
from cogs.ui.notice import Notice

TRIED_FOR = 300  # seconds
ALREADY_SENT = Notice("", ())  # a notice is never edited, so its words are needed only once


class InvitationPosts:
    def __init__(self, host: Host, outbox: Outbox, writer: Writer) -> None:
        self._host, self._outbox, self._writer = host, outbox, writer
        # Only in memory, since the bot stores nothing about a member who has not played.
        self._unsent: TTLCache[int, Notice] = TTLCache(2048, TRIED_FOR, host.clock)
        writer.kinds[table_posts.INVITATION] = PostKind(self._show, retires=True)

    async def send(self, match: AnyMatch, channel_id: int, notice: Notice) -> bool:
        """False if Discord has not taken it yet."""
        post = table_posts.invitation(match, channel_id)
        self._unsent[post.id] = notice
        async with self._host.database.transaction() as tx:
            await self._outbox.add(tx, post, self._host.clock() + FALLBACK)
        await self._writer.write(post.id)
        sent = await self._outbox.find(post.guild_id, post.kind, post.about)
        return sent is not None and sent.message_id is not None

    async def _show(self, _tr: Translator, post: Post) -> Notice | None:
        found = await directory.load(self._host, [int(post.about.partition("/")[0])])
        if not found or found[0].status != "lobby":
            return None
        return ALREADY_SENT if post.message_id else self._unsent.get(post.id)
