"""Estimates of getting through a quest or winning a tournament."""

from math import tanh

from bot.games.roundtable.opponents import facts
from bot.games.roundtable.opponents.survey import Odds, survey
from bot.games.roundtable.strength import pile_total
from bot.games.roundtable.view import View

TEST_PASSED = 0.5
WEAR = 0.5  # how much of what a stage calls for is missed at the last one
COMMITTED = 0.7  # the share of its weapons that a rival brings to a tournament


def stages_ahead(view: View) -> list[Odds | None]:
    """The odds for each stage that has not been revealed. None is a Test that has been seen."""
    deck, quest, card, known = view.deck, facts.laid(view), view.quest_card, survey(view)
    ahead: list[Odds | None] = []
    above = -1
    for stage, pile in enumerate(quest.piles):
        if pile is None:
            odds = known.pile(card.name, stage, quest.sizes[stage], above)
            above = odds.totals[0]
            ahead.append(odds)
        elif pile[0] in deck.test:
            ahead.append(None)
        else:
            above = pile_total(deck, card, pile)
            ahead.append(Odds((above,), (0.0, 1.0), above))
    return ahead[quest.revealed :]


def stages_to_expect(view: View) -> list[Odds | None]:
    """The odds for a quest that nobody has laid yet."""
    card, known = view.quest_card, survey(view)
    last = card.stages - 1
    return [known.pile(card.name, stage, 1 + (stage == last), -1) for stage in range(card.stages)]


def finishing(view: View, stages: list[Odds | None], lasting: float, reserve: float) -> float:
    """The chance of passing these stages, with a draw before each."""
    known = survey(view)
    chance = 1.0
    for odds in stages:
        reserve += known.arms_per_card
        if odds is None:
            chance *= TEST_PASSED
            continue
        # Draws vary, so look a little to either side.
        best, blur = lasting + reserve, known.unit / 2
        chance *= (odds.beaten_by(best - blur) + odds.beaten_by(best + blur)) / 2
        reserve = max(0.0, reserve - WEAR * max(0.0, odds.mean - lasting))
    return chance


def rival_totals(view: View, seats: tuple[int, ...]) -> list[float]:
    """What each rival among these seats is likely to show in a tournament."""
    known = survey(view)
    most = sum(known.weapons.values()) * COMMITTED
    share = known.arms_per_card * COMMITTED * (0.4 if view.tie_break else 1)
    return [
        view.strength(seat) + min(most, share * view.knights[seat].hand_size)
        for seat in seats
        if seat != view.seat
    ]


def winning(view: View, total: float, rivals: list[float]) -> float:
    spread = 2 * survey(view).unit
    chance = 1.0
    for rival in rivals:
        chance *= (1 + tanh((total - rival) / spread)) / 2
    return chance
