"""What a deck's make-up says before any card is seen, worked out once for each deck."""

from bisect import bisect_right
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import accumulate
from math import comb
from statistics import fmean
from typing import NamedTuple

from bot.games.roundtable.deck import Card, Deck
from bot.games.roundtable.rule_sets import RuleSet
from bot.games.roundtable.strength import foe_strength
from bot.games.roundtable.view import View

FOES_HELD = 6  # in a typical sponsor's hand


class Odds(NamedTuple):
    """The totals that a pile may have, rising, with the chance of each or less."""

    totals: tuple[int, ...]
    chances: tuple[float, ...]  # starts with 0, for less than the lowest total
    mean: float

    @classmethod
    def of(cls, weights: dict[int, float]) -> "Odds":
        totals, whole = sorted(weights), sum(weights.values())
        chances = accumulate((weights[total] / whole for total in totals), initial=0.0)
        mean = sum(total * weight for total, weight in weights.items()) / whole
        return cls(tuple(totals), tuple(chances), mean)

    def beaten_by(self, strength: float) -> float:
        return self.chances[bisect_right(self.totals, strength)]


class Survey:
    def __init__(self, deck: Deck, rules: RuleSet) -> None:
        self.deck = deck
        self.copies = Counter(deck.adventure_cards(rules))
        self.story = Counter(deck.story_cards(rules))
        self.has_tournaments = any(card.name in self.story for card in deck.tournaments)
        self.goal = deck.goal
        prizes = [deck.quest[card].shields for card in self.story.elements() if card in deck.quest]
        self.quest_shields = fmean(prizes or [0])
        self.weapons = {card.name: card.strength for card in deck.weapons}
        strengths = [self.weapons[c] for c in self.copies.elements() if c in self.weapons]
        # Strengths are reckoned in average weapons, so that any deck's scale will do.
        self.unit = max(1.0, fmean(strengths or [rank.strength for rank in deck.ranks]))
        self.arms_per_card = sum(strengths) / max(1, self.copies.total())
        self._arms = self._weapon_sets()
        self.pile = lru_cache(maxsize=1024)(self._pile)

    def _pile(self, quest: Card, stage: int, size: int, above: int) -> Odds:
        """The odds for a face-down foe stage of `size` cards that is known to exceed `above`."""
        weights: dict[int, float] = defaultdict(float)
        for foe, chance in self._foes(quest, stage).items():
            for arms, weight in self._arms[min(size, len(self._arms)) - 1].items():
                if foe + arms > above:
                    weights[foe + arms] += chance * weight
        return Odds.of(weights or {above + 1: 1.0})

    def _foes(self, quest: Card, stage: int) -> dict[int, float]:
        """A sponsor ends on its best foe, and leads up to it with its weakest or its next best."""
        card, foes = self.deck.quest[quest], self.deck.foe
        copies = Counter(foe_strength(foes[c], card) for c in self.copies.elements() if c in foes)
        high = FOES_HELD - (card.stages - 1 - stage)
        places = (high,) if high == FOES_HELD else (stage + 1, high)
        chances, below, share = {}, 0.0, 0.0
        for strength in sorted(copies):
            share += copies[strength] / copies.total()
            reached = fmean(_at_least(place, share) for place in places)
            # Any foe may be anywhere, if rarely.
            chances[strength] = reached - below + 0.05 * copies[strength] / copies.total()
            below = reached
        return chances

    def _weapon_sets(self) -> list[dict[int, float]]:
        """For each number of different weapons, the weight of each total."""
        sets: list[dict[int, float]] = [{0: 1.0}]
        for weapon, strength in self.weapons.items():
            if copies := self.copies[weapon]:
                sets.append({})
                for count in range(len(sets) - 1, 0, -1):
                    grown = sets[count]
                    for total, weight in sets[count - 1].items():
                        grown[total + strength] = grown.get(total + strength, 0) + weight * copies
        return sets


def _at_least(count: int, chance: float) -> float:
    return sum(
        comb(FOES_HELD, hits) * chance**hits * (1 - chance) ** (FOES_HELD - hits)
        for hits in range(count, FOES_HELD + 1)
    )


def survey(view: View) -> Survey:
    return _survey(view.deck.canonical, view.rules)


@lru_cache(maxsize=16)
def _survey(deck: str, rules: RuleSet) -> Survey:
    """Keyed by the deck's JSON, since hashing a Deck costs more than a decision."""
    return Survey(Deck.model_validate_json(deck), rules)
