"""Who redraws after a change to a game: this does, whoever made the change.

The member who made it is answered first. Then the other members' panels are refreshed, and the
board is written at once if that costs nothing, or else in its turn under the request budget.
"""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

from bot.matches.host import StorageError
from bot.matches.match import AnyMatch
from bot.messages.ledger import RETRY
from bot.tasks.background import Background
from bot.tasks.request_budget import Release, RequestBudget, Urgency
from cogs.delivery.boards import Boards, UrgentParts
from cogs.delivery.panels import Panels
from cogs.delivery.writer import Writer

# Seconds that a minor change to a board waits to share a request with a reveal, a new turn or a
# notice. It is less than the outbox's FALLBACK, after which the scheduler would write it.
LULL = 28


class _Queued(NamedTuple):
    urgency: Urgency
    waiting: asyncio.TimerHandle | asyncio.Future[Release]


class Redraws:
    def __init__(
        self,
        writer: Writer,
        boards: Boards,
        panels: Panels,
        budget: RequestBudget,
        background: Background,
    ) -> None:
        self._writer, self._boards, self._panels = writer, boards, panels
        self._budget = budget
        self._background = background
        self._queued: dict[int, _Queued] = {}
        self._pressed = Counter[int]()  # games in which a member's change is being saved
        self._held_back: dict[int, AnyMatch] = {}

    @contextmanager
    def answering_first(self, game_id: int) -> Iterator[None]:
        """Around a member's own change. Call `redraw` for it once they have been answered."""
        self._pressed[game_id] += 1
        try:
            yield
            self._held_back.pop(game_id, None)
        finally:
            self._pressed -= Counter([game_id])
            if match := self._held_back.pop(game_id, None):  # it was someone else's change
                self.redraw(match)

    def committed(self, match: AnyMatch) -> None:
        self._boards.remember(match)
        opened_by_a_member = match.version == 1 and not match.origin.refereed
        if self._pressed[match.id]:
            self._held_back[match.id] = match
        elif not opened_by_a_member:
            self.redraw(match)

    def redraw(self, match: AnyMatch) -> None:
        """Whatever does not show this version yet."""
        if match.automatic_turn():  # another change is on its way
            return
        drawn = self._writer.drawn.get(match.id)
        if not (match.origin.private or (drawn and drawn.version >= match.version)):
            was, now = drawn and drawn.urgent_parts, self._boards.urgent_parts(match)
            if not (isinstance(was, UrgentParts) and was.new_messages == now.new_messages):
                self._queue(match, Urgency.NEWS)
            elif drawn and drawn.message_id in self._writer.tokens:
                self._cancel(match.id)
                self._background.spawn(self._write(match.id))
            else:
                self._queue(match, Urgency.COSMETIC if was == now else Urgency.NEWS)
        self._panels.changed(match)

    def check_later(self, game_id: int) -> None:
        """A save whose answer was lost may have put a game ahead of its board."""
        asyncio.get_running_loop().call_later(
            RETRY, lambda: self._background.spawn(self._write(game_id))
        )

    def _queue(self, match: AnyMatch, urgency: Urgency) -> None:
        """Changes that come while it waits are folded into the one write."""
        if (queued := self._queued.get(match.id)) and queued.urgency <= urgency:
            return
        self._cancel(match.id)
        ask = partial(self._ask, match.guild_id, match.id, urgency)
        if urgency == Urgency.COSMETIC:
            self._queued[match.id] = _Queued(
                urgency, asyncio.get_running_loop().call_later(LULL, ask)
            )
        else:
            ask()

    def _cancel(self, game_id: int) -> None:
        if queued := self._queued.pop(game_id, None):
            queued.waiting.cancel()

    def _ask(self, guild_id: int, game_id: int, urgency: Urgency) -> None:
        turn = self._budget.ask(guild_id, urgency)
        self._queued[game_id] = _Queued(urgency, turn)
        turn.add_done_callback(partial(self._begin, game_id))

    def _begin(self, game_id: int, turn: asyncio.Future[Release]) -> None:
        if not turn.cancelled():
            if (queued := self._queued.get(game_id)) and queued.waiting is turn:
                del self._queued[game_id]
            self._background.spawn(self._write(game_id, turn.result()))

    async def _write(self, game_id: int, done: Release = lambda: None) -> None:
        try:
            with suppress(StorageError):  # it stays due, so the scheduler will get to it
                await self._writer.write(game_id)
        finally:
            done()
