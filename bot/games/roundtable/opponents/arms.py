"""What the cards in a hand are worth keeping, and the cheapest ways to spend them."""

from typing import NamedTuple

from bot.games.roundtable.deck import Card, Cards
from bot.games.roundtable.opponents import facts
from bot.games.roundtable.opponents.survey import survey
from bot.games.roundtable.strength import card_strength
from bot.games.roundtable.view import View

# A card's worth is a share of its strength.
SPARE = 0.6  # for each further copy, since only one goes into a play
ALLY = 0.15  # an Ally serves on once played, and risks only an Event or a Mordred
AMOUR = 0.7
FOE = 0.15


class Way(NamedTuple):
    """A secret play."""

    total: int
    cost: float
    cards: Cards
    lasting: int  # the strength that stays for the rest of the contest
    reserve: int  # the most that the cards left in hand could add to one later play


def ways_to_play(view: View, *, lavish: bool = False) -> list[Way]:
    """Each total that no cheaper play reaches, from playing nothing up to all-in.

    A lavish player counts Allies and an Amour as free, and so always plays them.
    """
    deck, hand = view.deck, view.hand
    cards = facts.all_in(view)
    in_play = [*view.allies_in_play(), *cards]
    # Each entry: cost, cards, strength that lasts, strength gone from the reserve.
    cheapest: dict[int, tuple[float, Cards, int, int]] = {0: (0.0, (), 0, 0)}
    everything = 0
    for card in cards:
        strength = card_strength(deck, card, view.card, in_play)
        everything += strength
        copies = hand.count(card)
        if card in deck.weapon:
            price, lasts, gone = strength * SPARE ** (copies - 1), 0, strength * (copies == 1)
        elif card in deck.amour:
            price, lasts, gone = strength * AMOUR * SPARE ** (copies - 1), strength, strength
        else:
            price, lasts, gone = strength * ALLY, strength, strength
        if lavish and lasts:
            price = 0.0
        for added, (cost, way, lasting, spent) in list(cheapest.items()):
            known = cheapest.get(added + strength)
            if known is None or cost + price < known[0]:
                entry = (cost + price, (*way, card), lasting + lasts, spent + gone)
                cheapest[added + strength] = entry

    partners = _partners(view, cards)
    standing = view.strength(view.me, partners)
    ways: list[Way] = []
    for added in sorted(cheapest, reverse=True):
        cost, way, lasting, spent = cheapest[added]
        if not ways or cost < ways[-1].cost:
            total = standing + added
            ways.append(Way(total, cost, partners + way, standing + lasting, everything - spent))
    return ways[::-1]


def _partners(view: View, cards: Cards) -> Cards:
    """Allies with no strength of their own that strengthen one of this seat's others."""
    allies = view.deck.ally
    mine = [allies[card] for card in view.knights[view.me].allies + cards if card in allies]
    wanted = {ally.instead.with_ally for ally in mine if ally.instead and ally.instead.strength}
    if not wanted:
        return ()
    in_play = [*view.allies_in_play(), *cards]
    return tuple(
        card
        for card in cards
        if card in wanted and card in allies
        if not card_strength(view.deck, card, view.card, in_play)
    )


def least_wanted(view: View, cards: Cards, foe: float = FOE) -> list[tuple[float, Card]]:
    """These cards with the worth of each, in the order in which to part with them."""
    deck, known = view.deck, survey(view)
    unit = known.unit
    # With no tournaments, a table that throws away its foes can never score again.
    needed = 0 if known.has_tournaments else 10 * unit
    seen: dict[Card, int] = {}
    priced = []
    for card in cards:
        copy = seen[card] = seen.get(card, -1) + 1
        if card in deck.foe:
            worth = deck.foe[card].strength * foe + (0 if copy else needed)
            worth += unit / 4 if view.rules.powers and deck.foe[card].power else 0
        elif card in deck.weapon:
            worth = float(deck.weapon[card].strength)
        elif card in deck.amour:
            worth = float(deck.amour[card].strength)
        elif card in deck.ally:
            worth = 2 * deck.ally[card].strength + unit
        else:
            worth = unit * foe * 2
        priced.append((worth * SPARE**copy, card))
    return sorted(priced)
