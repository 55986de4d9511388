"""Whether an action is legal. It reads only the seat's view, so a refusal can leak nothing."""

from bot.games.contract import Refusal
from bot.games.roundtable import options
from bot.games.roundtable.actions import (
    Action,
    Bid,
    Discard,
    Join,
    Look,
    Move,
    OpenMove,
    Pass,
    Play,
    Sponsor,
    Strike,
)
from bot.games.roundtable.deck import Card, Cards
from bot.games.roundtable.layout import check_layout
from bot.games.roundtable.reasons import Reason
from bot.games.roundtable.view import View
from bot.i18n import card_name, plural_phrase, rules_name

ANSWERS: dict[str, tuple[tuple[type, ...], Reason]] = {
    "sponsor": ((Sponsor, Pass), Reason.MUST_SPONSOR),
    "join": ((Join, Pass), Reason.MUST_JOIN),
    "enter": ((Join, Pass), Reason.MUST_ENTER),
    "play": ((Play,), Reason.MUST_PLAY),
    "bid": ((Bid, Pass), Reason.MUST_BID),
    "pay": ((Discard,), Reason.MUST_PAY),
    "trim": ((Discard,), Reason.MUST_TRIM),
    "tribute": ((Discard,), Reason.MUST_GIVE_UP),
}


def check(view: View, action: Action) -> None:
    decision = view.decision
    if decision is None:
        raise Refusal(why_not_awaited(view))
    if isinstance(action, Look):
        _check_look(view, action.stage)
        return
    answers, reason = ANSWERS[decision.kind]
    if not isinstance(action, answers):
        raise Refusal(reason)

    _check_held(view, cards_used(action))
    if action.strikes:
        _check_strikes(view, action.strikes)
    if isinstance(action, OpenMove) and action.allies:
        _check_allies(view, action.allies)
    match action:
        case Play():
            _check_play(view, action.cards)
        case Discard():
            _check_discard(view, action)
        case Sponsor():
            check_layout(view.deck, view.quest_card, action.stages)
        case Bid():
            _check_bid(view, action)


def why_not_awaited(view: View) -> Reason:
    if view.winners:
        return Reason.OVER
    if view.sealed is not None:
        return Reason.PLAYED
    return Reason.NOT_AWAITED


def cards_used(action: Move) -> Cards:
    """Every card that the action takes from the hand."""
    used = tuple(strike.card for strike in action.strikes) if action.strikes else ()
    if isinstance(action, Play):
        return used + action.cards
    if isinstance(action, Discard):
        used += action.cards
    elif isinstance(action, Sponsor):
        used += tuple(card for pile in action.stages for card in pile)
    elif isinstance(action, Bid) and action.amour is not None:
        used += (action.amour,)
    return used + action.allies


def _check_held(view: View, cards: Cards) -> None:
    for card in cards:
        if card not in view.hand:
            raise Refusal(Reason.NOT_HELD, card=card_name(card))
        used = cards.count(card)
        if used > 1 and used > (held := view.hand.count(card)):
            raise Refusal(
                Reason.TOO_FEW_HELD,
                card=card_name(card),
                used=plural_phrase("{n} time", "{n} times", used),
                held=held,
            )


def _check_play(view: View, cards: Cards) -> None:
    deck = view.deck
    amours = 0
    for card in cards:
        if card in deck.weapon:
            if cards.count(card) > 1:
                raise Refusal(Reason.SAME_WEAPON, card=card_name(card))
        elif card in deck.amour:
            _check_amour(view, card)
            amours += 1
        elif card not in deck.ally:
            raise Refusal(Reason.FOR_SPONSORS, card=card_name(card))
    if amours > 1:
        raise Refusal(Reason.TWO_AMOURS)


def _check_amour(view: View, card: Card) -> None:
    if card not in view.deck.amour:
        raise Refusal(Reason.NOT_AN_AMOUR, card=card_name(card))
    if not options.may_add_amour(view):
        raise Refusal(Reason.AMOUR_IN_PLAY)


def _check_allies(view: View, allies: Cards) -> None:
    if not options.may_add_allies(view):
        reason = Reason.BID_UNPAID if view.rules.powers else Reason.NO_OPEN_ALLIES
        raise Refusal(reason, rules=rules_name(view.rules.name))
    for card in allies:
        if card not in view.deck.ally:
            raise Refusal(Reason.NOT_AN_ALLY, card=card_name(card))


def _check_strikes(view: View, strikes: tuple[Strike, ...]) -> None:
    if not view.rules.powers:
        raise Refusal(Reason.NO_STRIKES)
    if not options.may_strike(view):
        raise Refusal(Reason.NO_STRIKE_NOW)
    targets = options.targets(view)
    for strike in strikes:
        if strike.card not in options.strikers(view):
            raise Refusal(Reason.NOT_A_STRIKER, card=card_name(strike.card))
        if (strike.victim, strike.ally) not in targets:
            raise Refusal(Reason.NO_TARGET, card=card_name(strike.ally))
        targets.remove((strike.victim, strike.ally))


def _check_bid(view: View, bid: Bid) -> None:
    adding = bid.allies
    if bid.amour is not None:
        _check_amour(view, bid.amour)
        adding += (bid.amour,)
    bids = options.legal_bids(view, adding, bid.strikes)
    if bid.amount < bids.start:
        raise Refusal(Reason.BID_TOO_LOW, least=bids.start)
    if bid.amount >= bids.stop:
        raise Refusal(Reason.BID_TOO_HIGH, most=bids.stop - 1)


def _check_discard(view: View, discard: Discard) -> None:
    spent = discard.allies
    for strike in discard.strikes:
        spent += (strike.card,)
    owed, among = options.debt(view, spent)
    for card in discard.cards:
        if card not in among:
            if not owed:
                raise Refusal(Reason.NOTHING_OWED)
            reason = Reason.WEAPON_OWED if among[0] in view.deck.weapon else Reason.FOE_OWED
            raise Refusal(reason, card=card_name(card))
    if len(discard.cards) != owed:
        raise Refusal(Reason.WRONG_COUNT, owed=owed, given=len(discard.cards))


def _check_look(view: View, stage: int) -> None:
    stages = options.stages_to_look_at(view)
    if view.quest and view.quest.looked:
        raise Refusal(Reason.LOOKED)
    if not stages:
        raise Refusal(Reason.NO_LOOK)
    if stage not in stages:
        raise Refusal(Reason.NOT_FACE_DOWN, stage=stage + 1)
