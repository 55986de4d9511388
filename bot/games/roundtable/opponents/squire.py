"""The fixed baseline: Strategy 2 of Carleton University's COMP 3004 project on this game.

Stronger levels are measured against it, so its rules and figures never change.
"""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from bot.games.roundtable import options
from bot.games.roundtable.actions import Action, Bid, Discard, Join, Pass, Play, Sponsor
from bot.games.roundtable.deck import Card, Cards, Deck
from bot.games.roundtable.opponents import facts
from bot.games.roundtable.strength import card_strength, pile_total
from bot.games.roundtable.view import View

TOURNAMENT_AIM = 50
LAST_STAGE_AIM = 40
STEP = 10
SMALL_FOE = 25  # a foe is small below this base strength
MOST_PARTNERS = 6  # their every combination is tried, so an odd deck needs a bound


def choose(view: View, rng: Random) -> Action:
    match view.awaited[view.me].kind:
        case "enter":
            return Join()
        case "sponsor":
            return _sponsor(view)
        case "join":
            return Join() if len(_small_foes(view)) >= 2 and _can_keep_rising(view) else Pass()
        case "play":
            return Play(_play(view))
        case "bid":
            return _bid(view)
        case "pay":
            counted = _small_foes(view) + _duplicates(view)
            order = counted + _lowest_first(view.deck, options.without(view.hand, counted))
            return Discard(order[: options.debt(view).owed])
        case kind:
            allies = facts.allies_held(view) if kind == "trim" else ()
            owed, among = options.debt(view, allies)
            return Discard(_lowest_first(view.deck, among)[:owed], allies=allies)


def _sponsor(view: View) -> Action:
    deck, quest, prize = view.deck, view.quest_card, view.quest_prize
    if any(facts.would_promote(view, seat, prize) for seat in facts.rivals(view)):
        return Pass()
    foes = facts.foe_ladder(view)
    tests = [card for card in view.hand if card in deck.test][:1]
    if len(foes) + len(tests) < quest.stages:
        return Pass()
    if not foes:
        return Sponsor((tuple(tests),))
    last: Cards = (foes[-1],)
    for weapon in facts.weapons_held(deck, view.hand):
        if pile_total(deck, quest, last) < LAST_STAGE_AIM:
            last += (weapon,)
    tests = tests[: quest.stages - 1]
    earlier = foes[: quest.stages - 1 - len(tests)] + tests
    return Sponsor((*((card,) for card in earlier), last))


def _play(view: View) -> Cards:
    if view.quest is None:
        cards = _fewest(view, (), facts.all_in(view), TOURNAMENT_AIM)
    elif view.quest.stage == len(view.quest.sizes) - 1:
        cards = None
    else:
        last = facts.last_total(view)
        cards = _rise(view, (view.strength(view.me) if last is None else last) + STEP)
    return facts.all_in(view) if cards is None else cards


def _rise(view: View, aim: int) -> Cards | None:
    """Reach `aim` with an Amour before Allies, and Allies before weapons."""
    spent: Cards = ()
    weapons = facts.weapons_held(view.deck, view.hand)
    for group in (facts.best_amour(view), facts.allies_held(view), weapons):
        if (cards := _fewest(view, spent, group, aim)) is not None:
            return spent + cards
        # The whole group falls short, so spend as much of it as adds anything.
        spent += _fewest(view, spent, group, view.strength(view.me, spent + group)) or ()
    return None


def _can_keep_rising(view: View) -> bool:
    """Play the quest through in advance, with no draws."""
    deck, total = view.deck, view.strength(view.me)
    for _ in range(view.quest_card.stages):
        cards = _rise(view, total + STEP)
        if cards is None:
            return False
        total = view.strength(view.me, cards)
        knights = list(view.knights)
        me = knights[view.me]
        knights[view.me] = me._replace(
            allies=me.allies + tuple(card for card in cards if card in deck.ally),
            amours=me.amours + tuple(card for card in cards if card in deck.amour),
        )
        view = view._replace(hand=options.without(view.hand, cards), knights=tuple(knights))
    return True


def _fewest(view: View, spent: Cards, cards: Cards, aim: int) -> Cards | None:
    """The way to reach `aim` with the fewest cards, then the lowest total, then deck order."""
    order = view.deck.order
    ways = [
        (len(way), total, sorted(order[card] for card in way), way)
        for total, way in _ways(view, spent, cards, aim)
        if total >= aim
    ]
    return min(ways)[-1] if ways else None


def _ways(view: View, spent: Cards, cards: Cards, aim: int) -> Iterator[tuple[int, Cards]]:
    """The shortest way to each total, adding nothing once `aim` is met."""
    deck = view.deck
    # An Ally that changes another's strength does not simply add, so it is tried in and out.
    wanted = {ally.instead.with_ally for ally in deck.allies if ally.instead}
    partners = tuple(card for card in cards if card in wanted)[:MOST_PARTNERS]
    others = sorted(options.without(cards, partners), key=deck.order.__getitem__)
    for count in range(len(partners) + 1):
        for chosen in combinations(partners, count):
            in_play = [*view.allies_in_play(), *spent, *chosen]
            ways = {view.strength(view.me, spent + chosen): chosen}
            for card in others:
                strength = card_strength(deck, card, view.card, in_play)
                for total, way in list(ways.items()):
                    known = ways.get(total + strength)
                    if total < aim and (known is None or _before(deck, (*way, card), known)):
                        ways[total + strength] = (*way, card)
            yield from ways.items()


def _before(deck: Deck, way: Cards, other: Cards) -> bool:
    if len(way) != len(other):
        return len(way) < len(other)
    return [deck.order[card] for card in way] < [deck.order[card] for card in other]


def _bid(view: View) -> Action:
    small = len(_small_foes(view))
    bids = (small, small + len(_duplicates(view)))
    made = facts.bids_made(view)
    if made < len(bids) and bids[made] in options.legal_bids(view):
        return Bid(bids[made])
    return Pass()


def _small_foes(view: View) -> Cards:
    foes = view.deck.foe
    small = tuple(card for card in view.hand if card in foes and foes[card].strength < SMALL_FOE)
    return _lowest_first(view.deck, small)


def _duplicates(view: View) -> Cards:
    """Every copy after the first, leaving out the small foes, which are counted already."""
    rest = options.without(view.hand, _small_foes(view))
    return _lowest_first(view.deck, options.without(rest, tuple(set(rest))))


def _lowest_first(deck: Deck, cards: Cards) -> Cards:
    def worth(card: Card) -> tuple[int, int]:
        if card in deck.foe:
            return 0, deck.foe[card].strength
        return (1, deck.weapon[card].strength) if card in deck.weapon else (2, 0)

    return tuple(sorted(cards, key=worth))
