"""When a board is written: at once if that costs nothing, or else in its turn under the budget."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from bot.hosting.match import AnyMatch
from bot.tasks.background import Background
from bot.tasks.request_budget import Release, RequestBudget, Urgency

LULL = 18  # seconds for which lesser changes wait for news to carry them. A notice comes at 20.


@dataclass
class _Wanted:
    match: AnyMatch
    urgency: Urgency
    waiting: asyncio.TimerHandle | asyncio.Future[Release]


class Redraws:
    def __init__(
        self,
        budget: RequestBudget,
        background: Background,
        write: Callable[[AnyMatch], Awaitable[None]],
    ) -> None:
        self._budget = budget
        self._background = background
        self._write = write
        self._wanted: dict[int, _Wanted] = {}

    def now(self, match: AnyMatch) -> None:
        self._background.spawn(self._run(self._withdraw(match), lambda: None))

    def in_turn(self, match: AnyMatch, urgency: Urgency) -> None:
        """Changes that come while it waits are folded into the one write."""
        wanted = self._wanted.get(match.id)
        if wanted and wanted.urgency <= urgency:
            wanted.match = _later(wanted.match, match)
        elif urgency == Urgency.COSMETIC:
            lull = asyncio.get_running_loop().call_later(LULL, self._after_lull, match.id)
            self._wanted[match.id] = _Wanted(match, urgency, lull)
        else:
            self._ask(self._withdraw(match), urgency)

    def _after_lull(self, game_id: int) -> None:
        self._ask(self._wanted[game_id].match, Urgency.COSMETIC)

    def _ask(self, match: AnyMatch, urgency: Urgency) -> None:
        turn = self._budget.ask(match.guild_id, urgency)
        wanted = self._wanted[match.id] = _Wanted(match, urgency, turn)
        turn.add_done_callback(partial(self._begin, wanted))

    def _begin(self, wanted: _Wanted, turn: asyncio.Future[Release]) -> None:
        if turn.cancelled():
            return
        if self._wanted.get(wanted.match.id) is wanted:
            del self._wanted[wanted.match.id]
        self._background.spawn(self._run(wanted.match, turn.result()))

    def _withdraw(self, match: AnyMatch) -> AnyMatch:
        if wanted := self._wanted.pop(match.id, None):
            wanted.waiting.cancel()
            return _later(wanted.match, match)
        return match

    async def _run(self, match: AnyMatch, done: Release) -> None:
        try:
            await self._write(match)
        finally:
            done()


def _later(first: AnyMatch, second: AnyMatch) -> AnyMatch:
    return second if second.version >= first.version else first
