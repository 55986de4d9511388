"""One Quest worked backwards, from what the dice left at its end are worth."""

from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from bot.games.questathon.deck import Star
from bot.games.questathon.dice import DICE, STARS
from bot.games.questathon.solver.positions import Numbers, positions

Worth = NDArray[Any]  # the Stars still to come: figures, or a Circuit's names for them


class Arithmetic(Protocol):
    """All the sums that perfect play needs."""

    def plus_star(self, worth: Worth) -> Worth: ...

    def mean(self, outcomes: Worth) -> Worth:
        """The mean of each column."""

    def best(self, count: int, chooser: Numbers, options: Worth) -> Worth:
        """The best option of each of `count` choosers, or zero for one that has none."""


class Figures:
    """Arithmetic done on the spot."""

    def plus_star(self, worth: Worth) -> Worth:
        return worth + 1

    def mean(self, outcomes: Worth) -> Worth:
        return np.asarray(outcomes.mean(axis=0))

    def best(self, count: int, chooser: Numbers, options: Worth) -> Worth:
        best = np.zeros(count)
        np.maximum.at(best, chooser, options)
        return best


class Paying(Figures):
    """For planning one Quest whose Stars pay these amounts, instead of 1 each."""

    def __init__(self, amounts: list[float]) -> None:
        self._amounts = reversed(amounts)  # the last Star is planned first

    def plus_star(self, worth: Worth) -> Worth:
        return worth + next(self._amounts)


@dataclass(frozen=True, slots=True)
class Rolls:
    """What each position is worth just before a roll."""

    by_dice: dict[int, Worth]  # each stops at the last position that allows so many dice
    best: Worth


@dataclass(frozen=True, slots=True)
class StarPlan:
    first: Rolls
    again: Rolls  # with no Second Wind to fall back on
    afterwards: Worth  # once this Star is met or missed


def plan_quest(
    stars: tuple[Star, ...], rules: str, onward: Worth, arithmetic: Arithmetic
) -> list[StarPlan]:
    """A plan for each Star, given what the later Quests are worth with 0 to 12 dice."""
    plans: list[StarPlan] = []
    afterwards = onward[positions().dice_left]
    for later_stars in range(STARS):
        plan = _plan_star(stars[-1 - later_stars], rules, later_stars, afterwards, arithmetic)
        plans.insert(0, plan)
        afterwards = plan.first.best
    return plans


def _plan_star(
    star: Star, rules: str, later_stars: int, afterwards: Worth, arithmetic: Arithmetic
) -> StarPlan:
    every = positions()
    before, after = every.assignments(star)
    can_meet = np.bincount(before, minlength=every.count) > 0
    met = arithmetic.best(every.count, before, arithmetic.plus_star(afterwards)[after])
    rolled = np.where(can_meet, met, afterwards)
    first = again = _plan_rolls(rolled, later_stars, arithmetic)

    if rules == "second-wind":
        offered = np.flatnonzero(every.has_pair & ~can_meet)
        options = np.concatenate([afterwards[offered], again.best[every.taken_back[offered]]])
        rolled[offered] = arithmetic.best(every.count, np.tile(offered, 2), options)[offered]
        first = _plan_rolls(rolled, later_stars, arithmetic)
    return StarPlan(first, again, afterwards)


def _plan_rolls(rolled: Worth, later_stars: int, arithmetic: Arithmetic) -> Rolls:
    """Rolling n dice is rolling one, and then n - 1 from wherever that leads."""
    every = positions()
    by_dice, worth = {}, rolled
    for dice in range(1, DICE - later_stars + 1):
        allowed = every.with_supply[dice + later_stars]
        by_dice[dice] = worth = arithmetic.mean(worth[every.one_die_later[:, :allowed]])
    options = list(by_dice.values())
    chooser = np.concatenate([np.arange(len(option)) for option in options])
    return Rolls(by_dice, arithmetic.best(every.count, chooser, np.concatenate(options)))
