"""A sponsor's stages: whether they are legal, and a legal layout to start from."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from bot.games.contract import Refusal
from bot.games.roundtable.deck import Card, Cards, Deck, Quest
from bot.games.roundtable.reasons import Reason
from bot.games.roundtable.strength import foe_strength, pile_total
from bot.i18n import card_name, plural_phrase

Layout = tuple[Cards, ...]

# Far more than any hand from the shipped decks needs. It keeps an odd deck from stalling the bot.
SEARCH_LIMIT = 50_000


def check_layout(deck: Deck, quest: Quest, stages: Layout) -> None:
    if len(stages) != quest.stages:
        needed = plural_phrase("{n} stage", "{n} stages", quest.stages)
        raise Refusal(Reason.WRONG_STAGES, stages=needed, given=len(stages))
    tests = 0
    last_number, last_total = 0, -1
    for number, pile in enumerate(stages, 1):
        if len(pile) == 1 and pile[0] in deck.test:
            tests += 1
            if tests > 1:
                raise Refusal(Reason.TWO_TESTS)
            continue
        _check_foe_pile(deck, number, pile)
        total = pile_total(deck, quest, pile)
        if total <= last_total:
            raise Refusal(
                Reason.NOT_RISING, stage=number, total=total, last=last_number, low=last_total
            )
        last_number, last_total = number, total


def _check_foe_pile(deck: Deck, number: int, pile: Cards) -> None:
    foes = 0
    for card in pile:
        if card in deck.foe:
            foes += 1
        elif card in deck.test:
            raise Refusal(Reason.ARMED_TEST, stage=number)
        elif card not in deck.weapon:
            raise Refusal(Reason.NOT_FOR_A_PILE, stage=number, card=card_name(card))
        elif pile.count(card) > 1:
            raise Refusal(Reason.SAME_IN_PILE, stage=number, card=card_name(card))
    if foes != 1:
        raise Refusal(Reason.NOT_ONE_FOE, stage=number, foes=foes)


def has_enough_foes(deck: Deck, quest: Quest, hand: Cards) -> bool:
    foes = sum(map(hand.count, deck.foe.keys() & hand))
    return foes + bool(deck.test.keys() & hand) >= quest.stages


def suggest_layout(deck: Deck, quest: Quest, hand: Cards) -> Layout | None:
    """A legal layout that spends as few weapons as it can, or None if there is none."""
    foes = deck.foe
    strengths = {card: foe_strength(foes[card], quest) for card in hand if card in foes}
    by_strength = {strength: card for card, strength in strengths.items()}
    if len(by_strength) >= quest.stages:
        bare = [(by_strength[strength],) for strength in sorted(by_strength)]
        return (*bare[: quest.stages - 1], bare[-1])
    if not has_enough_foes(deck, quest, hand):
        return None
    test = next((card for card in hand if card in deck.test), None)
    armed = _Armoury(deck, strengths, hand).rising(quest.stages - (test is not None))
    if armed is None or test is None:
        return armed
    return (*armed[:-1], (test,), *armed[-1:])


class _Armoury:
    """Searches for rising totals when foes alone repeat a strength."""

    def __init__(self, deck: Deck, strengths: dict[Card, int], hand: Cards) -> None:
        self.foes = sorted(strengths, key=strengths.__getitem__)
        self.weapons = [card for card in dict.fromkeys(hand) if card in deck.weapon]
        self.strengths = strengths | {card: deck.weapon[card].strength for card in self.weapons}
        self.left = Counter(hand)
        self.work = 0

    def rising(self, stages: int) -> Layout | None:
        usable = sum(min(self.left[card], stages) for card in self.weapons)
        for weapons in range(usable + 1):
            if (layout := self._lay(stages, -1, weapons)) is not None:
                return layout
        return None

    def _lay(self, stages: int, above: int, weapons: int) -> Layout | None:
        if stages == 0:
            return ()
        bare = {self.strengths[card] for card in self.foes if self.left[card]}
        if sum(strength > above for strength in bare) + weapons < stages:
            return None  # every stage needs a new bare strength or a weapon
        for pile in self._piles(weapons):
            self.work += 1
            if self.work > SEARCH_LIMIT:
                break
            total = sum(map(self.strengths.__getitem__, pile))
            if total > above:
                self.left.subtract(pile)
                rest = self._lay(stages - 1, total, weapons - len(pile) + 1)
                self.left.update(pile)
                if rest is not None:
                    return (pile, *rest)
        return None

    def _piles(self, most_weapons: int) -> Iterator[Cards]:
        # Foes of one strength are interchangeable, so trying one of them is enough.
        foes = {self.strengths[card]: card for card in self.foes if self.left[card]}.values()
        weapons = [card for card in self.weapons if self.left[card]]
        for count in range(min(most_weapons, len(weapons)) + 1):
            for arms in combinations(weapons, count):
                for foe in foes:
                    yield (foe, *arms)
