"""Plain facts that every computer player reads from its view."""

from bot.games.roundtable.deck import Card, Cards, Deck
from bot.games.roundtable.history import BidMade, Revealed, ShieldsChanged, TestRevealed, TurnBegan
from bot.games.roundtable.options import may_add_allies, may_add_amour
from bot.games.roundtable.strength import foe_strength
from bot.games.roundtable.view import QuestView, View

PATIENCE = 16  # turns in which nobody gains a shield
LONG_GAME = 5  # turns for each shield that a win takes


def laid(view: View) -> QuestView:
    if view.quest is None:
        raise ValueError("No quest is being played")
    return view.quest


def would_promote(view: View, seat: int, prize: int) -> bool:
    knight, ranks = view.knights[seat], view.deck.ranks
    return knight.rank < len(ranks) and knight.shields + prize >= ranks[knight.rank].shields


def rivals(view: View) -> list[int]:
    return [seat for seat in range(len(view.knights)) if seat != view.seat]


def allies_held(view: View) -> Cards:
    return tuple(card for card in view.hand if card in view.deck.ally)


def seers(view: View) -> Cards:
    """The Merlins that can go into play now, which they must before they can look."""
    allies = allies_held(view) if may_add_allies(view) else ()
    return tuple(card for card in allies if view.deck.ally[card].power)


def allies_with_free_bids(view: View) -> Cards:
    free = view.free_bids(view.me)
    return tuple(card for card in allies_held(view) if view.free_bids(view.me, (card,)) > free)


def weapons_held(deck: Deck, hand: Cards) -> Cards:
    """One of each weapon, strongest first."""
    kinds = [card for card in dict.fromkeys(hand) if card in deck.weapon]
    return tuple(sorted(kinds, key=lambda card: -deck.weapon[card].strength))


def best_amour(view: View) -> Cards:
    """The strongest Amour in hand, if one may be played."""
    amours = [card for card in view.hand if card in view.deck.amour]
    if not amours or not may_add_amour(view):
        return ()
    return (max(amours, key=lambda card: view.deck.amour[card].strength),)


def all_in(view: View) -> Cards:
    return best_amour(view) + allies_held(view) + weapons_held(view.deck, view.hand)


def foe_ladder(view: View) -> list[Card]:
    """One foe from the hand for each strength on this quest, weakest first."""
    foes, quest = view.deck.foe, view.quest_card
    by_strength = {foe_strength(foes[c], quest): c for c in reversed(view.hand) if c in foes}
    return [by_strength[strength] for strength in sorted(by_strength)]


def last_total(view: View) -> int | None:
    """This seat's total at the latest reveal of this turn."""
    for happening in reversed(view.history):
        if isinstance(happening, TurnBegan):
            break
        if isinstance(happening, Revealed):
            return next((s.total for s in happening.showings if s.seat == view.seat), None)
    return None


def bids_made(view: View) -> int:
    """How often this seat has bid at the present Test."""
    count = 0
    for happening in reversed(view.history):
        if isinstance(happening, TestRevealed):
            break
        count += isinstance(happening, BidMade) and happening.seat == view.seat
    return count


def is_stuck(view: View) -> bool:
    """Whether the game has gone so long without a gain, or an end, that someone must give way."""
    if view.turn > LONG_GAME * view.deck.goal:
        return True
    for happening in reversed(view.history):
        if isinstance(happening, ShieldsChanged) and happening.change > 0:
            break
        if isinstance(happening, TurnBegan) and happening.turn <= view.turn - PATIENCE:
            return True
    return False
