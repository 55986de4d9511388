from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from bot.games.roundtable.layout import check_layout, suggest_layout
from bot.games.roundtable.rule_sets import FULL
from bot.games.roundtable.strength import pile_total
from tests.games.roundtable.stacked import DECK, cards, layout

GRAIL = DECK.quest["Search for the Holy Grail"]


def fewest_weapons(quest, hand):
    """The fewest weapons in any legal layout, by trying every pile at every stage."""

    @cache
    def lay(stages, above, left):
        if not stages:
            return 0
        kinds = sorted(set(left))
        weapons = [card for card in kinds if card in DECK.weapon]
        costs = []
        for foe in (card for card in kinds if card in DECK.foe):
            for count in range(len(weapons) + 1):
                for arms in combinations(weapons, count):
                    total = pile_total(DECK, quest, (foe, *arms))
                    rest = list(left)
                    for card in (foe, *arms):
                        rest.remove(card)
                    if total > above and (cost := lay(stages - 1, total, tuple(rest))) is not None:
                        costs.append(cost + count)
        return min(costs, default=None)

    return lay(quest.stages - any(card in DECK.test for card in hand), -1, hand)


def awkward_hand(rng, most_weapons):
    """Few kinds of foe, so that the totals must be parted with weapons."""
    kinds = rng.sample(DECK.foes, rng.randint(1, 4))
    foes = [foe.name for foe in kinds for _ in range(foe.copies)]
    weapons = [card.name for card in DECK.weapons for _ in range(card.copies)]
    hand = rng.sample(foes, min(len(foes), rng.randint(2, 7)))
    hand += rng.sample(weapons, rng.randint(0, most_weapons))
    hand += rng.choices(list(DECK.test), k=rng.choice([0, 0, 0, 1, 2]))
    return tuple(sorted(hand, key=DECK.order.get))


def weapons_suggested(quest, hand):
    stages = suggest_layout(DECK, quest, hand)
    if stages is None:
        return None
    check_layout(DECK, quest, stages)
    used = [card for pile in stages for card in pile]
    assert Counter(used) <= Counter(hand)
    return sum(card in DECK.weapon for card in used)


def test_a_layout_is_found_whenever_one_exists_and_spends_the_fewest_weapons():
    rng, seen = Random(0), set()
    for _ in range(600):
        quest, hand = rng.choice(DECK.quests), awkward_hand(rng, 5)
        fewest = fewest_weapons(quest, hand)
        assert weapons_suggested(quest, hand) == fewest, (quest.name, hand)
        seen.add(fewest)
    assert seen >= {None, 0, 1, 2, 3, 4}


@pytest.mark.parametrize(
    ("hand", "weapons"),
    [
        ("Thieves + " * 5 + "Sword + " * 16 + "Horse + " * 11, None),
        ("Thieves + " * 5 + "Sword + Sword + Horse + Dagger + Dagger + Dagger", None),
        ("Thieves + " * 5 + "Sword + Sword + Sword + Horse + Dagger + Dagger", 6),
        ("Thieves + " * 5 + "Dagger + Sword + Battle-ax + Lance", 4),
    ],
)
def test_five_like_foes_need_five_different_totals(hand, weapons):
    assert weapons_suggested(GRAIL, cards(hand)) == weapons


def test_many_foes_of_one_strength_do_not_exhaust_the_search():
    foes = "Boar + " * 3 + "Robber Knight + " * 6 + "Saxon Knight + "
    hand = cards(foes + "Horse + Sword + " * 4 + "Lance")
    assert weapons_suggested(GRAIL, hand) == fewest_weapons(GRAIL, hand) is not None


def test_the_whole_deck_in_one_hand_can_sponsor_every_quest():
    hand = tuple(DECK.adventure_cards(FULL))
    assert {weapons_suggested(quest, hand) for quest in DECK.quests} == {0}


def test_the_suggestion_keeps_the_strongest_foe_for_last():
    hand = cards("Thieves + Saxons + Giant")
    assert suggest_layout(DECK, DECK.quest["Boar Hunt"], hand) == layout("Thieves / Giant")
