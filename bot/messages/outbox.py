"""Asking for messages. Each is a stored row, saved in the transaction that calls for it.

A row holds no words. The writer makes them when it sends or edits the message.
"""

from collections.abc import Callable

from cachetools import TTLCache

from bot.storage import posts, servers
from bot.storage.database import Database, Transaction, new_id
from bot.storage.posts import Post as Post
from bot.storage.posts import Problem as Problem

DAY = 86400
KEPT = 35 * DAY  # after it last changed
# Seconds before the scheduler writes a post that a command or a move was going to write at once.
FALLBACK = 30


class Outbox:
    """After a transaction that called `add` or `revise`, call `Scheduler.look`.

    The transaction that ends a game need not: that is done for it.
    """

    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self.database, self.clock = database, clock
        self._tidied: TTLCache[int, bool] = TTLCache(10_000, DAY, clock)

    async def add(self, tx: Transaction, post: Post, due_at: float | None = None) -> bool:
        """False, and no second message, if one of its kind is already about the same thing."""
        now = self.clock()
        await servers.enrol(tx, post.guild_id)
        if post.guild_id not in self._tidied:
            self._tidied[post.guild_id] = True
            await posts.drop_untouched(tx, post.guild_id, now - KEPT)
        due_at = None if post.parent else due_at or now
        post = post._replace(id=post.id or new_id(), touched_at=now, due_at=due_at)
        if (added := await posts.insert(tx, post)) and post.parent:
            await posts.want(tx, post.parent, now, now)
        return added

    async def revise(self, tx: Transaction, post: Post | None, within: float = 0) -> None:
        """What it shows has changed. Changes `within` those seconds share one edit."""
        if post and post.parent:
            await posts.want_follower(tx, post.guild_id, post.kind, post.about)
        if post:
            await posts.want(tx, post.parent or post.id, self.clock(), self.clock() + within)

    async def find(self, guild_id: int, kind: str, about: str) -> Post | None:
        return await posts.find(self.database, guild_id, kind, about)

    async def waiting(self, guild_id: int) -> list[Post]:
        """Those that Discord has refused."""
        return await posts.waiting(self.database, guild_id)
