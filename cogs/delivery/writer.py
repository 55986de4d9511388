"""The one writer of every message that the bot keeps in a channel.

A post is written with its followers, one pass at a time and always from the latest state. A pass
is asked for by the scheduler when the post is due, by `Redraws` after a move, or by an interaction
whose answer is the post. Whatever fails stays wanted, and is due again.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple
from weakref import WeakValueDictionary

import discord
from cachetools import LRUCache, TTLCache

from bot.jobs.scheduler import Job, Scheduler
from bot.matches.host import StorageError
from bot.matches.match import Home
from bot.messages.ledger import BULK_POST, POST, SPARE, Ledger
from bot.messages.outbox import Post, Problem
from bot.tasks.request_budget import RequestBudget, Urgency
from cogs.delivery.channel import Channel, LacksPermission, Tokens, stamp_in, stamp_of, stamped
from cogs.delivery.post_kinds import Content, PostKind
from cogs.ui import errors
from cogs.ui.locales import ServerLanguages
from cogs.ui.reply import TOKEN_LIFE, Reply
from cogs.ui.screen import Screen
from cogs.ui.sender import Sender

log = logging.getLogger(__name__)

MOST_BOARDS, MOST_TOKENS = 2048, 1000  # that are remembered
PATIENCE = 60  # seconds for one pass, in which discord.py may be sitting out a rate limit
FAILURES = (LacksPermission, *errors.FAILURES)


class Drawn(NamedTuple):
    """What a game's board was last known to show."""

    version: int
    looks: int | None  # the screen's hash
    message_id: int | None
    urgent_parts: Hashable = None


class Writer:
    def __init__(
        self,
        client: discord.Client,
        ledger: Ledger,
        scheduler: Scheduler,
        budget: RequestBudget,
        languages: ServerLanguages,
        sender: Sender,
        channel_deleted: Callable[[int, int], Awaitable[None]],
    ) -> None:
        self.kinds = {SPARE: PostKind(_nothing, retires=True)}
        self.drawn: LRUCache[int, Drawn] = LRUCache(MOST_BOARDS)
        self.tokens: Tokens = TTLCache(MOST_TOKENS, TOKEN_LIFE, scheduler.clock)
        self._client, self._sender = client, sender
        self._ledger = ledger
        self._budget = budget
        self.languages = languages
        self._channel_deleted = channel_deleted
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        scheduler.handlers |= {POST: self._due, BULK_POST: self._due}

    async def write(self, post_id: int, *, if_deleted: bool = False) -> None:
        """`if_deleted` spends a request on finding out whether its message is still there."""
        async with self._holding(post_id) as group:
            if not group:
                return
            message_id = group[0].message_id if if_deleted else None
            if message_id and await self._channel(group[0]).is_deleted(message_id):
                self.drawn[post_id] = Drawn(-1, None, None)
            await self._pass(*group)

    async def answer(self, reply: Reply, post_id: int) -> bool:
        """Update a post by answering a press on it, which costs no channel request.

        False if the press was on a message that has been replaced.
        """
        async with self._holding(post_id) as group:
            if not group or reply.clicked is None:
                return False
            post, *followers = group
            newer = reply.clicked.id > (post.message_id or 0)
            if reply.clicked.id != post.message_id and not (
                newer and stamp_in(reply.clicked) == stamp_of(post)
            ):
                return False
            if (content := await self._content(post)) is None:
                return False
            if newer:  # it was posted just before a crash
                post = await self._ledger.replace(
                    post, reply.clicked.id, content.chapter, followers
                )
            if content.chapter == post.chapter and isinstance(content.shown, Screen):
                await reply.update(stamped(post, content.shown))
                await self._pass(post, *followers, answered=self._answered(reply, post, content))
            else:
                await reply.acknowledge()
                self._keep_token(reply)
                await self._pass(post, *followers)
        return True

    async def bring(self, reply: Reply, post_id: int) -> None:
        """Post it afresh as the answer, and take down the message before it."""
        async with self._holding(post_id) as group:
            post, *followers = group
            content = await self._content(post)
            if content and isinstance(content.shown, Screen):
                if not reply.saved:  # otherwise it is due, so a crash would be made good
                    await self._ledger.make_due(post)
                self._ledger.sending(post)
                message_id = await reply.public(stamped(post, content.shown))
                post = await self._ledger.replace(post, message_id, content.chapter, followers)
                await self._pass(post, *followers, answered=self._answered(reply, post, content))

    async def hold_place(self, reply: Reply, post: Post, shown: Screen) -> int:
        """Answer with a message that the post takes over. The post stays due."""
        self._ledger.sending(post)
        message_id = await reply.public(stamped(post, shown))
        await self._ledger.replace(post, message_id, 0, [])
        self._keep_token(reply)
        return message_id

    async def borrow_token(self, reply: Reply) -> None:
        """Acknowledge a press on a public message, so that its token can edit that message.

        The answer itself then comes as a follow-up.
        """
        if reply.clicked and not reply.on_private_message and reply.clicked.id not in self.tokens:
            await reply.acknowledge()
            self._keep_token(reply)

    def _keep_token(self, reply: Reply) -> None:
        if reply.holds:
            self.tokens[reply.holds] = reply.interaction

    def _answered(self, reply: Reply, post: Post, content: Content) -> Content | None:
        """None if its picture was left out to save time, so that it must be written again."""
        if content.keeps_token or reply.hurried or reply.place.home.is_chat:
            self._keep_token(reply)
        if reply.hurried:
            self.drawn[post.id] = Drawn(-1, None, post.message_id)
        return None if reply.hurried else content

    @asynccontextmanager
    async def _holding(self, post_id: int) -> AsyncIterator[list[Post]]:
        async with self._locks.setdefault(post_id, asyncio.Lock()):
            yield await self._ledger.load(post_id)

    async def _due(self, job: Job) -> None:
        async with self._budget.turn(job.guild_id, Urgency.BULK if job.bulk else Urgency.NEWS):
            await self.write(job.key)
        await self._ledger.save_now(job)

    async def _pass(self, post: Post, *followers: Post, answered: Content | None = None) -> None:
        try:
            try:
                async with asyncio.timeout(PATIENCE):
                    await self._write_all(post, list(followers), answered)
            except FAILURES as error:
                await self._failed(post, error)
        except StorageError as error:
            log.warning("server=%d: a %s must wait for the database: %s", *post[:2], error)
            self._ledger.retry_soon(post)

    async def _write_all(self, post: Post, followers: list[Post], answered: Content | None) -> None:
        sent: dict[int, list[int]] = {}
        if since := self._ledger.unsure_since(post, followers):
            sent = await self._channel(post).own_messages(since)
        drawn, content = self.drawn.get(post.id), answered
        behind = drawn.version < post.wanted if drawn else post.shown < post.wanted
        if not answered and (behind or sent or post.problem):
            post, content = await self._write_one(post, sent, followers)
        # A member's answer may have become the post before a crash's copy could be adopted.
        known = {each.message_id for each in (post, *followers)}
        copies = set(sent.get(stamp_of(post), ())) - known
        followers += [await self._ledger.add_spare(post, each) for each in copies]
        while followers:
            # New messages first, so that a refusal leaves the old ones up, and a thread reopens.
            followers.sort(key=lambda each: each.message_id is not None)
            follower, _ = await self._write_one(followers.pop(0), sent, followers)
            if follower.shown < follower.wanted:
                await self._ledger.save(follower._replace(shown=follower.wanted))
        if content and content.version:
            looks = hash(content.shown)
            self.drawn[post.id] = Drawn(
                content.version, looks, post.message_id, content.urgent_parts
            )
        elif drawn and drawn.version < 0:
            self.drawn.pop(post.id, None)
        if written := self.kinds[post.kind].written:
            await written(post)
        self._ledger.shown(post, max(post.wanted, content.version if content else 0))

    async def _write_one(
        self, post: Post, sent: dict[int, list[int]], leftovers: list[Post]
    ) -> tuple[Post, Content | None]:
        """Gives the post as it now is. Messages that it has replaced are added to `leftovers`."""

        kind, channel = self.kinds[post.kind], self._channel(post)
        copies = {*sent.get(stamp_of(post), ()), *self._ledger.unsaved(post)}
        for message_id in sorted(each for each in copies if each > (post.message_id or 0)):
            content = await self._content(post._replace(message_id=message_id))
            chapter = content.chapter if content else post.chapter
            post = await self._ledger.replace(post, message_id, chapter, leftovers)
            self.drawn.pop(post.id, None)
        if (content := await self._content(post)) is None:
            if kind.retires and not post.thread_name:
                await self._delete(post)
                return await self._ledger.drop(post), None
            return post, None
        if not await self._update(post, content):
            if post.send_by is not None and self._ledger.clock() > post.send_by:
                return post, None
            message_id = await self._send(post, content)
            post = await self._ledger.replace(post, message_id, content.chapter, leftovers)
        if post.message_id and post.thread_name and not post.thread_id:
            try:
                thread_id = await channel.open_thread(post.message_id, post.thread_name)
            except discord.NotFound as error:
                if error.code == errors.UNKNOWN_MESSAGE:  # so the next pass posts it afresh
                    await self._ledger.save(post._replace(message_id=None))
                raise
            await self._ledger.save(post := post._replace(thread_id=thread_id))
        return await self._ledger.drop(post) if kind.once else post, content

    async def _update(self, post: Post, content: Content) -> bool:
        """False if it needs a new message."""
        kind, drawn = self.kinds[post.kind], self.drawn.get(post.id)
        if post.message_id is None or content.chapter != post.chapter:
            return False
        if not isinstance(content.shown, Screen):
            return True
        if drawn and not post.problem and drawn[1:3] == (hash(content.shown), post.message_id):
            return True
        if content.anew or (drawn and drawn.message_id is None):
            return False
        try:
            await self._channel(post).edit(post, post.message_id, content.shown)
        except discord.HTTPException as error:
            if error.code not in errors.UNEDITABLE and (errors.is_passing(error) or not kind.once):
                raise
            return not kind.reposts
        return True

    async def _send(self, post: Post, content: Content) -> int:
        channel, drawn = self._channel(post), self.drawn.get(post.id)
        self._ledger.sending(post)
        try:
            return await channel.send(post, content.shown)
        except FAILURES as error:
            if _problem(error):
                self._ledger.not_sent(post)
                # Where nothing can be posted, the old message may still take an edit.
                stale = not drawn or drawn.looks != hash(content.shown)
                if post.message_id and stale and isinstance(content.shown, Screen):
                    self.drawn[post.id] = Drawn(-1, hash(content.shown), post.message_id)
                    with suppress(*FAILURES):
                        await channel.edit(post, post.message_id, content.shown)
            raise

    async def _delete(self, post: Post) -> None:
        try:
            if post.message_id:
                await self._channel(post).delete(post.message_id)
        except discord.HTTPException as error:
            if errors.is_passing(error):
                raise
            log.debug("server=%d: an old %s could not be deleted: %s", *post[:2], error)

    async def _failed(self, post: Post, error: BaseException) -> None:
        if Home(post.guild_id).is_chat:  # only a press can write it now
            await self._ledger.give_up(post)
            return
        level = logging.DEBUG if post.problem else logging.WARNING
        log.log(level, "server=%d: a %s could not be written: %r", *post[:2], error)
        kind, problem = self.kinds[post.kind], _problem(error)
        if problem is None:
            self.drawn.pop(post.id, None)  # the request may have got through
        if errors.code(error) == errors.UNKNOWN_CHANNEL:
            await self._channel_deleted(post.guild_id, post.channel_id)
            await self._ledger.give_up(post)
        elif not await self._ledger.put_off(post, problem):
            if kind.given_up:
                await kind.given_up(post)
            await self._ledger.give_up(post)
        elif problem and kind.refused:
            await kind.refused(post)

    async def _content(self, post: Post) -> Content | None:
        tr = self.languages.of(post.guild_id, post.language)
        shown = await self.kinds[post.kind].show(tr, post)
        return shown if shown is None or isinstance(shown, Content) else Content(shown)

    def _channel(self, post: Post) -> Channel:
        return Channel(self._client, self._sender, self.tokens, post)


async def _nothing(*_: object) -> None:
    return None


def _problem(error: BaseException) -> Problem | None:
    """None for a failure that passes by itself."""
    if isinstance(error, LacksPermission) or errors.code(error) in errors.SHUT_OUT:
        return "permission"
    if errors.is_passing(error) or errors.code(error) == errors.UNKNOWN_MESSAGE:
        return None
    return "threads" if errors.code(error) == errors.TOO_MANY_THREADS else "refused"
