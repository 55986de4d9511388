"""Legal moves at random, to exercise the rules and try out a deck."""

from random import Random

from bot.games.roundtable import options
from bot.games.roundtable.actions import (
    Action,
    Bid,
    Discard,
    Join,
    Look,
    Pass,
    Play,
    Sponsor,
    Strike,
)
from bot.games.roundtable.deck import Cards
from bot.games.roundtable.layout import suggest_layout
from bot.games.roundtable.view import View


def choose(view: View, rng: Random) -> Action:
    kind = view.awaited[view.me].kind
    allies: Cards = ()
    strikes: tuple[Strike, ...] = ()
    if view.rules.powers and rng.random() < 0.3:
        if stages := options.stages_to_look_at(view):
            return Look(rng.choice(stages))
        allies, strikes = _extras(view, rng)
    spent = allies + tuple(strike.card for strike in strikes) if strikes else allies

    match kind:
        case "play":
            return Play(_play(view, rng), strikes)
        case "sponsor" if rng.random() < 0.7:
            hand = options.without(view.hand, spent)
            if layout := suggest_layout(view.deck, view.quest_card, hand):
                return Sponsor(layout, allies=allies, strikes=strikes)
        case "join" | "enter" if rng.random() < 0.8:
            return Join(allies=allies, strikes=strikes)
        case "bid" if rng.random() < 0.7:
            amours = [card for card in options.playable(view) if card in view.deck.amour]
            amour = amours[0] if amours and rng.random() < 0.5 else None
            if bids := options.legal_bids(view, (*allies, amour) if amour else allies, strikes):
                return Bid(rng.choice(bids), amour, allies=allies, strikes=strikes)
        case "pay" | "trim" | "tribute":
            owed, among = options.debt(view, spent)
            return Discard(tuple(rng.sample(among, owed)), allies=allies, strikes=strikes)
    return Pass(allies=allies, strikes=strikes)


def _play(view: View, rng: Random) -> Cards:
    amours = view.deck.amour
    cards: Cards = ()
    for card in options.playable(view):
        if rng.random() < 0.5 and (card not in amours or amours.keys().isdisjoint(cards)):
            cards += (card,)
    return cards


def _extras(view: View, rng: Random) -> tuple[Cards, tuple[Strike, ...]]:
    held = view.hand if options.may_add_allies(view) else ()
    allies = tuple(card for card in held if card in view.deck.ally and rng.random() < 0.5)
    strikers = options.strikers(view)
    if not strikers:
        return allies, ()
    targets = options.targets(view)
    rng.shuffle(targets)
    pairs = zip(strikers, targets, strict=False)
    return allies, tuple(Strike(card, *target) for card, target in pairs)
