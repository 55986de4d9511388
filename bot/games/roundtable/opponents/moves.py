"""The moves that the champion considers: a few dozen at most, each of them legal."""

from collections.abc import Iterator
from dataclasses import replace

from bot.games.roundtable import options
from bot.games.roundtable.actions import Bid, Discard, Join, Pass, Play, Strike
from bot.games.roundtable.deck import Cards
from bot.games.roundtable.opponents import arms, facts
from bot.games.roundtable.opponents.arms import Way
from bot.games.roundtable.opponents.position import Position
from bot.games.roundtable.view import View

MOST_WAYS = 24
MOST_SINGLE_DISCARDS = 6


def plays(position: Position) -> Iterator[tuple[Play, Way]]:
    view = position.view
    ways = arms.ways_to_play(view)
    if facts.best_amour(view) or facts.allies_held(view):
        known = {way.cards for way in ways}
        ways += [way for way in arms.ways_to_play(view, lavish=True) if way.cards not in known]
    if position.kind == "stage" and (odds := position.ahead[0]):
        enough = min((way.total for way in ways if way.total >= odds.totals[-1]), default=None)
        ways = [way for way in ways if enough is None or way.total <= enough or not way.cost]
    if len(ways) > MOST_WAYS:
        ways.sort()
        ways = [ways[place * (len(ways) - 1) // (MOST_WAYS - 1)] for place in range(MOST_WAYS)]
    for chosen in ((), *strikes(position)):
        for way in ways:
            yield Play(way.cards, chosen), way


def strikes(position: Position) -> list[tuple[Strike, ...]]:
    """A Mordred on the best Ally of the leading rival who has one, and of those in the contest."""
    view = position.view
    strikers = options.strikers(view)
    if not strikers:
        return []
    targets = sorted(
        (-view.deck.ally[ally].strength, position.needs[seat], seat, ally)
        for seat, ally in options.targets(view)
    )
    chosen = [
        *sorted(targets, key=lambda target: target[1])[:1],
        *[target for target in targets if target[2] in view.contenders][:1],
    ]
    return [(Strike(strikers[0], seat, ally),) for *_, seat, ally in dict.fromkeys(chosen)]


def entries(view: View) -> list[Join | Pass]:
    return [Join(allies=facts.seers(view)), Pass()]


def bids(view: View) -> Iterator[tuple[Bid, Cards]]:
    """The three lowest bids and the highest, each with the cards that would pay for it."""
    allies = facts.allies_with_free_bids(view)
    for amour in dict.fromkeys([(), facts.best_amour(view)]):
        legal = options.legal_bids(view, allies + amour)
        free = view.free_bids(view.me, allies + amour)
        hand = options.without(view.hand, allies + amour)
        order = tuple(card for _, card in arms.least_wanted(view, hand))
        for amount in dict.fromkeys([*legal[:3], *legal[-1:]]):
            bid = Bid(amount, amour[0] if amour else None, allies=allies)
            yield bid, order[: max(0, amount - free)]


def discards(position: Position) -> list[Discard]:
    view = position.view
    found = _discards(view, (), ())
    if view.awaited[view.me].kind == "trim":
        held = facts.allies_held(view)
        for allies in dict.fromkeys([held[: options.debt(view).owed], held]):
            found += _discards(view, allies, ()) if allies else []
            for chosen in strikes(position):
                found += _discards(view, allies, chosen)[:1]
    # The same cards in another order are the same move.
    return list(dict.fromkeys(replace(move, cards=tuple(sorted(move.cards))) for move in found))


def _discards(view: View, allies: Cards, chosen: tuple[Strike, ...]) -> list[Discard]:
    owed, among = options.debt(view, allies + tuple(strike.card for strike in chosen))
    usual, *others = (
        tuple(card for _, card in arms.least_wanted(view, among, foe))
        for foe in (arms.FOE, 0.01, 0.5)
    )
    choices = [order[:owed] for order in (usual, *others)]
    if owed:
        last_cards = list(dict.fromkeys(usual[owed - 1 :]))[:MOST_SINGLE_DISCARDS]
        choices += [(*usual[: owed - 1], card) for card in last_cards]
    return [Discard(cards, allies=allies, strikes=chosen) for cards in choices]
