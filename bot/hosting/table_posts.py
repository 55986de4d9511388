"""What a channel hears of the tables in its threads: a link to each, and its result."""

from bot.hosting.host import Host
from bot.hosting.match import AnyMatch
from bot.hosting.outbox import Outbox, Post
from bot.hosting.scheduler import Scheduler
from bot.storage import posts
from bot.storage.database import Transaction
from bot.tasks.background import Background

LINK_POST = "table"  # about a thread, whose id is also the post's message's
RESULT_POST = "table-result"  # about a game


class TablePosts:
    """Only for threads that the bot opened: the parent of any other has asked for nothing."""

    def __init__(
        self, host: Host, scheduler: Scheduler, outbox: Outbox, background: Background
    ) -> None:
        self._database = host.database
        self._scheduler = scheduler
        self._outbox = outbox
        self._background = background
        host.listeners.append(self._changed)

    async def keep_link(self, guild_id: int, parent_id: int, message_id: int) -> None:
        """From now on that message tells of the table in the thread under it."""
        link = Post(guild_id, LINK_POST, str(message_id), parent_id)
        await self._outbox.send(link._replace(message_id=message_id, thread_id=message_id))

    async def parent_of(self, match: AnyMatch) -> int | None:
        link = await self._outbox.find(match.guild_id, LINK_POST, str(match.channel_id))
        return link.channel_id if link else None

    async def table_finished(self, tx: Transaction, match: AnyMatch) -> None:
        if match.book.solo:
            return
        if link := await posts.find(tx, match.guild_id, LINK_POST, str(match.channel_id)):
            result = Post(match.guild_id, RESULT_POST, str(match.id), link.channel_id)
            await self._outbox.add(tx, result)

    def _changed(self, match: AnyMatch) -> None:
        if not match.book.solo and (match.over or not match.sitting.moves):
            self._background.spawn(self._revise(match))

    async def _revise(self, match: AnyMatch) -> None:
        if await self.parent_of(match):
            async with self._database.transaction() as tx:
                await self._outbox.revise(tx, match.guild_id, LINK_POST, str(match.channel_id))
            self._scheduler.look()
