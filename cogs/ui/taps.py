"""A finger that taps twice: its second tap lands on whatever the first has drawn there."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from cachetools import TTLCache

# Seconds. No screen can be redrawn and pressed this soon after a press, so both presses were on
# the same screen, whose controls name their decision and make one move between them.
REDRAW = 0.1
# After an answer, in which nobody has read it and chosen.
UNREAD = 0.7


class SecondTap(Exception):
    """The press would have changed a game. It is acknowledged, and that is all."""


class _Press(NamedTuple):
    made: float
    answered: float


class Taps:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._latest: TTLCache[int, _Press] = TTLCache(10_000, 10, clock)

    def is_second(self, member_id: int) -> bool:
        last, now = self._latest.get(member_id), self._clock()
        return last is not None and last.made + REDRAW < now < last.answered + UNREAD

    @contextmanager
    def pressing(self, member_id: int) -> Iterator[None]:
        made = self._clock()
        if not self.is_second(member_id):
            self._latest[member_id] = _Press(made, made)
        yield  # an ignored tap raises, so it starts no wait of its own
        self._latest[member_id] = _Press(made, self._clock())

    def chose_from_menu(self, member_id: int) -> None:
        """That takes aim, so a press straight after it is meant."""
        self._latest.pop(member_id, None)
