"""The few choices that a panel offers at one press, from what its own seat knows."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.games.roundtable import options
from bot.games.roundtable.actions import Bid, Strike
from bot.games.roundtable.deck import Cards
from bot.games.roundtable.odds import chance_to_pass, stage_odds, total_range
from bot.games.roundtable.opponents import arms, facts
from bot.games.roundtable.opponents.arms import Way
from bot.games.roundtable.view import View

MOST = 4
ENOUGH = 0.985  # a chance past which more cards are not worth offering first
AIMS = (0.75, 0.5, 0.25, 0.9, 1 - 1e-9)  # the chances that fill the other places


class Ready(NamedTuple):
    cards: Cards
    total: int
    chance: float | None  # of passing. In a tournament it is 0 for a sure loss, or else unknown


def weigh(view: View, cards: Cards, strikes: tuple[Strike, ...] = ()) -> Ready:
    """Any secret play."""
    total = view.strength(view.me, cards, strikes)
    if view.quest:
        return Ready(cards, total, chance_to_pass(view, stage_odds(view), cards, strikes))
    beaten = total_range(view, cards, strikes)[1] < _least_to_win(view)
    return Ready(cards, total, 0.0 if beaten else None)


def ready_plays(view: View, knights: Cards, strikes: tuple[Strike, ...] = ()) -> list[Ready]:
    """From cheapest to surest: nothing, the knight's play, the surest, and the best between."""
    ways = arms.ways_to_play(view)
    wanted = _for_a_stage(view, ways) if view.quest else _for_a_tournament(view, ways, knights)
    surest, *between = wanted
    found: dict[Cards, Ready] = {}
    for way in ((), knights, surest, *between):
        cards = tuple(sorted(way, key=view.deck.order.__getitem__))
        if cards not in found and len(found) < MOST:
            play = weigh(view, cards, strikes)
            # A sure loss is worth offering only if it costs nothing, and Allies stay in play.
            free = way == knights and all(card in view.deck.ally for card in cards)
            if not cards or play.chance != 0 or free:
                found[cards] = play
    return sorted(found.values(), key=lambda play: (play.total, len(play.cards)))


def _for_a_stage(view: View, ways: list[Way]) -> Iterable[Cards]:
    odds = stage_odds(view)
    best = odds.beaten_by(ways[-1].total)
    yield next(way.cards for way in ways if odds.beaten_by(way.total) >= min(best, ENOUGH))
    # These spend Allies and an Amour before weapons, since they serve again at the next stage.
    lasting = arms.ways_to_play(view, lavish=True)
    for aim in AIMS:
        yield next((way.cards for way in lasting if odds.beaten_by(way.total) >= aim), ())


def _for_a_tournament(view: View, ways: list[Way], knights: Cards) -> Iterable[Cards]:
    """All in, then the plays that halve the widest gaps between totals."""
    yield ways[-1].cards
    least = _least_to_win(view)
    hopeful = [way for way in ways if way.total >= least]
    totals = [max(ways[0].total, least - 1), view.strength(view.me, knights), ways[-1].total]
    for _ in range(2 if hopeful else 0):
        way = max(hopeful, key=lambda way: min(abs(way.total - total) for total in totals))
        if way.total not in totals:
            totals.append(way.total)
            yield way.cards


def _least_to_win(view: View) -> int:
    """The best total that a rival is sure of. Under rules with strikes, no Ally is safe."""
    knights, allies = view.knights, view.deck.ally
    # Nor is one that a partner would weaken, as a custom deck may have it.
    others = [(ally.strength, ally.instead.strength) for ally in allies.values() if ally.instead]
    if view.rules.powers or any(other is not None and other < own for own, other in others):
        view = view._replace(knights=tuple(knight._replace(allies=()) for knight in knights))
    return max((view.strength(seat) for seat in view.contenders if seat != view.me), default=0)


def ready_bids(view: View, aside: Cards, strikes: tuple[Strike, ...] = ()) -> list[Bid]:
    """The lowest bid, the highest that is free, a raise, and the highest.

    Unless cards were set aside, the Allies that give free bids go with each, and an Amour does
    when no bid can be made without it.
    """
    if not aside:
        aside = facts.allies_with_free_bids(view)
        if not options.legal_bids(view, aside, strikes):
            aside += facts.best_amour(view)
    legal = options.legal_bids(view, aside, strikes)
    if not legal:
        return []
    free = view.free_bids(view.me, aside, strikes)
    amounts = {legal[0], max(free, legal[0]), legal[-1]}
    if any(seat != view.me for seat in view.contenders):
        amounts.add(min(max(free, legal[0]) + 2, legal[-1]))
    else:
        amounts = {legal[0]}  # nobody is left to outbid
    allies = tuple(card for card in aside if card in view.deck.ally)
    amour = next((card for card in aside if card in view.deck.amour), None)
    return [Bid(amount, amour, allies=allies, strikes=strikes) for amount in sorted(amounts)]
