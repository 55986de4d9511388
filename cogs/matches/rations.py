"""How often something may be done. It is counted in memory, and a restart forgives."""

from collections.abc import Callable, Hashable

from cachetools import TTLCache
from discord.app_commands import Cooldown


class Rations:
    def __init__(self, times: int, seconds: float, clock: Callable[[], float]) -> None:
        self._usual = Cooldown(times, seconds)
        self._clock = clock
        self._used: TTLCache[Hashable, Cooldown] = TTLCache(10_000, seconds, timer=clock)

    def take(self, whose: Hashable) -> float | None:
        """None if it may be done now, or else the time from which it may."""
        now, own = self._clock(), self._used.setdefault(whose, self._usual.copy())
        wait = own.get_retry_after(now) or own.update_rate_limit(now)
        return now + wait if wait else None
