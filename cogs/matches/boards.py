"""The public board of every game. Only this module writes one."""

import logging
from collections.abc import Awaitable, Callable, Hashable, Mapping
from typing import NamedTuple

import discord
from cachetools import LRUCache, TTLCache

from bot.games.catalog import for_deck
from bot.hosting import attendance
from bot.hosting.deadlines import HOUR
from bot.hosting.host import Host, StorageError
from bot.hosting.match import AnyMatch
from bot.hosting.scheduler import Scheduler
from bot.i18n import Translator
from bot.tasks.background import Background
from bot.tasks.request_budget import RequestBudget, Urgency
from cogs.matches import notices
from cogs.matches.channel import Channel, Tokens, link
from cogs.matches.message_ids import MessageIds, MessageIdStore
from cogs.matches.presenter import AnyPresenter
from cogs.matches.recovery import Recovery
from cogs.matches.redraws import Redraws
from cogs.matches.write_queue import Writers
from cogs.ui import errors
from cogs.ui.locales import ServerLanguages
from cogs.ui.reply import TOKEN_LIFE, Reply
from cogs.ui.screen import Screen, screen
from cogs.ui.sender import Sender

log = logging.getLogger(__name__)

MOST_BOARDS = 2048  # that are remembered as drawn
MOST_TOKENS = 1000
TRUSTED_FOR = 60  # seconds after a look, for which a board is taken not to have been deleted


class _Gist(NamedTuple):
    """What decides how soon a change must be shown."""

    posts: Hashable  # whatever takes a new message: a chapter, or a notice
    news: Hashable


class _Drawn(NamedTuple):
    version: int
    looks: int | None  # the screen's hash
    message_id: int | None
    gist: _Gist | None


class Boards:
    def __init__(
        self,
        client: discord.Client,
        host: Host,
        scheduler: Scheduler,
        sender: Sender,
        background: Background,
        budget: RequestBudget,
        languages: ServerLanguages,
        presenters: Mapping[str, AnyPresenter],
        has_panel: Callable[[AnyMatch, int], bool],
    ) -> None:
        self._client = client
        self._host = host
        self._sender = sender
        self._languages = languages
        self._presenters = presenters
        self._has_panel = has_panel
        self._id_store = MessageIdStore(host.store)
        self._writes = Writers[int]()
        self._redraws = Redraws(budget, background, self._refresh)
        self._drawn: LRUCache[int, _Drawn] = LRUCache(MOST_BOARDS)
        self._tokens: Tokens = TTLCache(MOST_TOKENS, TOKEN_LIFE, host.clock)
        self._looked_for: TTLCache[int, bool] = TTLCache(MOST_BOARDS, TRUSTED_FOR, host.clock)
        self.recovery = Recovery(host, scheduler, background, self.changed)

    def changed(self, match: AnyMatch) -> None:
        if match.origin.private or self._shows(match):
            self.recovery.shown(match)
            return
        drawn, gist = self._drawn.get(match.id), self._gist(match)
        if not (drawn and drawn.gist and drawn.gist.posts == gist.posts):
            self._redraws.in_turn(match, Urgency.NEWS)
        elif drawn.message_id in self._tokens:
            self._redraws.now(match)
        else:
            self._redraws.in_turn(match, Urgency.COSMETIC if drawn.gist == gist else Urgency.NEWS)

    def _gist(self, match: AnyMatch) -> _Gist:
        presenter = self._presenters[match.book.name]
        # Someone with no panel has only the board to tell them that it is their move.
        unaware = [
            seat.clock.decision
            for number, seat in enumerate(match.seats)
            if seat.clock and not self._has_panel(match, number)
        ]
        company = [(seat.member, seat.computer, seat.presence) for seat in match.seats]
        return _Gist(
            (presenter.chapter(match), *map(notices.about, match.seats)),
            (presenter.news(match), match.status, str(match.sitting.votes), *company, *unaware),
        )

    async def borrow_token(self, reply: Reply) -> None:
        """Acknowledge a press on a public message, so that its token can edit that message.

        The answer itself then comes as a follow-up.
        """
        if reply.clicked and not reply.on_private_message and reply.clicked.id not in self._tokens:
            await reply.acknowledge()
            self._keep_token(reply)

    def _keep_token(self, reply: Reply) -> None:
        if reply.holds:
            self._tokens[reply.holds] = reply.interaction

    def _shows(self, match: AnyMatch) -> bool:
        drawn = self._drawn.get(match.id)
        return drawn is not None and drawn.version >= match.version

    def _words(self, match: AnyMatch) -> Translator:
        return for_deck(self._languages.of(match.guild_id), match.deck)

    def _board(self, match: AnyMatch) -> Screen:
        return self._presenters[match.book.name].board(self._words(match), match)

    async def answer(self, reply: Reply, match: AnyMatch) -> None:
        """Update the board by answering a click on it, which costs no channel request."""
        async with self._writes.take(match.id, match) as latest:
            ids = await self._id_store.load(latest.id)
            if reply.clicked and ids.message_id is None:  # posted just before a crash
                ids.message_id = reply.clicked.id
                self._id_store.keep(latest.id, ids)
            presenter = self._presenters[latest.book.name]
            if not reply.clicked or reply.clicked.id != ids.message_id:
                # A table's old board is, or is about to be, a recap, and that must stay.
                tr = reply.public_tr if latest.book.solo else reply.tr
                moved = screen(
                    tr("This game has moved on: {link}", link=link(latest, ids.message_id))
                )
                await (reply.update if latest.book.solo else reply.private)(moved)
            elif presenter.chapter(latest) != ids.chapter:
                await self.borrow_token(reply)
                self.changed(latest)
            else:
                board = self._board(latest)
                await reply.update(board)
                await self._answered_with(board, reply, latest, ids)

    async def bring(self, reply: Reply, match: AnyMatch) -> None:
        """Post the board afresh in answer to a command, and retire the one before it."""
        async with self._writes.take(match.id, match) as latest:
            board = self._board(latest)
            ids = await self._id_store.load(latest.id)
            self._adopt(latest, ids, await reply.public(board))
            await self._answered_with(board, reply, latest, ids)

    async def link(self, match: AnyMatch) -> str:
        """To the board, which is posted again first if someone has deleted it."""
        if match.id not in self._looked_for:
            self._looked_for[match.id] = True
            async with self._writes.take(match.id, match) as latest:
                message_id = (await self._id_store.load(match.id)).message_id
                if not message_id or await self._channel(latest).is_deleted(message_id):
                    await self._coping(latest, self._write(latest, None))
        return await self.address(match)

    async def address(self, match: AnyMatch) -> str:
        """Where the board was last seen, which costs no request."""
        return link(match, (await self._id_store.load(match.id)).message_id)

    async def _answered_with(
        self, board: Screen, reply: Reply, match: AnyMatch, ids: MessageIds
    ) -> None:
        # A run's board is written by its own presses, so its token would only take up room.
        if reply.hurried or not match.book.solo:
            self._keep_token(reply)
        if reply.hurried:  # its picture follows
            before = self._drawn.get(match.id)
            self._drawn[match.id] = _Drawn(0, None, ids.message_id, before and before.gist)
            self.changed(match)
        else:
            await self._coping(match, self._finish(board, match, ids))

    async def _refresh(self, match: AnyMatch) -> None:
        async with self._writes.take(match.id, match) as latest:
            if not self._shows(latest):
                await self._coping(latest, self._write(latest, self._drawn.get(latest.id)))

    async def _coping(self, match: AnyMatch, writing: Awaitable[None]) -> None:
        try:
            try:
                await writing
            except errors.FAILURES as error:
                await self._cope(match, error)
        except StorageError as error:
            log.warning("%s: the board must wait for the database: %s", match, error)
            self.recovery.failed()

    async def _write(self, match: AnyMatch, drawn: _Drawn | None) -> None:
        presenter, channel = self._presenters[match.book.name], self._channel(match)
        ids = await self._id_store.load(match.id)
        if not self._client.get_guild(match.guild_id) and ids.message_id not in self._tokens:
            self.recovery.shown(match)  # the bot is not in that server, and would be refused
            return
        board = self._board(match)
        # Where nothing can be posted, the old board may still take an edit that says so.
        in_place = presenter.chapter(match) == ids.chapter or match.sitting.reason == "unreachable"
        current = ids.message_id if in_place else None
        unchanged = current and drawn and drawn.looks == hash(board)
        if not unchanged and not (current and await self._edit(match, current, board)):
            message_id = await channel.send(board, f"board after {ids.message_id}")
            self._adopt(match, ids, message_id)
        await self._finish(board, match, ids)

    async def _edit(self, match: AnyMatch, message_id: int, board: Screen) -> bool:
        """False if the board has to be posted again."""
        # Discord rations edits to messages over an hour old, and chat has buried it anyway.
        age = match.now - discord.utils.snowflake_time(message_id).timestamp()
        if age > HOUR and match.status == "playing" and not match.book.solo:
            return False
        try:
            await self._channel(match).edit(message_id, board)
        except discord.HTTPException as error:
            if error.code not in errors.UNEDITABLE:
                raise
            return False
        return True

    def _adopt(self, match: AnyMatch, ids: MessageIds, message_id: int) -> None:
        ids.replace_board(message_id, self._presenters[match.book.name].chapter(match))
        self._id_store.keep(match.id, ids)

    async def _finish(self, board: Screen, match: AnyMatch, ids: MessageIds) -> None:
        self._drawn[match.id] = _Drawn(match.version - 1, hash(board), ids.message_id, None)
        gist = self._gist(match)
        await self._id_store.save(match.id)
        try:
            tr, presenter = self._words(match), self._presenters[match.book.name]
            await notices.keep_in_step(
                tr, self._id_store, self._channel(match), match, ids, presenter
            )
            await self._tidy(match, ids)
        finally:
            await self._id_store.save(match.id)
        self._drawn[match.id] = _Drawn(match.version, hash(board), ids.message_id, gist)
        self.recovery.shown(match)

    async def _tidy(self, match: AnyMatch, ids: MessageIds) -> None:
        """Last, so that a refused post never leaves no board, and an archived thread is open."""
        channel = self._channel(match)
        while ids.leftovers:
            old = ids.leftovers[0]
            try:
                if old.recap_of is None:
                    await channel.delete(old.message_id)
                else:
                    tr = self._words(match)
                    recap = self._presenters[match.book.name].recap(tr, match, old.recap_of)
                    await channel.edit(old.message_id, recap)
            except discord.HTTPException as error:
                if errors.is_passing(error):
                    raise
                log.debug("%s: an old message could not be tidied away: %s", match, error)
            del ids.leftovers[0]
            self._id_store.keep(match.id, ids)

    async def _cope(self, match: AnyMatch, error: BaseException) -> None:
        log.warning("%s: the board could not be shown: %s", match, error)
        self._drawn.pop(match.id, None)  # the request may have got through
        if errors.is_passing(error):
            self.recovery.failed()
            return
        self.recovery.shown(match)  # asking again would only be refused again
        if errors.code(error) in errors.PLACE_GONE and not match.over:
            await self._host.change(match.id, lambda fresh: fresh.close("unreachable"))
        elif errors.code(error) in errors.SHUT_OUT and _at_table(match):
            await self._host.change(match.id, _pause)

    def _channel(self, match: AnyMatch) -> Channel:
        return Channel(self._client, self._sender, self._tokens, match)


def _at_table(match: AnyMatch) -> bool:
    return match.status == "playing" and not match.book.solo


def _pause(match: AnyMatch) -> None:
    if _at_table(match):
        attendance.pause(match, "unreachable")
