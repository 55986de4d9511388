"""Face-down stages, imagined: legal, rising, and laid as a sponsor might from its hand."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from bot.games.roundtable.opponents import facts
from bot.games.roundtable.search.kit import Array
from bot.games.roundtable.search.tables import TEST
from bot.games.roundtable.strength import foe_strength, pile_total
from bot.games.roundtable.view import View

# A sponsor ends on its best foe and leads up with its next best or its weakest, or has no pattern.
STEEP, GENTLE, LOOSE = range(3)
STYLES, STYLES_WITH_A_FEE = (0.3, 0.55, 0.15), (0.7, 0.2, 0.1)
OUT_OF_STYLE, LOOSE_FIT = 0.03, 0.3  # how likely a seen foe is, when it is not the style's own
TEST_LAID = 0.7  # by a sponsor who holds one
NO_LIMIT = 10**6


class Stages(NamedTuple):
    cards: Array  # copies, by [deal, stage, card]. Stages that the viewer has seen are left empty
    totals: Array
    weights: Array  # how well each deal fits what has been seen: 0 if it is not legal


def imagine(view: View, hands: Array, rng: Generator, *, loosely: bool = False) -> Stages:
    """Lay the unseen stages from each of these hands, the last stage first."""
    deck, quest, card = view.deck, facts.laid(view), view.quest_card
    names, each, hands = list(deck.adventure), np.arange(len(hands)), hands.copy()
    foes = np.array([deck.order[name] for name in deck.foe] or [0])
    strengths = np.array([foe_strength(foe, card) for foe in deck.foes] or [-NO_LIMIT])
    usual = STYLES_WITH_A_FEE if view.rules.sponsor_fee else STYLES
    style = rng.choice(3, len(hands), p=(0.3, 0, 0.7) if loosely else usual)
    seen = [
        TEST if pile is None or pile[0] in deck.test else pile_total(deck, card, pile)
        for pile in quest.piles
    ]
    cards = np.zeros((len(hands), card.stages, len(names)), np.int8)
    totals, weights = np.tile(seen, (len(hands), 1)), np.ones(len(hands))
    test_at = _lay_tests(view, hands, cards, rng)
    ceiling = np.full(len(hands), NO_LIMIT)
    for stage in reversed(range(card.stages)):
        if quest.piles[stage] is not None:
            ceiling = ceiling if seen[stage] == TEST else np.full(len(hands), seen[stage])
            continue
        laying = test_at != stage
        armed = _weapons(view, hands, (quest.sizes[stage] - 1) * laying, rng)
        sums = strengths + (armed @ _weapon_strengths(view))[:, None]
        floor = max(seen[:stage], default=TEST)
        fits = (hands[:, foes] > 0) & (sums > floor) & (sums < ceiling[:, None])
        # Leave a different strength for each unseen bare foe that must go beneath this one.
        beneath = sum(
            (test_at != lower).astype(int)
            for lower in range(stage)
            if quest.piles[lower] is None and max(seen[lower:stage]) == TEST
        )
        levels = np.unique(strengths)
        rungs = (fits @ (strengths[:, None] == levels)).astype(int) @ (levels[:, None] < strengths)
        roomy = rungs >= np.reshape(beneath, (-1, 1))
        taste = np.where((style == STEEP) | (ceiling == NO_LIMIT), 1, -1) * (style != LOOSE)
        liking = taste[:, None] * strengths + rng.random(fits.shape) + NO_LIMIT * roomy
        foe = np.where(fits, liking, -np.inf).argmax(1)
        weights *= ~laying | (fits[each, foe] & (armed.sum(1) == quest.sizes[stage] - 1))
        armed[each, foes[foe]] += laying
        cards[:, stage] += armed
        hands -= armed
        totals[:, stage] = np.where(laying, sums[each, foe], TEST)
        ceiling = np.where(laying, totals[:, stage], ceiling)
    weights *= _fit(view, style, hands[:, foes] > 0, strengths, totals)
    return Stages(cards, totals, weights)


def _lay_tests(view: View, hands: Array, cards: Array, rng: Generator) -> Array:
    """Move a Test from some of the hands to their stages, and say to which stage."""
    deck, quest = view.deck, facts.laid(view)
    places = [s for s, pile in enumerate(quest.piles) if pile is None and quest.sizes[s] == 1]
    if not (places and deck.test) or any(pile and pile[0] in deck.test for pile in quest.piles):
        return np.full(len(hands), -1)
    tests = np.array([deck.order[name] for name in deck.test])
    stages = len(quest.piles)
    likely = np.array([{stages - 2: 4.0, stages - 1: 1.0}.get(s, 0.3) for s in range(stages)])
    likely *= TEST_LAID / likely.sum()
    chance = likely[places].sum() / (likely[places].sum() + 1 - TEST_LAID)
    laid = hands[:, tests].any(1) & (rng.random(len(hands)) < chance)
    test_at = rng.choice(places, len(hands), p=likely[places] / likely[places].sum())
    rows = np.flatnonzero(laid)
    test = tests[(hands[rows][:, tests] * rng.random((len(rows), len(tests)))).argmax(1)]
    hands[rows, test] -= 1
    cards[rows, test_at[rows], test] = 1
    return np.where(laid, test_at, -1)


def _weapon_strengths(view: View) -> Array:
    weapons = view.deck.weapon
    return np.array([weapons[c].strength if c in weapons else 0 for c in view.deck.adventure])


def _weapons(view: View, hands: Array, counts: Array, rng: Generator) -> Array:
    """So many different weapons from each hand: mostly the strongest, or the spares."""
    armed = np.zeros_like(hands)
    if counts.any() and view.deck.weapon:
        weapons = np.array([view.deck.order[name] for name in view.deck.weapon])
        held, strength = hands[:, weapons], _weapon_strengths(view)[weapons]
        greed = rng.normal(1.5 if view.rules.sponsor_fee else 0, 2, (len(hands), 1))
        liking = greed * strength / max(1, strength.mean()) + (held > 1) + rng.random(held.shape)
        places = np.where(held > 0, -liking, np.inf).argsort(1).argsort(1)
        armed[:, weapons] = (places < counts[:, None]) & (held > 0)
    return armed


def _fit(view: View, style: Array, kept: Array, strengths: Array, totals: Array) -> Array:
    """How likely the seen foes are, from a sponsor of this style who kept these others."""
    deck, piles = view.deck, facts.laid(view).piles
    fit, below = np.ones(len(style)), -1
    for stage, pile in enumerate(piles[:-1]):
        if pile and pile[0] in deck.foe:
            own = foe_strength(deck.foe[pile[0]], view.quest_card)
            later = totals[:, stage + 1 :]
            above = np.where(later == TEST, NO_LIMIT, later).min(1, keepdims=True)
            steeper = (kept & (strengths > own) & (strengths < above)).any(1)
            gentler = (kept & (strengths < own) & (strengths > below)).any(1)
            odd = np.where(style == STEEP, steeper, gentler)
            fit *= np.where(style == LOOSE, LOOSE_FIT, np.where(odd, OUT_OF_STYLE, 1))
            below = own
    return fit
