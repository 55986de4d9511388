"""Remembering how far each board has got, so that one left behind catches up by itself."""

import asyncio
import logging
from collections.abc import Callable

from bot.hosting.host import Host, StorageError
from bot.hosting.match import AnyMatch
from bot.hosting.match_store import DamagedGame, NewerGame, NoSuchGame
from bot.hosting.scheduler import Scheduler
from bot.tasks.background import CATCH_UP_GAP, Background

log = logging.getLogger(__name__)

SAVE_AFTER = 10  # seconds. Losing these marks costs a needless redraw, so they are batched.
RETRY = 15


class Recovery:
    def __init__(
        self,
        host: Host,
        scheduler: Scheduler,
        background: Background,
        redraw: Callable[[AnyMatch], None],
    ) -> None:
        self._host = host
        self._scheduler = scheduler
        self._redraw = redraw
        self._unsaved: dict[int, int] = {}
        self._save_alarm = background.alarm(self.save)
        self._retry_alarm = background.alarm(self.catch_up)
        self._catching_up = asyncio.Lock()
        # A save whose answer was lost may have put a game ahead of its board.
        host.on_storage_failure.append(lambda _game_id: self.failed())

    def shown(self, match: AnyMatch) -> None:
        self._unsaved[match.id] = max(match.version, self._unsaved.get(match.id, 0))
        self._save_alarm.set(self._host.clock(), SAVE_AFTER)

    def failed(self) -> None:
        self._retry_alarm.set(self._host.clock(), RETRY)

    async def save(self) -> None:
        marks, self._unsaved = self._unsaved, {}
        if not marks:
            return
        try:
            await self._host.store.mark_shown(marks)
        except StorageError as error:
            log.warning("The boards' progress could not be saved: %s", error)

    async def catch_up(self) -> None:
        async with self._catching_up:
            await self.save()
            try:
                behind = await self._host.store.not_shown(self._scheduler.outages.shards)
                for place, game_id in enumerate(behind):
                    if place:
                        await asyncio.sleep(CATCH_UP_GAP)
                    await self._catch_up(game_id)
            except StorageError as error:
                log.warning("Boards could not be caught up: %s", error)
                self.failed()

    async def _catch_up(self, game_id: int) -> None:
        try:
            match = await self._host.load_or_set_aside(game_id)
            if not match.automatic_turn():
                self._redraw(match)
        except (DamagedGame, NewerGame, NoSuchGame):
            log.info("game=%d is no longer ours to show", game_id)
        except StorageError as error:  # the boards after it must not wait for this one
            log.warning("game=%d could not be read: %s", game_id, error)
