"""What a sponsor can be sure of, from what the rivals have on the table."""

from bot.games.roundtable.deck import Cards
from bot.games.roundtable.fee import sponsor_fee, weapons_laid
from bot.games.roundtable.layout import Layout
from bot.games.roundtable.opponents import facts, layouts
from bot.games.roundtable.strength import pile_total
from bot.games.roundtable.view import View


def sure_to_pass(view: View, pile: Cards) -> tuple[int, ...]:
    """The rivals who match this pile without playing a card."""
    if not pile or pile[0] in view.deck.test:
        return ()
    total = pile_total(view.deck, view.quest_card, pile)
    return tuple(seat for seat in facts.rivals(view) if view.strength(seat) >= total)


def near_the_win(view: View) -> tuple[int, ...]:
    """The rivals whom this quest's prize would take to the Round Table."""
    return tuple(s for s in facts.rivals(view) if view.shields_to_win(s) <= view.quest_prize)


def handed_the_game(view: View, layout: Layout) -> tuple[int, ...]:
    """The rivals who reach the Round Table over this layout without playing a card.

    None do if the fee is sure to take the sponsor there too, for a final tournament follows.
    """
    fee = sponsor_fee(view.quest_card, weapons_laid(layout), 0) * view.rules.sponsor_fee
    if fee >= view.shields_to_win(view.me):
        return ()
    near = near_the_win(view)
    return tuple(seat for seat in near if all(seat in sure_to_pass(view, pile) for pile in layout))


def without_handing_over(view: View, layout: Layout) -> Layout:
    """This layout or, if it hands someone the game, the hardest that does not."""
    if not handed_the_game(view, layout):
        return layout
    safer = (each for each in layouts.sensible(view) if not handed_the_game(view, each))
    deck, quest = view.deck, view.quest_card
    return max(
        safer, key=lambda each: max(pile_total(deck, quest, p) for p in each), default=layout
    )
