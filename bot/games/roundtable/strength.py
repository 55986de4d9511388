"""What cards are worth, given the quest on the table and the Allies in play."""

from collections.abc import Collection, Iterable

from bot.games.roundtable.deck import Ally, AllyCondition, Card, Deck, Foe, Quest, Trial


def foe_strength(foe: Foe, quest: Quest) -> int:
    named = quest.foes == "all" or foe.name in quest.foes
    return foe.named_strength if named and foe.named_strength is not None else foe.strength


def pile_total(deck: Deck, quest: Quest, pile: Iterable[Card]) -> int:
    """A stage's foe and weapons added up. A Test counts for nothing."""
    total = 0
    for card in pile:
        if card in deck.foe:
            total += foe_strength(deck.foe[card], quest)
        elif card in deck.weapon:
            total += deck.weapon[card].strength
    return total


def opening_bid(test: Trial, quest: Card, *, alone: bool) -> int:
    own_quest = test.instead if test.instead and test.instead.on_quest == quest else None
    return max((own_quest or test).minimum, 3 if alone else 1)


def card_strength(deck: Deck, card: Card, story: Card | None, in_play: Collection[Card]) -> int:
    """What a weapon, Amour or Ally adds, with these Allies in play around the table."""
    ally = deck.ally.get(card)
    if ally is None:
        return (deck.amour.get(card) or deck.weapon[card]).strength
    instead = _condition_met(ally, story, in_play)
    return ally.strength if instead is None or instead.strength is None else instead.strength


def card_free_bids(deck: Deck, card: Card, story: Card | None, in_play: Collection[Card]) -> int:
    if card in deck.amour:
        return deck.amour[card].free_bids
    ally = deck.ally[card]
    instead = _condition_met(ally, story, in_play)
    return ally.free_bids if instead is None or instead.free_bids is None else instead.free_bids


def rank_strength(deck: Deck, rank: int) -> int:
    """Finalists, who have risen past the last rank, fight at that rank."""
    return deck.ranks[min(rank, len(deck.ranks) - 1)].strength


def _condition_met(
    ally: Ally, story: Card | None, in_play: Collection[Card]
) -> AllyCondition | None:
    instead = ally.instead
    if instead and ((story and instead.on_quest == story) or instead.with_ally in in_play):
        return instead
    return None
