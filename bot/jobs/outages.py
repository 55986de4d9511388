"""The times when members could not play. No clock runs out over one, and rounds get it back.

Two clocks tell how long an outage was. The wall clock says how much time has gone by, and the
event loop's steady clock says how much of it the bot was up for. So a machine that slept, or whose
clock was set, is treated like a bot that was down.
"""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from cachetools import TTLCache

from bot.storage import uptime
from bot.storage.database import Database, StorageError
from bot.storage.shards import Shards

log = logging.getLogger(__name__)

SILENCE = 3  # seconds without an answer from the gateway that count as an outage
DRIFT = 5  # seconds by which the two clocks may differ before that counts
RECORD_EVERY = 15  # seconds. A crash gives back at most this much more than it took.


@dataclass
class _Shard:
    awake_since: float | None = None  # None while it is disconnected
    counted_to: float | None = None  # all time before this is accounted for
    up_from: float = 0  # by the steady clock, the start of the time that is known not to be lost
    interrupted: bool = True
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Outages:
    def __init__(
        self, database: Database, clock: Callable[[], float], on_time_lost: Callable[[], None]
    ) -> None:
        self._database, self._clock = database, clock
        self._on_time_lost = on_time_lost
        # Returns once Discord has been heard on that shard.
        self.hear_from: Callable[[int], Awaitable[None]] | None = None
        self._shard_count = 1
        self._shards: dict[int, _Shard] = {}
        self._stalled_after = math.inf  # by the steady clock, when the next record is overdue
        self._reachable_since: dict[int, float] = {}  # by server, for those that had an outage
        # By game, so that one which can never be saved stops no other game's clocks.
        self._failed_at: TTLCache[int, float] = TTLCache(10_000, 600, timer=clock)

    @property
    def shards(self) -> Shards:
        """Those that are connected."""
        awake = (number for number, each in self._shards.items() if each.awake_since is not None)
        return Shards(self._shard_count, frozenset(awake))

    def connect(self, number: int, shard_count: int) -> None:
        self._shard_count, shard = shard_count, self._shards.setdefault(number, _Shard())
        if shard.awake_since is None:
            shard.up_from, shard.interrupted = _steady(), True
        shard.awake_since = self._clock()

    def disconnect(self, number: int) -> None:
        if (shard := self._shards.get(number)) is None or shard.awake_since is None:
            return
        shard.awake_since = None
        # If the bot is waiting to hear from it, it has been dead for some time.
        if shard.counted_to is not None and not shard.lock.locked():
            shard.counted_to += self._up_for(shard)

    def lose_server(self, guild_id: int) -> None:
        self._reachable_since[guild_id] = math.inf

    def regain_server(self, guild_id: int) -> None:
        self._reachable_since[guild_id] = self._clock()

    def is_lost(self, guild_id: int) -> bool:
        return self._reachable_since.get(guild_id) == math.inf

    def storage_failed(self, game_id: int) -> None:
        self._failed_at[game_id] = self._clock()

    def over_since(self, guild_id: int, game_id: int) -> float | None:
        """When the last outage of any kind ended, or None while its shard is disconnected."""
        shard = self._shards.get(self.shards.of(guild_id))
        if shard is None or shard.awake_since is None:
            return None
        reachable = min(self._reachable_since.get(guild_id, 0), self._clock())
        return max(shard.awake_since, reachable, self._failed_at.get(game_id, 0))

    async def check(self, guild_id: int) -> None:
        """Call this before a deadline costs anyone anything. It accounts for any outage so far."""
        await self.account_for(self.shards.of(guild_id))

    async def keep_record(self) -> None:
        """Store that the bot is up, for as long as it runs, so that a crash can be measured."""
        while True:
            self._stalled_after = _steady() + RECORD_EVERY + DRIFT
            await asyncio.sleep(RECORD_EVERY)
            await self.record()

    async def record(self, *, listen: bool = True) -> None:
        async def record_one(number: int) -> None:
            try:
                await self.account_for(number, listen=listen, record=True)
            except StorageError as error:
                log.warning("The bot's uptime could not be saved: %s", error)

        await asyncio.gather(*map(record_one, self._shards))

    async def account_for(self, number: int, *, listen: bool = True, record: bool = False) -> None:
        if (shard := self._shards.get(number)) is None:
            return
        async with shard.lock:
            asked = _steady()
            if listen and self.hear_from and shard.awake_since is not None:
                await self.hear_from(number)
            if _steady() - asked > SILENCE:
                shard.up_from, shard.interrupted = _steady(), True
            try:
                await self._count(number, shard, record=record)
            except StorageError:  # then no move could be saved either
                shard.up_from, shard.interrupted = _steady(), True
                raise

    async def _count(self, number: int, shard: _Shard, *, record: bool) -> None:
        if shard.counted_to is None:
            stored = await uptime.last(self._database, number, self._shard_count)
            shard.counted_to = stored or self._clock() - self._up_for(shard)
        if shard.awake_since is None:
            if record:
                async with self._database.transaction() as tx:
                    await uptime.save(tx, number, self._shard_count, shard.counted_to)
            return
        now, steady, up_for = self._clock(), _steady(), self._up_for(shard)
        lost = now - shard.counted_to - up_for
        if not (shard.interrupted or abs(lost) > DRIFT):
            lost = 0
        if not (lost or record or shard.interrupted):
            return
        async with self._database.transaction() as tx:
            await uptime.save(tx, number, self._shard_count, now)
            if lost:
                ours = Shards(self._shard_count, frozenset({number}))
                await uptime.give_back(tx, ours, lost, now - min(up_for, DRIFT), now)
        shard.counted_to, shard.up_from, shard.interrupted = now, steady, False
        if lost and shard.awake_since is not None:
            shard.awake_since = now
            if lost < 0:
                self._failed_at.clear()
                self._reachable_since = {
                    guild_id: math.inf
                    for guild_id in self._reachable_since
                    if self.is_lost(guild_id)
                }
            self._on_time_lost()

    def _up_for(self, shard: _Shard) -> float:
        return max(0, min(_steady(), self._stalled_after) - shard.up_from)


def _steady() -> float:
    return asyncio.get_running_loop().time()
