"""Every way that the twelve dice can lie during a Quest, numbered so that arrays can hold them."""

from functools import cache
from itertools import chain, combinations, combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from bot.games.questathon.deck import Star
from bot.games.questathon.dice import DICE, Dice, faces, seated

Numbers = NDArray[np.intp]

# A position's code has a digit for each face of the pool, with lost dice as face 1. The supply
# counts against it, so the positions that allow a roll of some size always come first.
FACE = {face: (DICE + 1) ** (face - 1) for face in range(1, 7)}
SUPPLY = -((DICE + 1) ** 6)


class Positions:
    """Each split of the dice into supply, lost dice and pool. The rest are assigned."""

    def __init__(self) -> None:
        weights = np.array([SUPPLY, *FACE.values()])
        # Seven dividers among twelve dice give every count of the seven kinds.
        dividers = chain.from_iterable(combinations(range(DICE + len(weights)), len(weights)))
        counts = np.diff(np.fromiter(dividers, np.intp).reshape(-1, len(weights)), prepend=-1) - 1
        counts = counts[np.argsort(counts @ weights)]
        supply, lost, pool = counts[:, 0], counts[:, 1], counts[:, 2:]

        self._codes: Numbers = counts @ weights
        self._assigned = DICE - counts.sum(axis=1)
        self.count = len(counts)
        self.dice_left = DICE - lost
        self.has_pair = pool.max(axis=1) > 1
        self.with_supply = [int((supply >= least).sum()) for least in range(DICE + 1)]
        self.taken_back = self._find((supply + pool.sum(axis=1)) * SUPPLY + lost * FACE[1])
        can_roll = self._codes[: self.with_supply[1]]
        self.one_die_later = np.stack([self._find(can_roll - SUPPLY + f) for f in FACE.values()])

    def number(self, supply: int, lost: int, pool: Dice) -> int:
        return int(self._codes.searchsorted(supply * SUPPLY + lost * FACE[1] + _code(pool)))

    def assignments(self, star: Star) -> tuple[Numbers, Numbers]:
        """The position before and the position after, for every way of meeting the Star."""
        after = np.flatnonzero(self._assigned >= len(star))
        sets = combinations_with_replacement(faces("any"), len(star))
        ways = np.array([_code(dice) for dice in sets if seated(star, dice)])
        return self._find(ways[:, None] + self._codes[after]).ravel(), np.tile(after, len(ways))

    def _find(self, codes: Numbers) -> Numbers:
        return self._codes.searchsorted(codes)


def _code(dice: Dice) -> int:
    return sum(FACE[die] for die in dice)


@cache
def positions() -> Positions:
    return Positions()
