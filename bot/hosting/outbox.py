"""Messages that the bot owes a channel: each is posted once, then kept up to date.

A post is stored with its job, in the transaction that calls for it. One process at a time takes
the job, for `LEASE` seconds, and it is dropped only when all has been done.
"""

import secrets
from collections.abc import Awaitable, Callable
from functools import partial

from bot.hosting.deadlines import DAY
from bot.hosting.host import Host
from bot.hosting.scheduler import Scheduler
from bot.storage import jobs, posts, servers
from bot.storage.database import Transaction
from bot.storage.jobs import Job
from bot.storage.posts import Post as Post
from bot.tasks.request_budget import RequestBudget, Urgency

POST_JOB, BULK_POST_JOB = "post", f"{jobs.BULK}post"
LEASE = 30  # seconds before a post that was not seen through is tried again
EDIT_GAP = 3  # seconds at least between edits of one post
KEPT = 35 * DAY  # after it last changed

# Sends or edits it, and gives it back with its ids. None asks for another try, later.
Deliver = Callable[[Post], Awaitable[Post | None]]


class Outbox:
    """After a transaction that called `add`, `revise` or `adopt`, call `Scheduler.look`.

    A match's `on_result` hook need not: that is done for it.
    """

    def __init__(
        self, host: Host, scheduler: Scheduler, budget: RequestBudget, deliver: Deliver
    ) -> None:
        self._database, self._clock = host.database, host.clock
        self._scheduler = scheduler
        self._deliver = deliver
        self._budget = budget
        scheduler.handlers |= {POST_JOB: self._in_turn, BULK_POST_JOB: self._in_turn}
        host.listeners.append(lambda match: scheduler.look() if match.over else None)

    async def add(self, tx: Transaction, post: Post, due_at: float | None = None) -> bool:
        """False, and no second message, if one of its kind is already about the same thing."""
        now = self._clock()
        post = post._replace(id=secrets.randbits(53), touched_at=now)
        await servers.enrol(tx, post.guild_id)
        await posts.drop_untouched(tx, post.guild_id, now - KEPT)
        if added := await posts.insert(tx, post):
            await jobs.put(tx, _job(post, due_at or now))
        return added

    async def send(self, post: Post) -> None:
        """`add`, where nothing else has to be saved with it."""
        async with self._database.transaction() as tx:
            await self.add(tx, post)
        self._scheduler.look()

    async def revise(
        self, tx: Transaction, guild_id: int, kind: str, about: str, within: float = 0
    ) -> None:
        """What it shows has changed. Changes `within` those seconds share one edit."""
        now = self._clock()
        if post := await posts.revise(tx, guild_id, kind, about, now):
            await jobs.offer(tx, _job(post, now + within))

    async def adopt(
        self, tx: Transaction, guild_id: int, kind: str, about: str, message_id: int | None
    ) -> None:
        """If it has yet to be sent, that message stands for it. With None, it is sent now."""
        if post := await posts.adopt(tx, guild_id, kind, about, message_id):
            await jobs.put(tx, _job(post, self._clock()))

    async def find(self, guild_id: int, kind: str, about: str) -> Post | None:
        return await posts.find(self._database, guild_id, kind, about)

    async def _in_turn(self, job: Job) -> None:
        urgency = Urgency.BULK if job.kind == BULK_POST_JOB else Urgency.NEWS
        async with self._budget.turn(job.guild_id, urgency):
            await self._attend(job)

    async def _attend(self, job: Job) -> None:
        if (post := await self._scheduler.batches.save(partial(self._take, job))) is None:
            return
        self._scheduler.expect(_job(post, post.touched_at + LEASE))
        if (post := await self._deliver(post)) is None:
            return
        if again := await self._scheduler.batches.save(partial(self._finish, post)):
            self._scheduler.expect(again)

    async def _take(self, job: Job, tx: Transaction) -> Post | None:
        """None if another process has."""
        now = self._clock()
        # The post's row before the job's, as in `revise`, or the two could deadlock.
        post = await posts.attempt(tx, job.key, now)
        if not await jobs.finish(tx, job) or post is None:
            return None
        await jobs.put(tx, _job(post, now + LEASE))
        return post

    async def _finish(self, post: Post, tx: Transaction) -> Job | None:
        """Gives the job that follows, if it has changed again in the meantime."""
        again = _job(post, self._clock() + EDIT_GAP)
        if await posts.save_ids(tx, post):
            await jobs.put(tx, again)
            return again
        await jobs.drop(tx, again.kind, again.key)
        return None


def _job(post: Post, due_at: float) -> Job:
    return Job(post.guild_id, BULK_POST_JOB if post.bulk else POST_JOB, post.id, due_at)
