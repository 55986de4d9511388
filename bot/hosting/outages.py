"""When the bot could last not be played with. No clock runs out over such a time."""

import asyncio
import math
from collections import defaultdict
from collections.abc import Awaitable, Callable

from cachetools import TTLCache

from bot.storage.shards import Shards

SILENCE = 3  # seconds without an answer from the gateway that count as an outage


class Outages:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        # Returns once Discord has been heard on that shard.
        self.hear_from: Callable[[int], Awaitable[None]] | None = None
        self._listening: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._shard_count = 1
        self._awake_since: dict[int, float] = {}  # by shard, for those that are connected
        self._reachable_since: dict[int, float] = {}  # by server, for those that had an outage
        # By game, so that one which can never be saved stops no other game's clocks.
        self._failed_at: TTLCache[int, float] = TTLCache(10_000, 600, timer=clock)

    @property
    def shards(self) -> Shards:
        """Those that are connected."""
        return Shards(self._shard_count, frozenset(self._awake_since))

    def connect(self, shard: int, shard_count: int) -> None:
        self._shard_count, self._awake_since[shard] = shard_count, self._clock()

    def disconnect(self, shard: int) -> None:
        self._awake_since.pop(shard, None)

    def lose_server(self, guild_id: int) -> None:
        self._reachable_since[guild_id] = math.inf

    def regain_server(self, guild_id: int) -> None:
        if guild_id in self._reachable_since:
            self._reachable_since[guild_id] = self._clock()

    def storage_failed(self, game_id: int) -> None:
        self._failed_at[game_id] = self._clock()

    async def listen(self, guild_id: int) -> None:
        """Before a deadline costs anyone anything, make sure that they could have been heard."""
        shard = self.shards.of(guild_id)
        if self.hear_from:
            async with self._listening[shard]:
                asked = self._clock()
                await self.hear_from(shard)
                if self._clock() - asked > SILENCE and shard in self._awake_since:
                    self._awake_since[shard] = self._clock()

    def over_since(self, guild_id: int, game_id: int) -> float | None:
        """When the last outage of any kind ended, or None while its shard is disconnected."""
        awake = self._awake_since.get(self.shards.of(guild_id))
        if awake is None:
            return None
        reachable = min(self._reachable_since.get(guild_id, 0), self._clock())
        return max(awake, reachable, self._failed_at.get(game_id, 0))
