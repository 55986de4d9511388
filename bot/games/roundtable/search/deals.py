"""The cards that a seat cannot see, dealt again in ways that fit everything that it can."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from bot.games.roundtable.opponents.survey import survey
from bot.games.roundtable.search import stages
from bot.games.roundtable.search.holdings import Holdings, count, holdings
from bot.games.roundtable.search.kit import Array
from bot.games.roundtable.view import View

LEAST_TRIES = 400  # sponsors' hands to lay stages from, of which the likelier are kept


class Deals(NamedTuple):
    """A card is its place in the deck's order, and the first axis is the deal."""

    hands: Array  # copies, by [deal, seat, card]. The viewer's is its own
    stages: Array  # copies, by [deal, stage, card], of the stages that the viewer has not seen
    totals: Array  # of every stage
    pile: Array  # cards in the order of drawing, which runs on into the shuffled discards
    undrawn: int  # how many of those come before the discards


class Dealer:
    """For a seat with a decision open, which the sponsor of a quest under way never has."""

    def __init__(self, view: View) -> None:
        self.view, self.known = view, survey(view)
        self.beliefs: Holdings = holdings(view, self.known)
        self._kinds = len(self.beliefs.unseen)
        self._cards = np.repeat(np.arange(self._kinds), self.beliefs.unseen)
        self._copy = np.arange(len(self._cards)) - np.searchsorted(self._cards, self._cards)

    def deal(self, deals: int, rng: Generator) -> Deals:
        view, beliefs, quest = self.view, self.beliefs, self.view.quest
        hands = np.zeros((deals, len(view.knights), self._kinds), np.int8)
        hands[:, view.me] = count(self.known, view.hand)
        left = np.tile(beliefs.unseen.astype(np.int8), (deals, 1))
        seats = [seat for seat in range(len(view.knights)) if seat != view.me]
        expected = beliefs.unseen.astype(float)
        laid, totals = np.zeros((deals, 0, self._kinds), np.int8), np.zeros((deals, 0), np.intp)
        if quest:
            hands[:, quest.sponsor], laid, totals = self._sponsor(quest.sponsor, deals, rng)
            left -= hands[:, quest.sponsor] + laid.sum(1, dtype=np.int8)
            expected -= beliefs.hands[quest.sponsor]
            seats.remove(quest.sponsor)
        for seat in seats:
            share = beliefs.hands[seat] / np.maximum(expected, 1e-9)
            hands[:, seat] = self._take(left, view.knights[seat].hand_size, share, rng)
            left -= hands[:, seat]
            expected -= beliefs.hands[seat]
        share = beliefs.face_down / np.maximum(expected, 1e-9)
        hidden = self._take(left, beliefs.face_down_size, share, rng)
        discards = hidden + count(self.known, view.discards + view.face_down)
        undrawn = _shuffled(left - hidden, rng)
        pile = np.concatenate([undrawn, _shuffled(discards, rng)], 1)
        return Deals(hands, laid, totals, pile, undrawn.shape[1])

    def _sponsor(self, seat: int, deals: int, rng: Generator) -> tuple[Array, Array, Array]:
        """The sponsor's hand, its unseen stages, and every stage's total."""
        view, beliefs = self.view, self.beliefs
        tries = max(LEAST_TRIES, 2 * deals)
        unseen = np.tile(beliefs.unseen.astype(np.int8), (tries, 1))
        share = beliefs.hands[seat] / np.maximum(beliefs.unseen, 1)
        held = self._take(unseen, beliefs.hand_sizes[seat], share, rng)
        laid = stages.imagine(view, held, rng)
        likely = np.count_nonzero(laid.weights) >= tries / 20
        if not likely:  # few likely hands could have laid these, so any unseen card may be there
            laid = stages.imagine(view, np.tile(unseen, (4, 1)), rng, loosely=True)
        if not laid.weights.any():
            raise NoDeal
        steps = (np.arange(deals) + rng.random()) / deals
        kept = rng.permutation(np.searchsorted(laid.weights.cumsum() / laid.weights.sum(), steps))
        cards = laid.cards[kept]
        used = cards.sum(1, dtype=np.int8)
        if likely:
            hands = held[kept] - used
        else:
            hands = self._take(unseen[:deals] - used, view.knights[seat].hand_size, share, rng)
        return hands, cards, laid.totals[kept]

    def _take(self, left: Array, cards: int, share: Array, rng: Generator) -> Array:
        """So many of the cards left in each deal, each copy with about its `share` of a chance."""
        if not cards:
            return np.zeros_like(left)
        share = share.clip(1e-3, 1 - 1e-3)[self._cards]
        luck = rng.random((len(left), len(self._cards)), np.float32)
        keys = luck / (1 - luck) * ((1 - share) / share).astype(np.float32)  # Pareto sampling
        keys[self._copy >= left[:, self._cards]] = np.inf
        taken = self._cards[keys.argpartition(cards - 1, 1)[:, :cards]]
        places = taken + self._kinds * np.arange(len(left))[:, None]
        return np.bincount(places.ravel(), minlength=left.size).reshape(left.shape).astype(np.int8)


class NoDeal(Exception):
    """The face-down stages are so unusual that no legal way to lay them was found."""


def _shuffled(counts: Array, rng: Generator) -> Array:
    kinds = np.tile(np.arange(counts.shape[1], dtype=np.int8), len(counts))
    cards = np.repeat(kinds, counts.ravel()).reshape(len(counts), counts[0].sum())
    return rng.permuted(cards, axis=1)
