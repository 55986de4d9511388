"""A play's chance of passing a stage, from what its own seat knows."""

from bot.games.roundtable.actions import Strike
from bot.games.roundtable.deck import Ally, Cards
from bot.games.roundtable.opponents import chances
from bot.games.roundtable.opponents.survey import Odds
from bot.games.roundtable.strength import card_strength
from bot.games.roundtable.view import View

LEAST, MOST = 0.01, 0.99  # for whatever is not certain


def stage_odds(view: View) -> Odds:
    """The totals that the stage in play may have. It must be a foe."""
    odds = chances.stages_ahead(view)[0]
    if odds is None:
        raise ValueError("A Test has no total")
    return odds


def chance_to_pass(view: View, odds: Odds, cards: Cards, strikes: tuple[Strike, ...] = ()) -> float:
    """The knight's estimate. It is 0 or 1 only when nothing that is hidden can change it."""
    total = view.strength(view.me, cards, strikes)
    lowest, highest = total_range(view, cards, strikes)
    if highest < odds.totals[0]:
        return 0.0
    if lowest >= odds.totals[-1]:
        return 1.0
    return min(MOST, max(LEAST, odds.beaten_by(total)))


def total_range(view: View, cards: Cards, strikes: tuple[Strike, ...] = ()) -> tuple[int, int]:
    """What a play may come to, since a rival's secret play can strike an Ally or partner one."""
    deck = view.deck
    lowest = highest = view.strength(view.me, cards, strikes)
    if not any(view.knights[seat].hand_size for seat in view.contenders if seat != view.me):
        return lowest, highest
    may_be_struck = view.rules.powers and any(foe.power for foe in deck.foes)
    in_play, mine = [*view.allies_in_play(strikes), *cards], view.knights[view.me].allies
    for card in mine + cards:
        if card in deck.ally:
            now = card_strength(deck, card, view.card, in_play)
            figures = [now, *_with_and_without_partner(view, deck.ally[card], may_be_struck)]
            lowest -= now - (0 if may_be_struck and card in mine else min(figures))
            highest += max(figures) - now
    return lowest, highest


def _with_and_without_partner(view: View, ally: Ally, may_be_struck: bool) -> list[int]:
    if not (partner := ally.instead and ally.instead.with_ally):
        return []
    companies = [[partner], []] if may_be_struck else [[partner]]
    return [card_strength(view.deck, ally.name, view.card, company) for company in companies]
