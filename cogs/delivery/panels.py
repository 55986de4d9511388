"""Private panels, which refresh themselves for as long as their token lives."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, cast
from weakref import WeakValueDictionary

from cachetools import TTLCache

from bot.games.catalog import for_deck
from bot.i18n import Translator
from bot.matches.match import AnyMatch
from bot.matches.match_view import DailyRecord
from bot.tasks.background import Background
from cogs.presenting.presenter import AnyPresenter, TablePresenter
from cogs.ui import errors
from cogs.ui.reply import TOKEN_LIFE, Edit, Reply
from cogs.ui.screen import Screen
from cogs.ui.sender import Sender

log = logging.getLogger(__name__)

MOST_PANELS = 2000  # beyond which the least recently used stop refreshing themselves


@dataclass(slots=True)
class _Panel:
    edit: Edit  # holds the token, which is never stored
    tr: Translator
    pictures: bool
    version: int
    decision: Hashable
    looks: int
    read: int
    fresh_until: float
    news: Hashable


@dataclass
class _Turn:
    """One write at a time for a panel, with the latest state of those that are waiting."""

    latest: AnyMatch
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    queued: bool = False


class Panels:
    def __init__(
        self,
        presenters: Mapping[str, AnyPresenter],
        clock: Callable[[], float],
        sender: Sender,
        background: Background,
        daily_record: Callable[[AnyMatch], Awaitable[DailyRecord | None]],
    ) -> None:
        self._daily_record = daily_record
        self._presenters = presenters
        self._sender = sender
        self._clock = clock
        self._live: TTLCache[tuple[int, int], _Panel] = TTLCache(MOST_PANELS, TOKEN_LIFE, clock)
        self._background = background
        self._turns: WeakValueDictionary[tuple[int, int], _Turn] = WeakValueDictionary()

    async def show(self, reply: Reply, match: AnyMatch, remark: str = "", read: int = 0) -> None:
        """Answer with the member's panel, which becomes the one that is kept fresh.

        `read` is how many events they have pressed Continue past. It is kept only in memory, so
        the press saves nothing, and at worst a result is shown twice.
        """
        seat = match.seat_of(reply.member)
        match.require_begun()
        turn = self._turn((match.id, seat), match)
        async with turn.lock:
            latest, until = turn.latest, self._clock() + TOKEN_LIFE
            read = max(read, self.read(latest, seat))
            panel = await self._render(reply.tr, latest, seat, read, until, reply.pictures)
            decision = None if panel.interlude else _open_decision(latest, seat)
            edit = await reply.in_private(panel.under(remark) if remark else panel)
            self._live[match.id, seat] = _Panel(
                edit,
                reply.tr,
                reply.pictures,
                latest.version,
                decision,
                hash(panel),
                read,
                until,
                _news(latest, seat),
            )

    def read(self, match: AnyMatch, seat: int) -> int:
        panel = self._live.get((match.id, seat))
        return panel.read if panel else 0

    def follows(self, match: AnyMatch, seat: int) -> bool:
        return (match.id, seat) in self._live

    def changed(self, match: AnyMatch) -> None:
        for key in ((match.id, seat) for seat in match.members):
            panel = self._live.get(key)
            if key in self._turns or (panel and panel.version < match.version):
                turn = self._turn(key, match)
                if not turn.queued:
                    turn.queued = True
                    self._background.spawn(self._refresh_in_turn(key, turn))

    def _turn(self, key: tuple[int, int], match: AnyMatch) -> _Turn:
        turn = self._turns.setdefault(key, _Turn(match))
        if match.version >= turn.latest.version:  # a later copy of one version has later drafts
            turn.latest = match
        return turn

    async def _refresh_in_turn(self, key: tuple[int, int], turn: _Turn) -> None:
        async with turn.lock:
            turn.queued = False
            await self._refresh(key, turn.latest)

    async def _render(
        self, tr: Translator, match: AnyMatch, seat: int, read: int, until: float, pictures: bool
    ) -> Screen:
        presenter = cast("TablePresenter[Any, Any, Any]", self._presenters[match.book.name])
        seen = match.seen_by(seat)
        seen.read, seen.fresh_until = read, until
        seen.reads_text |= not pictures
        seen.daily_record = await self._daily_record(match)
        return presenter.panel(for_deck(tr, match.deck), seen)

    async def _refresh(self, key: tuple[int, int], match: AnyMatch) -> None:
        panel, decision = self._live.get(key), _open_decision(match, key[1])
        if panel is None or panel.version >= match.version:
            return
        panel.version = match.version
        # An edit while its own decision is open would wipe the member's unsent ticks.
        if decision is not None and decision == panel.decision:
            return
        if (news := _news(match, key[1])) == panel.news:
            return
        shown = await self._render(
            panel.tr, match, key[1], panel.read, panel.fresh_until, panel.pictures
        )
        if (looks := hash(shown)) == panel.looks:
            return
        try:
            pictures = panel.pictures and not self._sender.busy
            await self._sender.deliver(shown, panel.edit, pictures=pictures)
            panel.decision = None if shown.interlude else decision
            panel.looks, panel.news = looks, news
        except errors.FAILURES as error:
            log.debug("%s: a panel could not be refreshed: %s", match, error)
            if not errors.is_passing(error):
                self._live.pop(key, None)


def _news(match: AnyMatch, seat: int) -> Hashable:
    """It changes with anything that a panel shows. Another seat's secret play leaves it alone."""
    details, own = match.details, match.seats[seat]
    # A game that keeps no history has only its version to go by.
    events = match.book.events(match.game.state) or match.version
    table = match.status, details.deadline, details.shared, repr(details.votes), *details.notes[-1:]
    company = [(each.member, each.presence) for each in match.seats]
    decision = match.game.decisions().get(seat), own.decisions, own.clock and own.clock.nudge
    return events, table, decision, *company


def _open_decision(match: AnyMatch, seat: int) -> Hashable:
    """With the rare news that is worth interrupting it for. Another's move never is."""
    if match.status != "playing" or not match.seats[seat].present:
        return None
    decision = match.game.decisions().get(seat)
    notes = [note for note in match.details.notes if not note.kind.startswith("timeout")]
    return (decision.number, repr(match.details.votes), *notes[-1:]) if decision else None
