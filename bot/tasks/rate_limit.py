"""How often something may be done. It is counted in memory, so a restart forgets the count."""

from collections.abc import Callable, Hashable, Mapping

from cachetools import TTLCache

REMEMBERED = 100_000  # members, servers or roles


class RateLimit:
    def __init__(self, most: Mapping[int, int], clock: Callable[[], float]) -> None:
        """`most` gives, for each span of seconds, how many times are allowed within it."""
        self._most = most
        self._clock = clock
        self._done: TTLCache[Hashable, list[float]] = TTLCache(REMEMBERED, max(most), clock)

    def take(self, whose: Hashable) -> float | None:
        """None if it may be done now, and it is counted. Otherwise the time from which it may."""
        now, earlier = self._clock(), self._done.get(whose, [])
        full = (earlier[-n] + span for span, n in self._most.items() if len(earlier) >= n)
        if (until := max(full, default=now)) > now:
            return until
        self._done[whose] = [*earlier, now][-max(self._most.values()) :]
        return None
