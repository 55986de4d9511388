"""What a seat's open decision allows, worked out from its view alone."""

from typing import NamedTuple

from bot.games.roundtable.actions import Strike
from bot.games.roundtable.deck import Card, Cards, Event
from bot.games.roundtable.view import View


class Debt(NamedTuple):
    """A discard that is owed: so many cards, from among these."""

    owed: int
    among: Cards


def without(hand: Cards, cards: Cards) -> Cards:
    """The hand less those of these cards that it holds."""
    left = list(hand)
    for card in cards:
        if card in left:
            left.remove(card)
    return tuple(left)


def may_add_amour(view: View) -> bool:
    return not (view.rules.one_amour and view.knights[view.me].amours)


def playable(view: View) -> list[Card]:
    """The cards that could go into a secret play: each weapon and Amour once, every Ally."""
    deck = view.deck
    weapons, allies = deck.weapon, deck.ally
    amours = deck.amour if may_add_amour(view) else {}
    cards: list[Card] = []
    for card in view.hand:
        if card in allies or ((card in weapons or card in amours) and card not in cards):
            cards.append(card)
    return cards


def may_add_allies(view: View) -> bool:
    """Whether Allies can go into play in the open, beside the decision itself."""
    decision = view.decision
    return view.rules.powers and decision is not None and decision.kind not in ("play", "pay")


def asides(view: View) -> list[Card]:
    """The Allies that could go with the open decision, and with a bid an Amour too."""
    if not may_add_allies(view):
        return []
    amours = view.deck.amour if view.awaited[view.me].kind == "bid" else {}
    return [card for card in playable(view) if card in view.deck.ally or card in amours]


def may_strike(view: View) -> bool:
    if not view.rules.powers or view.decision is None or view.decision.kind == "pay":
        return False
    return view.seat == view.drawer or view.seat in view.contenders


def strikers(view: View) -> list[Card]:
    """The Mordreds in hand that could strike now."""
    if not may_strike(view):
        return []
    foes = view.deck.foe
    return [card for card in view.hand if card in foes and foes[card].power]


def targets(view: View) -> list[tuple[int, Card]]:
    return [
        (seat, ally)
        for seat, knight in enumerate(view.knights)
        if seat != view.seat
        for ally in knight.allies
    ]


def stages_to_look_at(view: View) -> range:
    """The face-down stages, if Merlin can look at one now."""
    quest, decision = view.quest, view.decision
    if not view.rules.powers or quest is None or decision is None or quest.looked:
        return range(0)
    on_quest = decision.kind == "join" or view.seat in view.contenders
    merlin = any(view.deck.ally[ally].power for ally in view.knights[view.me].allies)
    return range(quest.revealed, len(quest.sizes)) if on_quest and merlin else range(0)


def legal_bids(view: View, adding: Cards = (), strikes: tuple[Strike, ...] = ()) -> range:
    """The bids open to this seat once these cards have left its hand."""
    if view.quest is None or view.quest.bidding is None:
        return range(0)
    hand = len(view.hand) - len(adding) - len(strikes)
    return range(view.quest.bidding.least, hand + view.free_bids(view.me, adding, strikes) + 1)


def debt(view: View, spent: Cards = ()) -> Debt:
    """What must be discarded, once the `spent` Allies and Mordreds have left the hand."""
    hand = without(view.hand, spent) if spent else view.hand
    kind = decision.kind if (decision := view.decision) else None
    if kind == "pay" and view.quest and view.quest.bidding:
        return Debt(view.quest.bidding.cost, hand)
    if kind == "tribute" and isinstance(event := view.story_card, Event):
        if weapons := tuple(card for card in hand if card in view.deck.weapon):
            return Debt(min(event.effect.count, len(weapons)), weapons)
        foes = tuple(card for card in hand if card in view.deck.foe)
        return Debt(min(event.effect.else_foes, len(foes)), foes)
    return Debt(max(0, len(hand) - view.deck.hand_limit), hand)
