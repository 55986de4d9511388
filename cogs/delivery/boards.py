"""A game's public messages, as kinds of post: its board, the recaps of old boards, and notices."""

import logging
from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple

import discord
from cachetools import LRUCache, TTLCache

from bot.games.catalog import for_deck
from bot.i18n import Translator
from bot.matches import attendance
from bot.matches.deadlines import HOUR
from bot.matches.host import Host
from bot.matches.match import AnyMatch
from bot.matches.match_store import DamagedGame, NewerGame, NoSuchGame
from bot.messages.game_posts import BOARD, NOTICE
from bot.messages.ledger import RECAP
from bot.messages.outbox import Outbox, Post
from cogs.delivery import notices
from cogs.delivery.channel import link
from cogs.delivery.post_kinds import Content, PostKind
from cogs.delivery.writer import Writer
from cogs.presenting.presenter import AnyPresenter
from cogs.ui.notice import Notice
from cogs.ui.reply import Reply
from cogs.ui.screen import screen

log = logging.getLogger(__name__)

RECENT = 64  # games that are kept at hand, so that drawing a move does not load it again
TRUSTED_FOR = 60  # seconds after a look, for which a board is taken not to have been deleted


class UrgentParts(NamedTuple):
    """What a board cannot wait to show. Any other change may share a later request."""

    new_messages: Hashable  # its chapter, and its notices
    news: Hashable


class Boards:
    def __init__(
        self,
        host: Host,
        outbox: Outbox,
        writer: Writer,
        presenters: Mapping[str, AnyPresenter],
        has_panel: Callable[[AnyMatch, int], bool],
    ) -> None:
        self._host = host
        self._outbox = outbox
        self._writer = writer
        self._presenters = presenters
        self._has_panel = has_panel
        self.borrow_token = writer.borrow_token
        self._recent: LRUCache[int, AnyMatch] = LRUCache(RECENT)
        self._looked_for: TTLCache[int, bool] = TTLCache(2048, TRUSTED_FOR, host.clock)
        writer.kinds |= {
            BOARD: PostKind(self._board, self._written, self._refused, reposts=True),
            RECAP: PostKind(self._recap, retires=True, once=True),
            NOTICE: PostKind(self._notice, retires=True),
        }

    async def answer(self, reply: Reply, match: AnyMatch) -> None:
        """Update the board by answering a press on it."""
        self.remember(match)
        if await self._writer.answer(reply, match.id):
            return
        if match.home.is_chat:  # where old boards cannot be taken down
            await self._writer.bring(reply, match.id)
        else:
            # A table's old board is, or is about to be, a recap, and that must stay.
            public_tr = self._writer.languages.of(match.guild_id, match.details.language)
            tr = public_tr if match.book.solo else reply.tr
            moved = screen(tr("This game has moved on: {link}", link=await self.address(match)))
            await (reply.update if match.book.solo else reply.private)(moved)

    async def bring(self, reply: Reply, match: AnyMatch) -> None:
        """Post the board afresh in answer to a command."""
        self.remember(match)
        await self._writer.bring(reply, match.id)

    async def link(self, match: AnyMatch) -> str:
        """To the board, which is posted first if it has not been, or someone has deleted it."""
        if match.id not in self._looked_for:
            self._looked_for[match.id] = True
            await self._writer.write(match.id, if_deleted=True)
        return await self.address(match)

    async def address(self, match: AnyMatch) -> str:
        """Where the board was last seen, which costs no request."""
        post = await self._outbox.find(match.guild_id, BOARD, str(match.id))
        return link(match.guild_id, match.channel_id, post and post.message_id)

    def remember(self, match: AnyMatch) -> None:
        known = self._recent.get(match.id)
        if known is None or match.version >= known.version:  # a later copy has later drafts
            self._recent[match.id] = match

    def urgent_parts(self, match: AnyMatch) -> UrgentParts:
        presenter, seen = self._presenters[match.book.name], match.seen_by(None)
        # Someone with no panel has only the board to tell them that it is their move.
        unaware = [
            seat.clock.decision
            for number, seat in enumerate(match.seats)
            if seat.clock and not self._has_panel(match, number)
        ]
        company = [(seat.member, seat.computer, seat.presence) for seat in match.seats]
        state = (match.status, match.rules, match.details.pace, match.deck_hash)
        return UrgentParts(
            (presenter.chapter(seen), *match.notices),
            (presenter.news(seen), state, str(match.details.votes), *company, *unaware),
        )

    async def _match(self, post: Post) -> AnyMatch | None:
        game_id = post.parent or post.id
        match = self._recent.get(game_id)
        if match is None or (not post.parent and match.version < post.wanted):
            try:
                self.remember(match := await self._host.load_or_set_aside(game_id))
            except (DamagedGame, NewerGame, NoSuchGame):
                log.info("game=%d is no longer ours to show", game_id)
                return None
        return match

    async def _board(self, tr: Translator, post: Post) -> Content | None:
        if (match := await self._match(post)) is None:
            return None
        if match.over and match.details.reason == "unreachable":  # its channel has been deleted
            return None
        presenter = self._presenters[match.book.name]
        # Discord rations edits to messages over an hour old, and chat has buried those anyway.
        age = self._host.clock() - discord.utils.snowflake_time(post.message_id or 0).timestamp()
        anew = (age > HOUR and _at_table(match)) or _is_shut_out(match)
        seen = match.seen_by(None)
        board, chapter = presenter.board(for_deck(tr, match.deck), seen), presenter.chapter(seen)
        return Content(
            board, match.version, chapter, anew, self.urgent_parts(match), not match.book.solo
        )

    async def _recap(self, tr: Translator, post: Post) -> Content | None:
        if (match := await self._match(post)) is None:
            return None
        recap = self._presenters[match.book.name].recap(
            for_deck(tr, match.deck), match.seen_by(None), post.chapter
        )
        return Content(recap, chapter=post.chapter)

    async def _notice(self, tr: Translator, post: Post) -> Notice | None:
        match = await self._match(post)
        if match is None or (seat := match.notices.get(post.about)) is None:
            return None
        if not match.seats[seat].present:
            return notices.seat_taken(tr, match, seat)
        return notices.your_move(tr, self._presenters[match.book.name], match, seat)

    async def _refused(self, post: Post) -> None:
        """Nobody should run out of time at a table that cannot tell them so."""
        if (match := await self._match(post)) and _at_table(match):
            await self._host.change(match.id, _pause)

    async def _written(self, post: Post) -> None:
        if (match := self._recent.get(post.id)) and _is_shut_out(match):
            await self._host.change(match.id, _go_on)


def _at_table(match: AnyMatch) -> bool:
    return match.status == "playing" and not match.book.solo


def _is_shut_out(match: AnyMatch) -> bool:
    return match.status == "paused" and match.details.reason == "unreachable"


def _pause(match: AnyMatch) -> None:
    if _at_table(match):
        attendance.pause(match, "unreachable")


def _go_on(match: AnyMatch) -> None:
    if _is_shut_out(match):
        attendance.go_on(match)
