"""Dice and shuffles, each addressed by its purpose so that no choice shifts a later one."""

import hashlib
import secrets
import struct
from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol, TypeVar

T = TypeVar("T")


class Chance(Protocol):
    def numbers(self, count: int, below: int, *purpose: str | int) -> list[int]:
        """Numbers from 0 up to `below`. Asking for more gives the same ones first."""

    def shuffled(self, cards: Sequence[T], *purpose: str | int) -> list[T]:
        """The cards in a new order, top card first."""


class SeededChance:
    """SHAKE-256 of the seed and the purpose, which no Python upgrade can change."""

    def __init__(self, seed: str) -> None:
        self._seed = seed

    def numbers(self, count: int, below: int, *purpose: str | int) -> list[int]:
        return [word % below for word in self._words(count, purpose)]

    def shuffled(self, cards: Sequence[T], *purpose: str | int) -> list[T]:
        words = self._words(len(cards), purpose)
        return [cards[place] for place in sorted(range(len(cards)), key=words.__getitem__)]

    def _words(self, count: int, purpose: tuple[str | int, ...]) -> tuple[int, ...]:
        address = "/".join([self._seed, *map(str, purpose)])
        return struct.unpack(f">{count}Q", hashlib.shake_256(address.encode()).digest(8 * count))


def new_seed() -> str:
    return secrets.token_hex(16)


def fingerprint(hashed: str) -> str:
    """The start of a seed's hash, short enough to compare by eye."""
    return "-".join(hashed[first : first + 4] for first in (0, 4, 8))


@lru_cache(maxsize=1024)
def seed_hash(seed: str) -> str:
    """What a game shows before play, to prove afterwards that its seed was already fixed."""
    return hashlib.sha256(seed.encode()).hexdigest()
