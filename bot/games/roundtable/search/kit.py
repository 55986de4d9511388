"""A deck as arrays. A hand is a row of counts, with a column for each kind of card."""

from functools import lru_cache
from itertools import pairwise
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.games.roundtable.deck import Card, Cards, Quest
from bot.games.roundtable.opponents import arms
from bot.games.roundtable.opponents.survey import Survey, survey
from bot.games.roundtable.rule_sets import RuleSet
from bot.games.roundtable.strength import card_free_bids, card_strength, foe_strength
from bot.games.roundtable.view import View

Array = NDArray[Any]

MOST_WEAPONS = 7  # kinds. With more, those nearest in strength share a column
MOST_WAYS = 12
LARGEST_PILE = 5  # for a player's odds, any larger pile counts as this


class Ways(NamedTuple):
    """For each pattern of arms in a hand, some sets of them. Indexed by [pattern, way]."""

    cards: Array  # with a last axis of columns
    strength: Array
    cost: Array


class Kit:
    """Columns run: weapons from the weakest, Amours, Tests, foes, Allies, and "no card"."""

    def __init__(self, known: Survey, rules: RuleSet) -> None:
        self.known, self.rules, self.unit = known, rules, known.unit
        self.deck = deck = known.deck
        weapons = _weapon_groups(known)
        self.amour, self.test = len(weapons), len(weapons) + 1
        self.weapons, self.arms = slice(self.amour), slice(self.test)
        # A deck with no foes or Allies gets an empty column for them, so that no slice is empty.
        foes = [[card] for card in deck.foe] or [[]]
        allies = [[card] for card in deck.ally] or [[]]
        self.foes = slice(self.test + 1, self.test + 1 + len(foes))
        self.allies = slice(self.foes.stop, self.foes.stop + len(allies))
        groups = [*weapons, list(deck.amour), list(deck.test), *foes, *allies, []]
        self.width, self.blank = len(groups), len(groups) - 1
        self.column = {card: place for place, group in enumerate(groups) for card in group}
        self.strength = floats(
            [
                round(fmean([getattr(deck.adventure[c], "strength", 0) for c in group] or [0]))
                for group in groups
            ]
        )
        self.is_card = floats([place != self.blank for place in range(self.width)])
        self.worth = self._worth()

        costs = np.cumsum([rank.shields for rank in deck.ranks])
        self.goal = int(costs[-1])
        # By shields won in all: the rank, its strength, and the shields at which it began.
        self.rank = np.searchsorted(costs, np.arange(self.goal + 1), side="right")
        self.rank_strength = floats([r.strength for r in (*deck.ranks, deck.ranks[-1])])[self.rank]
        self.rank_floor = np.array([0, *costs])[self.rank]
        self.rank_ceiling = np.array([*costs, self.goal])[self.rank]

        self._digits = floats(3 ** np.arange(self.test))
        held = np.arange(3**self.test)[:, None] // self._digits.astype(int) % 3
        strength = self.strength[self.arms]
        price = floats(strength * np.where(held > 1, arms.SPARE, 1))
        price[:, self.amour] *= arms.AMOUR
        self.plays = _plays(held, strength, price)
        self.lasting = self.plays.cards[:, :, self.amour] * strength[self.amour]
        left = held[:, None, :] - self.plays.cards > 0
        left[:, :, self.amour] &= self.lasting == 0
        self.reserve = floats(left @ strength)  # the most that a later play could add
        self.armings = _armings(held, strength, price)
        self.quest = lru_cache(maxsize=64)(self._quest)

    def pattern(self, held: Array) -> Array:
        """Whether each row has none, one or more of each weapon and of Amours, as one number."""
        pattern: Array = (np.minimum(held, 2) @ self._digits).astype(np.intp)
        return pattern

    def row(self, cards: Cards) -> Array:
        return floats(np.bincount([self.column[card] for card in cards], minlength=self.width))

    def ally_figures(self, story: Card | None, in_play: list[Card]) -> tuple[Array, Array]:
        """Each Ally's strength and free bids on this Story card."""
        deck = self.deck
        return (
            floats([card_strength(deck, card, story, in_play) for card in deck.ally] or [0]),
            floats([card_free_bids(deck, card, story, in_play) for card in deck.ally] or [0]),
        )

    def _worth(self) -> Array:
        """What a player minds parting with each card."""
        worth = self.strength + 0.01
        worth[self.foes] *= arms.FOE
        worth[self.test] = self.unit * arms.FOE * 2
        worth[self.allies] = 2 * worth[self.allies] + self.unit
        worth[self.blank] = np.inf
        return worth

    def _quest(self, name: Card) -> "QuestKit":
        quest = self.deck.quest[name]
        foes = np.array([foe_strength(foe, quest) for foe in self.deck.foes] or [0])
        most = int(foes.max()) + sum(self.known.weapons.values()) + 1
        beaten = np.empty((quest.stages, LARGEST_PILE + 1, most + 1), np.float32)
        means = np.empty(beaten.shape[:2], np.float32)
        for stage, size in np.ndindex(means.shape):
            odds = self.known.pile(name, stage, max(1, size), -1)
            places = np.searchsorted(odds.totals, np.arange(most + 1), side="right")
            beaten[stage, size], means[stage, size] = np.array(odds.chances)[places], odds.mean
        order = np.argsort(foes, kind="stable")
        return QuestKit(quest, order + self.foes.start, foes[order], beaten, means)


class QuestKit(NamedTuple):
    card: Quest
    foe_columns: Array  # from the weakest on this quest
    foe_strengths: Array
    # What a knight believes of a face-down pile, by [stage, size]. Size 0 is kept for the searcher.
    beaten: Array  # the chance that each total passes it
    means: Array


def floats(values: object) -> Array:
    return np.array(values, dtype=np.float32)


def _weapon_groups(known: Survey) -> list[list[Card]]:
    strength = known.weapons
    groups = [[card] for card in sorted(strength, key=strength.__getitem__)] or [[]]
    while len(groups) > MOST_WEAPONS:
        spans = [strength[b[-1]] - strength[a[0]] for a, b in pairwise(groups)]
        place = spans.index(min(spans))
        groups[place] += groups.pop(place + 1)
    return groups


def _plays(held: Array, strength: Array, price: Array) -> Ways:
    """Each total that no cheaper play reaches, from nothing up to all-in."""
    kinds = held.shape[1]
    sets = floats(np.arange(2**kinds)[:, None] >> np.arange(kinds) & 1)
    sets = sets[np.argsort(sets @ strength, kind="stable")]
    totals = sets @ strength
    costs = np.where(floats(held == 0) @ sets.T > 0, np.inf, price @ sets.T)
    starts = np.unique(totals, return_index=True)[1]
    spans = zip(starts, [*starts[1:], len(sets)], strict=True)
    best = np.stack([start + costs[:, start:stop].argmin(1) for start, stop in spans], 1)
    cheapest = np.take_along_axis(costs, best, 1)
    above = np.minimum.accumulate(cheapest[:, ::-1], 1)[:, ::-1]
    useful = cheapest < np.pad(above[:, 1:], ((0, 0), (0, 1)), constant_values=np.inf)
    spread = np.linspace(0, 1, MOST_WAYS) * (useful.sum(1, keepdims=True) - 1)
    places = np.take_along_axis(
        np.argsort(~useful, 1, kind="stable"), spread.round().astype(int), 1
    )
    return _ways(sets[np.take_along_axis(best, places, 1)], strength, price)


def _armings(held: Array, strength: Array, price: Array) -> Ways:
    """The sets of weapons that a sponsor thinks of giving its last foe."""
    every, spares = held > 0, held > 1
    every[:, -1] = spares[:, -1] = False
    from_top = every[:, ::-1].cumsum(1)[:, ::-1]
    sets = [
        every & False,
        spares & (spares.cumsum(1) == 1),
        spares,
        every & (from_top <= 1),
        every & (from_top <= 2),
        every & (every.cumsum(1) <= 2),
        every,
    ]
    return _ways(floats(np.stack(sets, 1)), strength, price)


def _ways(cards: Array, strength: Array, price: Array) -> Ways:
    return Ways(cards, cards @ strength, (cards * price[:, None, :]).sum(2))


def kit_for(view: View) -> Kit:
    return _kit(survey(view), view.rules)


_kit = lru_cache(maxsize=4)(Kit)
