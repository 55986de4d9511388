"""Whether an action is legal. It reads only the seat's view, so a refusal can leak nothing."""

from bot.games.contract import Refusal
from bot.games.roundtable import options
from bot.games.roundtable.actions import (
    Action,
    Bid,
    Discard,
    Join,
    Look,
    OpenMove,
    Pass,
    Play,
    Sponsor,
    Strike,
)
from bot.games.roundtable.deck import Card, Cards
from bot.games.roundtable.layout import check_layout
from bot.games.roundtable.view import View

ANSWERS: dict[str, tuple[tuple[type, ...], str]] = {
    "sponsor": ((Sponsor, Pass), "sponsor the quest or pass"),
    "join": ((Join, Pass), "join the quest or pass"),
    "enter": ((Join, Pass), "enter the tournament or pass"),
    "play": ((Play,), "choose cards to play, or play nothing"),
    "bid": ((Bid, Pass), "bid or leave the quest"),
    "pay": ((Discard,), "discard cards to pay for your bid"),
    "trim": ((Discard,), "discard down to the hand limit"),
    "tribute": ((Discard,), "discard what the Event asks for"),
}


def check(view: View, action: Action) -> None:
    decision = view.decision
    if decision is None:
        raise Refusal(why_not_awaited(view))
    if isinstance(action, Look):
        _check_look(view, action.stage)
        return
    answers, question = ANSWERS[decision.kind]
    if not isinstance(action, answers):
        raise Refusal(f"Right now you must {question}.")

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


def why_not_awaited(view: View) -> str:
    if view.winners:
        return "This game is over."
    if view.sealed is not None:
        return "Your play is already in. It is revealed when everyone is ready."
    return "It is not your turn: nothing is being asked of you right now."


def cards_used(action: Pass | Sponsor | Join | Bid | Discard | Play) -> Cards:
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
            raise Refusal(f"You hold no {card}.")
        used = cards.count(card)
        if used > 1 and used > (held := view.hand.count(card)):
            raise Refusal(f"That uses {card} {used} times, and you hold {held}.")


def _check_play(view: View, cards: Cards) -> None:
    deck = view.deck
    amours = 0
    for card in cards:
        if card in deck.weapon:
            if cards.count(card) > 1:
                raise Refusal(f"Weapons must differ: only one {card} can be played.")
        elif card in deck.amour:
            _check_amour(view, card)
            amours += 1
        elif card not in deck.ally:
            raise Refusal(f"{card} is for sponsors. Play weapons, Allies or an Amour.")
    if amours > 1:
        raise Refusal("Only one Amour can go with a play.")


def _check_amour(view: View, card: Card) -> None:
    if card not in view.deck.amour:
        raise Refusal(f"{card} is not an Amour.")
    if not options.may_add_amour(view):
        raise Refusal("You already have an Amour in play.")


def _check_allies(view: View, allies: Cards) -> None:
    if not options.may_add_allies(view):
        raise Refusal(
            "Nothing can be played until your bid is paid."
            if view.rules.powers
            else "Under the standard rules, Allies are played only at a stage or a tournament."
        )
    for card in allies:
        if card not in view.deck.ally:
            raise Refusal(f"{card} is not an Ally.")


def _check_strikes(view: View, strikes: tuple[Strike, ...]) -> None:
    if not view.rules.powers:
        raise Refusal("Striking an Ally belongs to the full rules.")
    if not options.may_strike(view):
        raise Refusal(
            "You can strike only on your own turn or in a contest you are in, "
            "and not while a bid is unpaid."
        )
    targets = options.targets(view)
    for strike in strikes:
        if strike.card not in options.strikers(view):
            raise Refusal(f"{strike.card} cannot strike an Ally.")
        if (strike.victim, strike.ally) not in targets:
            raise Refusal(f"That rival has no {strike.ally} in play to strike.")
        targets.remove((strike.victim, strike.ally))


def _check_bid(view: View, bid: Bid) -> None:
    adding = bid.allies
    if bid.amour is not None:
        _check_amour(view, bid.amour)
        adding += (bid.amour,)
    bids = options.legal_bids(view, adding, bid.strikes)
    if bid.amount < bids.start:
        raise Refusal(f"The lowest bid now is {bids.start}.")
    if bid.amount >= bids.stop:
        raise Refusal(f"You can bid at most {bids.stop - 1}: your hand plus your free bids.")


def _check_discard(view: View, discard: Discard) -> None:
    spent = discard.allies
    for strike in discard.strikes:
        spent += (strike.card,)
    owed, among = options.debt(view, spent)
    for card in discard.cards:
        if card not in among:
            if not owed:
                raise Refusal("You hold nothing that the Event takes, so discard nothing.")
            wanted = "a weapon" if among[0] in view.deck.weapon else "a foe"
            raise Refusal(f"{card} will not do: the Event takes {wanted} from you.")
    if len(discard.cards) != owed:
        raise Refusal(f"You must discard exactly {owed}, not {len(discard.cards)}.")


def _check_look(view: View, stage: int) -> None:
    stages = options.stages_to_look_at(view)
    if view.quest and view.quest.looked:
        raise Refusal("You have had your one look on this quest.")
    if not stages:
        raise Refusal("A look needs an Ally in play with that power, on a quest you can still win.")
    if stage not in stages:
        raise Refusal(f"Stage {stage + 1} is not a face-down stage of this quest.")
