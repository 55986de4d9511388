"""The writer's record: which message each post has, what it shows, and when to try it again."""

import logging
from collections.abc import Iterable, Mapping
from functools import partial
from typing import NamedTuple

from bot.jobs.scheduler import Scheduler
from bot.messages.outbox import DAY, FALLBACK, Post, Problem
from bot.storage import posts
from bot.storage.database import Database, StorageError, Transaction, new_id
from bot.storage.jobs import BULK_POST as BULK_POST
from bot.storage.jobs import POST as POST
from bot.storage.jobs import Job
from bot.storage.shards import Shards
from bot.tasks.background import Background

log = logging.getLogger(__name__)

RECAP, SPARE = "recap", "spare"  # a message that has been replaced shrinks, or is deleted
SAVE_AFTER = 10  # seconds. Losing a mark only costs a needless edit, so marks share a commit.
EDIT_GAP = 3  # seconds at least between the scheduler's edits of one post
RETRY = 15  # seconds, after a failure that passes by itself
FIRST_WAIT, GIVE_UP_AFTER = 60, 7 * DAY  # after a refusal. The waits then grow, up to a day.


class _Sending(NamedTuple):
    since: float
    message_id: int | None = None


class Ledger:
    def __init__(self, database: Database, scheduler: Scheduler, background: Background) -> None:
        self._database, self.clock = database, scheduler.clock
        self._scheduler, self._save = scheduler, scheduler.batches.save
        self._marks: dict[int, int] = {}  # the versions shown, until they are saved
        # Sends whose ids are not saved yet. Without these, a full disk would fill the channel too.
        self._sending: dict[int, _Sending] = {}
        self._alarm = background.alarm(self.save_marks)

    async def recover(self, shard_count: int | None, shard_ids: Iterable[int] | None) -> None:
        """Before the bot connects. With no ids, it has every shard."""
        ours = Shards((shard_ids and shard_count) or 1, frozenset(shard_ids or [0]))
        await self._save(lambda tx: posts.recover(tx, ours, self.clock()))

    async def load(self, post_id: int) -> list[Post]:
        """The post and its followers that are out of date, or nothing if it has gone."""
        marked, group = (
            self._marks.get(post_id),
            await posts.with_followers(self._database, post_id),
        )
        if not group or group[0].id != post_id:
            return []
        if marked is not None:
            group[0] = group[0]._replace(shown=marked, tried_at=None, problem=None, refused_at=None)
        return group

    def sending(self, post: Post) -> None:
        self._sending.setdefault(post.id, _Sending(self.clock()))

    def not_sent(self, post: Post) -> None:
        self._sending.pop(post.id, None)

    def unsure_since(self, post: Post, followers: Iterable[Post]) -> float | None:
        """Since when a message may have been sent, with nothing to show for it."""
        sends = (self._sending.get(each.id) for each in (post, *followers))
        times = [post.tried_at, *(each.since for each in sends if each and not each.message_id)]
        return min(filter(None, times), default=None)

    def unsaved(self, post: Post) -> list[int]:
        sent = self._sending.get(post.id)
        return [sent.message_id] if sent and sent.message_id else []

    async def replace(
        self, post: Post, message_id: int, chapter: int, followers: list[Post]
    ) -> Post:
        """Give it that message. The one before it becomes a post that is added to `followers`."""
        now, parent = self.clock(), post.parent or post.id
        self._sending[post.id] = _Sending(now, message_id)
        old = self._leftover(post, SPARE if chapter == post.chapter else RECAP)
        replaced = post.message_id not in (None, message_id)
        # A follower has nothing left to do once it has its message.
        shown = post.wanted if post.parent else post.shown
        post = post._replace(message_id=message_id, chapter=chapter, shown=shown)

        async def save(tx: Transaction) -> None:
            await posts.save_message(tx, post)
            if replaced:
                await posts.insert(tx, old)
                await posts.make_due(tx, parent, now, now + FALLBACK)

        await self._save(save)
        self.not_sent(post)
        followers += [old] * replaced
        return post

    async def add_spare(self, post: Post, message_id: int) -> Post:
        spare = self._leftover(post._replace(message_id=message_id), SPARE)
        await self._save(partial(posts.insert, post=spare))
        return spare

    def _leftover(self, post: Post, kind: str) -> Post:
        """A follower that takes over the post's message."""
        old = Post(post.guild_id, kind, str(post.message_id), post.channel_id, id=new_id())
        old = old._replace(language=post.language, parent=post.parent or post.id)
        old = old._replace(message_id=post.message_id, chapter=post.chapter)
        return old._replace(touched_at=self.clock())

    async def save(self, post: Post) -> None:
        await self._save(partial(posts.save_message, post=post))

    async def make_due(self, post: Post) -> None:
        self._marks.pop(post.id, None)
        now = self.clock()
        await self._save(lambda tx: posts.make_due(tx, post.id, now, now + FALLBACK))

    async def drop(self, post: Post) -> Post:
        await self._save(partial(posts.drop, post=post))
        self.not_sent(post)
        return post._replace(shown=post.wanted)

    def shown(self, post: Post, version: int) -> None:
        self._marks[post.id] = version
        self._alarm.set(self.clock(), SAVE_AFTER)

    async def give_up(self, post: Post) -> None:
        self.not_sent(post)
        self.shown(post, post.wanted)
        await self.save_now(_job(post, self.clock()))

    async def put_off(self, post: Post, problem: Problem | None) -> bool:
        """False if it has been refused for so long that it should be given up."""
        now, wait = self.clock(), RETRY
        post = post._replace(tried_at=self.unsure_since(post, []))
        if problem:
            post = post._replace(problem=problem, refused_at=post.refused_at or now)
            refused_for = now - (post.refused_at or now)
            if refused_for >= GIVE_UP_AFTER:
                return False
            wait = int(min(max(FIRST_WAIT, 2 * refused_for), DAY))
        self._marks.pop(post.id, None)
        await self._save(partial(posts.put_off, post=post._replace(due_at=now + wait)))
        self._scheduler.expect(_job(post, now + wait))
        return True

    def retry_soon(self, post: Post) -> None:
        self._scheduler.retry_later(_job(post, self.clock()))

    async def retry_refused(self, guild_id: int) -> None:
        """The bot's permissions in that server have changed."""
        if await posts.waiting(self._database, guild_id):
            await self._save(lambda tx: posts.retry_refused(tx, guild_id, self.clock()))
            self._scheduler.look()

    async def save_now(self, job: Job) -> None:
        """The scheduler would otherwise find the post still due."""
        if job.key in self._marks:
            await self._save_marks({job.key: self._marks[job.key]}, EDIT_GAP)
            self._scheduler.expect(job._replace(due_at=self.clock() + EDIT_GAP))

    async def save_marks(self) -> None:
        try:
            if self._marks:
                await self._save_marks(dict(self._marks), FALLBACK)
        except StorageError as error:
            log.warning("The posts' progress could not be saved: %s", error)
            self._alarm.set(self.clock(), SAVE_AFTER)

    async def _save_marks(self, marks: Mapping[int, int], again_in: float) -> None:
        now = self.clock()
        await self._save(lambda tx: posts.mark_shown(tx, marks, now, now + again_in))
        for post_id, version in marks.items():
            if self._marks.get(post_id) == version:
                del self._marks[post_id]


def _job(post: Post, due_at: float) -> Job:
    return Job(post.guild_id, BULK_POST if post.bulk else POST, post.id, due_at)
