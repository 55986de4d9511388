"""Makes the moves that no member makes: computers' turns, and what a deadline brings."""

import asyncio
import logging
import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from cachetools import TTLCache

from bot.games.contract import Refusal
from bot.hosting import deadlines
from bot.hosting.host import Host
from bot.hosting.match import Match, Stale
from bot.hosting.match_store import DamagedGame, NoSuchGame
from bot.storage import games
from bot.storage.database import StorageError
from bot.storage.shards import Shards
from bot.tasks.background import CATCH_UP_GAP, Background
from bot.tasks.workers import Workers

log = logging.getLogger(__name__)

AT_ONCE = 50  # games taken from the list of deadlines at a time
RETRY = 10  # seconds, after the database has failed
POLL = 30  # seconds between looks for deadlines that another process has set
REST = 600  # seconds before a game that raised is tried again


class Scheduler:
    def __init__(self, host: Host, workers: Workers, background: Background) -> None:
        self._host = host
        self._workers = workers
        self._background = background
        self._alarm = background.alarm(self._sweep)
        self._shard_count = 1
        self._awake_since: dict[int, float] = {}  # by shard, for those that are connected
        self._reachable_since: dict[int, float] = {}  # by server, for those that had an outage
        # By game, so that one which can never be saved stops no other game's clocks.
        self._failed_at: TTLCache[int, float] = TTLCache(10_000, REST, timer=host.clock)
        self._attending: set[int] = set()
        self._resting: dict[int, float] = {}  # games that failed, and when to try each again
        self._sweeping = asyncio.Lock()
        host.listeners.append(self._changed)
        host.on_storage_failure.append(self._storage_failed)

    @property
    def shards(self) -> Shards:
        """Those that are connected. No clock runs out in a server that cannot reach the bot."""
        return Shards(self._shard_count, frozenset(self._awake_since))

    def wake(self, shard: int, shard_count: int) -> None:
        self._shard_count = shard_count
        self._awake_since[shard] = self._host.clock()
        self._alarm.cancel()  # it runs late if the machine has slept, and the sweep sets it again
        self._background.spawn(self._sweep())

    def sleep(self, shard: int) -> None:
        self._awake_since.pop(shard, None)

    def lose_server(self, guild_id: int) -> None:
        self._reachable_since[guild_id] = math.inf

    def regain_server(self, guild_id: int) -> None:
        if guild_id in self._reachable_since:
            self._reachable_since[guild_id] = self._host.clock()

    def _playable_since(self, game_id: int, guild_id: int) -> float | None:
        """When the last outage of any kind ended, or None while its shard is disconnected."""
        awake = self._awake_since.get(self.shards.of(guild_id))
        if awake is None:
            return None
        reachable = min(self._reachable_since.get(guild_id, 0), self._host.clock())
        return max(awake, reachable, self._failed_at.get(game_id, 0))

    def _storage_failed(self, game_id: int) -> None:
        self._failed_at[game_id] = self._host.clock()
        self._expect(self._host.clock() + RETRY)

    def _rest(self, game_id: int, seconds: float) -> None:
        self._resting[game_id] = self._host.clock() + seconds
        self._expect(self._resting[game_id])

    def _changed(self, match: Match) -> None:
        due = deadlines.due_at(match)
        if due is not None and due > match.now:
            self._expect(due)
        elif due is not None:
            self._attend_soon(match.id)

    def _expect(self, due: float) -> None:
        now = self._host.clock()
        self._alarm.set(now, max(due - now, 0.001))

    def _attend_soon(self, game_id: int) -> None:
        if game_id not in self._attending:
            self._attending.add(game_id)
            self._background.spawn(self._attend(game_id))

    async def _sweep(self) -> None:
        async with self._sweeping:
            if self._host.database.shared:
                self._expect(self._host.clock() + POLL)
            try:
                while await self._take_some():  # noqa: ASYNC110 - pacing, not polling
                    await asyncio.sleep(CATCH_UP_GAP)
            except StorageError as error:
                log.warning("Deadlines could not be read: %s", error)
                self._expect(self._host.clock() + RETRY)

    async def _take_some(self) -> bool:
        """Attend to games that are due, and say whether more may be."""
        now = self._host.clock()
        self._resting = {game: until for game, until in self._resting.items() if until > now}
        if self._resting:
            self._expect(min(self._resting.values()))
        busy = {*self._attending, *self._resting}
        rows = await games.next_due(self._host.database, self.shards, AT_ONCE + len(busy))
        for game_id, guild_id, due in rows:
            since = self._playable_since(game_id, guild_id)
            if game_id in busy or since is None:
                continue
            if due > self._host.clock():
                self._expect(due)
                return False
            self._attend_soon(game_id)
            if due < since:  # left over from an outage: one at a time, to spare Discord a burst
                return True
        return len(rows) == AT_ONCE + len(busy)

    async def _attend(self, game_id: int) -> None:
        try:
            await self._catch_up(game_id)
        except NoSuchGame:
            pass  # purged in the meantime
        except StorageError as error:
            log.warning("game=%d could not be saved: %s", game_id, error)
            self._rest(game_id, RETRY)
        except Exception:
            log.exception("game=%d could not be attended to", game_id)
            self._rest(game_id, REST)
        finally:
            self._attending.discard(game_id)

    async def _catch_up(self, game_id: int) -> None:
        try:
            match = await self._host.load(game_id)
        except DamagedGame as damage:
            await self._host.set_aside(game_id, damage)
            return
        while (due := deadlines.due_at(match)) is not None and due <= match.now:
            since = self._playable_since(game_id, match.guild_id)
            if turn := match.automatic_turn():
                with suppress(Stale):
                    await self._move_for(match, *turn)
            elif since is not None:
                await self._host.change(game_id, partial(deadlines.tick, awake_since=since))
            else:
                return
            # Afresh, since a member's move in the meantime would have found us busy.
            match = await self._host.load(game_id)
        if due is not None:
            self._expect(due)

    async def _move_for(self, match: Match, seat: int, level: str) -> None:
        decision, view = match.game.decisions()[seat].number, match.game.view(seat)

        def move(action: object, fresh: Match) -> None:
            fresh.require_decision(seat, decision)
            # The member may be back, or another seat's move may have changed what is legal.
            if fresh.automatic_turn() != (seat, level) or fresh.game.view(seat) != view:
                raise Stale("The table has changed.")
            fresh.move(seat, action, covered=fresh.seats[seat].human)

        try:
            action = await self._workers.run("moves", _choose, match.book.players[level], view)
            await self._host.change(match.id, partial(move, action))
        except (Stale, StorageError, NoSuchGame):
            raise
        except Exception as error:
            # A poor move is better than a stuck table. A refusal's words could name hidden cards.
            trace = not isinstance(error, Refusal)
            log.error("%s: %s failed, and moves at random", match, level, exc_info=trace)
            action = _choose(match.book.players["random"], view)
            await self._host.change(match.id, partial(move, action))


def _choose(player: Callable[[Any, Random], Any], view: object) -> Any:
    return player(view, Random())
