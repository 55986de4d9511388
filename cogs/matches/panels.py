"""Private panels, which refresh themselves for as long as their token lives."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from cachetools import TTLCache

from bot.hosting.host import Host
from bot.hosting.match import Match
from bot.tasks.background import Background
from cogs.matches.write_queue import WriteQueue
from cogs.ui import errors
from cogs.ui.reply import Edit, Reply
from cogs.ui.screen import Screen
from cogs.ui.sender import Sender

log = logging.getLogger(__name__)

TOKEN_LIFE = 14 * 60  # seconds, a little short of Discord's
MOST_PANELS = 2000  # beyond which the least recently used stop refreshing themselves


@dataclass(slots=True)
class _Panel:
    edit: Edit  # holds the token, which is never stored
    pictures: bool
    decision: int | None
    looks: int


class Panels:
    def __init__(
        self,
        game: str,
        render: Callable[[Match, int], Screen],
        host: Host,
        sender: Sender,
        background: Background,
    ) -> None:
        self._game = game
        self._render = render
        self._sender = sender
        self._live: TTLCache[tuple[int, int], _Panel] = TTLCache(
            MOST_PANELS, TOKEN_LIFE, timer=host.clock
        )
        self._writes = WriteQueue[tuple[int, int]](background, self._refresh)
        host.listeners.append(self._changed)

    async def show(self, reply: Reply, match: Match, seat: int, remark: str = "") -> None:
        """Answer with the seat's panel, which becomes the one that is kept fresh."""
        key = (match.id, seat)
        async with self._writes.take(key, match) as latest:
            panel = self._render(latest, seat)
            edit = await reply.in_private(panel.under(remark) if remark else panel)
            self._live[key] = _Panel(
                edit, reply.pictures, _open_decision(latest, seat), hash(panel)
            )

    def _changed(self, match: Match) -> None:
        if match.book.name == self._game and not match.automatic_turn():
            for seat in match.members:
                if (match.id, seat) in self._live or (match.id, seat) in self._writes:
                    self._writes.post((match.id, seat), match)

    async def _refresh(self, key: tuple[int, int], match: Match) -> None:
        panel, decision = self._live.get(key), _open_decision(match, key[1])
        # An edit while its own decision is open would wipe the member's unsent ticks.
        if panel is None or (decision is not None and decision == panel.decision):
            return
        shown = self._render(match, key[1])
        if hash(shown) == panel.looks:
            return
        try:
            pictures = panel.pictures and not self._sender.busy
            await self._sender.deliver(shown, panel.edit, pictures=pictures)
            panel.decision, panel.looks = decision, hash(shown)
        except errors.FAILURES as error:
            log.debug("%s: a panel could not be refreshed: %s", match, error)
            if not errors.is_passing(error):
                self._live.pop(key, None)


def _open_decision(match: Match, seat: int) -> int | None:
    if match.status != "playing" or not match.seats[seat].present:
        return None
    decision = match.game.decisions().get(seat)
    return decision.number if decision else None
