"""Where the unseen cards are likely to be, going by everything that has happened in the open.

Players spend weapons and are left with foes, and a reshuffled deck is made of what was spent, so
an even deal would arm the rivals too well.
"""

from typing import NamedTuple

import numpy as np

from bot.games.roundtable.deck import Cards
from bot.games.roundtable.history import Happening, Revealed
from bot.games.roundtable.opponents.survey import Survey
from bot.games.roundtable.search.kit import Array
from bot.games.roundtable.view import View

MEMORY = 600  # happenings
# What is left of the belief that a seat holds a weapon or a helper, once it has shown a play.
WEAPON_KEPT, WEAPON_KEPT_BY_A_LOSER, AMOUR_KEPT, ALLY_KEPT = 0.9, 0.55, 0.75, 0.35
DOUBT = 0.1  # the share of an even deal that is mixed in, since people are not all alike


class Holdings(NamedTuple):
    """Arrays have a place for each Adventure card, in the deck's order."""

    unseen: Array  # copies
    hands: Array  # expected copies, by seat. A sponsor's include its face-down stages
    hand_sizes: list[int]
    face_down: Array  # expected copies among the rivals' face-down discards
    face_down_size: int
    pile: Array  # and among the cards still to be drawn


def count(known: Survey, cards: Cards) -> Array:
    order = known.deck.order
    return np.bincount([order[card] for card in cards], minlength=len(order))


def holdings(view: View, known: Survey) -> Holdings:
    quest = view.quest
    seen = view.hand + view.face_down + view.discards
    seen += tuple(card for knight in view.knights for card in knight.allies + knight.amours)
    sizes = [knight.hand_size for knight in view.knights]
    if quest:
        seen += tuple(card for pile in quest.piles for card in pile or ())
        stages = zip(quest.sizes, quest.piles, strict=True)
        sizes[quest.sponsor] += sum(size for size, pile in stages if pile is None)
    sizes[view.me] = 0
    unseen = count(known, tuple(known.copies.elements())) - count(known, seen)
    hidden = sum(knight.face_down for knight in view.knights) - len(view.face_down)

    trail = _Trail(view, known)
    for happening in view.history[-MEMORY:]:
        trail.follow(happening)
    beliefs = np.stack([*trail.hands, trail.unwanted * unseen, trail.pile])
    beliefs = _shares(beliefs) + DOUBT * _shares(unseen) + 1e-9
    totals = np.array([*sizes, hidden, unseen.sum() - sum(sizes) - hidden])[:, None]
    for _ in range(12):  # scale the rows and the columns in turn until both add up
        beliefs = _shares(beliefs) * totals
        beliefs *= unseen / np.maximum(beliefs.sum(0), 1e-12)
    return Holdings(unseen, beliefs[:-2], sizes, beliefs[-2], hidden, beliefs[-1])


def _shares(counts: Array) -> Array:
    shares: Array = counts / np.maximum(counts.sum(-1, keepdims=True), 1e-12)
    return shares


class _Trail:
    """The expected make-up of each hand, as an onlooker would keep it up."""

    def __init__(self, view: View, known: Survey) -> None:
        self.view, self.known = view, known
        deck = known.deck
        self.weapon, self.amour, self.ally, self.foe = (
            np.array([card in kind for card in deck.adventure])
            for kind in (deck.weapon, deck.amour, deck.ally, deck.foe)
        )
        strengths = np.array([getattr(card, "strength", 0) for card in deck.adventure.values()])
        self.unwanted = np.where(self.weapon | self.amour | self.ally, 0.03, 1.0)
        self.unwanted *= np.exp(-strengths * self.foe / (3 * known.unit))
        self.copies = count(known, tuple(known.copies.elements()))
        self.pile = _shares(self.copies)
        self.hands = np.tile(self.pile * deck.opening_hand, (len(view.knights), 1))
        self.sponsor = self.face_down = 0

    def follow(self, happening: Happening) -> None:
        if happening.type == "revealed":
            self._reveal(happening)
        elif happening.type == "sponsored":
            self.sponsor, self.face_down = happening.seat, sum(happening.sizes)
        elif happening.type == "test":
            self._part_with(self.sponsor, (happening.test,))
            self.face_down -= 1
        elif happening.type == "quest-ended":
            self._shed(self.sponsor, self.face_down, self.foe + 0.2 * self.weapon)
        elif happening.type == "drew":
            self.hands[happening.seat] += happening.count * self.pile
        elif happening.type == "trimmed":
            self._shed(happening.seat, happening.count, self.unwanted)
        elif happening.type == "test-passed":
            self._shed(happening.seat, happening.paid, self.unwanted)
        elif happening.type == "deployed":
            self._part_with(happening.seat, happening.cards)
        elif happening.type == "reshuffled" and happening.deck == "adventure":
            self.pile = _shares(np.maximum(self.copies - self.hands.sum(0), 0.05 * self.copies))

    def _reveal(self, reveal: Revealed) -> None:
        if reveal.pile and not self.view.rules.joining:
            self.hands[np.arange(len(self.hands)) != self.sponsor] += self.pile
        else:
            self.hands[[showing.seat for showing in reveal.showings]] += self.pile
        self._part_with(self.sponsor, reveal.pile)
        self.face_down -= len(reveal.pile)
        for showing in reveal.showings:
            weapons = WEAPON_KEPT if showing.passed else WEAPON_KEPT_BY_A_LOSER
            kept = weapons**self.weapon * AMOUR_KEPT**self.amour * ALLY_KEPT**self.ally
            self._part_with(showing.seat, showing.cards, kept)

    def _part_with(self, seat: int, cards: Cards, kept: Array | float = 1.0) -> None:
        hand = self.hands[seat]
        size = max(0.1, hand.sum() - len(cards))
        for card in cards:
            place = self.known.deck.order[card]
            # The mean of a Poisson count that is known to be at least 1, less that 1.
            mean = hand[place] + 1e-6
            hand[place] = mean / -np.expm1(-mean) - 1
        self.hands[seat] = _shares(hand * kept) * size

    def _shed(self, seat: int, cards: int, likelihood: Array) -> None:
        for _ in range(cards):
            hand = self.hands[seat]
            self.hands[seat] = np.maximum(hand - _shares(hand * likelihood), 0.1 * hand)
