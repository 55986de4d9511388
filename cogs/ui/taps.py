"""A finger that taps twice: its second tap lands on whatever the first has drawn there."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cachetools import TTLCache

UNREAD = 0.7  # seconds after an answer, in which nobody has read it and chosen


class Taps:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._latest: TTLCache[int, float] = TTLCache(10_000, 10, clock)

    def is_second(self, member_id: int) -> bool:
        last = self._latest.get(member_id)
        return last is not None and self._clock() < last + UNREAD

    @contextmanager
    def pressing(self, member_id: int) -> Iterator[None]:
        self._latest[member_id] = self._clock()
        yield
        self._latest[member_id] = self._clock()

    def forget(self, member_id: int) -> None:
        """Their next press is meant, however soon it comes."""
        self._latest.pop(member_id, None)
