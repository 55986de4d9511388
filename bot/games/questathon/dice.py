"""Fitting dice to the slots of a Star."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations, permutations

from bot.games.questathon.deck import Star

Dice = tuple[int, ...]  # faces, lowest first unless said otherwise

DICE = 12
STARS = 3


@cache
def faces(slot: str) -> range:
    """The faces that a slot accepts. A 1 is never among them."""
    if slot == "any":
        return range(2, 7)
    number = int(slot[0])
    return range(2 if slot.endswith("-") else number, 7 if slot.endswith("+") else number + 1)


@lru_cache(maxsize=4096)
def seated(star: Star, dice: Dice) -> Dice | None:
    """Exactly these dice in slot order, or None if they do not fill the Star."""
    if len(dice) != len(star):
        return None
    for order in permutations(dice):
        if all(die in faces(slot) for die, slot in zip(order, star, strict=True)):
            return order
    return None


@lru_cache(maxsize=4096)
def ways(star: Star, pool: Dice) -> tuple[Dice, ...]:
    """Each distinct set of dice from the pool that meets the Star, lowest first."""
    return tuple(way for way in sorted(set(combinations(pool, len(star)))) if seated(star, way))


def without(pool: Dice, dice: Dice) -> Dice:
    return tuple(sorted((Counter(pool) - Counter(dice)).elements()))


def has_pair(pool: Dice) -> bool:
    return len(set(pool)) < len(pool)


@lru_cache(maxsize=4096)
def chances(star: Star, pool: Dice, most: int) -> tuple[Fraction, ...]:
    """The exact chance of meeting the Star by rolling 1, 2, ... `most` dice."""
    # All that matters about some dice is which sets of slots they could fill.
    fillable = frozenset({0})
    for die in pool:
        fillable = _with_die(star, fillable, die)
    rolls = Counter({fillable: 1})
    every_slot = (1 << len(star)) - 1
    found = []
    for count in range(1, most + 1):
        before, rolls = rolls, Counter()
        for fillable, times in before.items():
            for die in range(1, 7):
                rolls[_with_die(star, fillable, die)] += times
        met = sum(times for fillable, times in rolls.items() if every_slot in fillable)
        found.append(Fraction(met, 6**count))
    return tuple(found)


@lru_cache(maxsize=4096)
def _with_die(star: Star, fillable: frozenset[int], die: int) -> frozenset[int]:
    fits = [1 << place for place, slot in enumerate(star) if die in faces(slot)]
    return fillable | {filled | slot for filled in fillable for slot in fits}
