"""Ways for a sponsor to lay a quest."""

from bot.games.roundtable.deck import Cards
from bot.games.roundtable.layout import Layout, suggest_layout
from bot.games.roundtable.opponents import facts
from bot.games.roundtable.options import without
from bot.games.roundtable.strength import pile_total
from bot.games.roundtable.view import View


def sensible(view: View) -> list[Layout]:
    """A few dozen legal layouts at most, the easiest first. Empty if the hand allows none."""
    gentle = frame(view, steep=False, test_at=1)
    if gentle is None:
        return []
    has_test = any(card in view.deck.test for card in view.hand)
    places = (None, 0, 1, view.quest_card.stages) if has_test else (None,)
    frames: list[Layout | None] = [gentle]
    found = [gentle]
    # With fewer strengths than stages, each of these would only repeat one slow search.
    if len(facts.foe_ladder(view)) + has_test >= view.quest_card.stages:
        frames += (frame(view, steep=True, test_at=place) for place in places)
        found = [easiest(view) or gentle]
    for bare in dict.fromkeys(filter(None, frames)):
        spares = spare_weapons(view, bare)
        every = facts.weapons_held(view.deck, left_in_hand(view, bare))
        choices = ((), spares[-1:], spares, every[:1], every[:2], every[-2:], every)
        found += (armed(view, bare, weapons) for weapons in dict.fromkeys(choices))
        found.append(_spread(view, armed(view, bare, spares)))
    return list(dict.fromkeys(found))


def easiest(view: View) -> Layout | None:
    ladder, stages = facts.foe_ladder(view), view.quest_card.stages
    if len(ladder) >= stages:
        return tuple((foe,) for foe in ladder[:stages])
    return suggest_layout(view.deck, view.quest_card, view.hand)


def frame(view: View, *, steep: bool, test_at: int | None) -> Layout | None:
    """Stages that end on the best foe, with only such weapons as the order needs.

    A steep quest leads up with the next best foes, and a gentle one with the weakest.
    `test_at` is how many foes follow a Test. With None, a Test is laid only for want of foes.
    """
    deck, quest = view.deck, view.quest_card
    ladder = facts.foe_ladder(view)
    test = next((card for card in view.hand if card in deck.test), None)
    if quest.stages == 1 or (test_at is None and len(ladder) >= quest.stages):
        test = None
    foes = quest.stages - (test is not None)
    if len(ladder) < foes:
        return suggest_layout(deck, quest, view.hand)
    chosen = ladder[-foes:] if steep else [*ladder[: foes - 1], ladder[-1]]
    if test is not None:
        chosen.insert(max(0, foes - (1 if test_at is None else test_at)), test)
    return tuple((card,) for card in chosen)


def left_in_hand(view: View, layout: Layout) -> Cards:
    return without(view.hand, sum(layout, ()))


def spare_weapons(view: View, layout: Layout) -> Cards:
    """Weapons that can be laid while a copy stays in hand, strongest first."""
    left = left_in_hand(view, layout)
    return tuple(card for card in facts.weapons_held(view.deck, left) if left.count(card) > 1)


def last_foe_stage(view: View, layout: Layout) -> int | None:
    stages = [stage for stage, pile in enumerate(layout) if pile[0] in view.deck.foe]
    return stages[-1] if stages else None


def armed(view: View, layout: Layout, weapons: Cards) -> Layout:
    """The layout with these weapons on its last foe, which cannot break the order."""
    stage = last_foe_stage(view, layout)
    if stage is None:
        return layout
    pile = layout[stage] + tuple(card for card in weapons if card not in layout[stage])
    return (*layout[:stage], pile, *layout[stage + 1 :])


def _spread(view: View, layout: Layout) -> Layout:
    """Arm the earlier foes too, with spare weapons, as far as the order allows."""
    deck, quest = view.deck, view.quest_card
    piles = list(layout)
    stages = [stage for stage, pile in enumerate(piles) if pile[0] in deck.foe]
    for stage, following in zip(stages[-2::-1], stages[::-1], strict=False):
        room = pile_total(deck, quest, piles[following]) - pile_total(deck, quest, piles[stage])
        for weapon in spare_weapons(view, tuple(piles)):
            if deck.weapon[weapon].strength < room and weapon not in piles[stage]:
                piles[stage] += (weapon,)
                room -= deck.weapon[weapon].strength
    return tuple(piles)
