"""Whether a knight sponsors, and what it lays.

Without a fee, a quest is a gift to the sponsor's rivals. A knight gives first, and goes on giving
for as long as whoever leads gives too.
"""

from enum import StrEnum
from typing import NamedTuple

from bot.games.roundtable.layout import Layout
from bot.games.roundtable.opponents import arms, chances, facts, layouts
from bot.games.roundtable.opponents.card_counting import CardCount, read_history
from bot.games.roundtable.opponents.forecast import Forecast, Forecaster
from bot.games.roundtable.opponents.survey import survey
from bot.games.roundtable.view import View
from bot.i18n import mark

FAIR = (0.8, 0.6, 0.5)  # the chance that a fair quest leaves each of one, two or three rivals
THRIFT = 0.05  # how far from that it will stray to keep an average weapon
TRUST = 0.7  # how far its gifts may run ahead of the leading rival's, in average quests
HOPEFUL = 0.9  # with this chance of finishing a quest, it would like someone else to sponsor
SAFE = 0.3  # the most risk to run of a quest handing a rival the game
WEAPON = 0.02  # an average weapon's worth, as a chance of winning


class PassReason(StrEnum):
    NO_LAYOUT = mark("Your foes cannot fill the stages in rising order.")
    RIVAL_COULD_WIN = mark("Passing is wiser: this prize could win a rival the game.")
    BETTER_TO_QUEST = mark("Passing is wiser: if someone else sponsors, you could win the prize.")
    GIVES_TOO_MUCH = mark("Passing is wiser: your rivals would gain more from it than you.")


class SponsorAdvice(NamedTuple):
    layout: Layout | None  # the best one even when passing is wiser; None if none is legal
    pass_reason: PassReason | None  # None when the advice is to sponsor


def advise(view: View) -> SponsorAdvice:
    choices = layouts.sensible(view)
    if not choices:
        return SponsorAdvice(None, PassReason.NO_LAYOUT)
    if facts.is_stuck(view):
        return SponsorAdvice(choices[0], None)
    counted = read_history(view, survey(view))
    forecaster = Forecaster(view, counted)
    forecasts = [forecaster.of(layout) for layout in choices]
    if view.rules.sponsor_fee:
        return _for_the_fee(view, forecasts)
    return _as_a_gift(view, counted, forecasts)


def _as_a_gift(view: View, counted: CardCount, forecasts: list[Forecast]) -> SponsorAdvice:
    prize = view.quest_prize
    if any(view.shields_to_win(seat) <= prize for seat in facts.rivals(view)):
        wall = min(forecasts, key=lambda each: each.defeat + WEAPON * each.cost)
        if wall.defeat > SAFE:
            return SponsorAdvice(wall.layout, PassReason.RIVAL_COULD_WIN)
        could_win = view.shields_to_win(view.me) <= prize and _expects_to_finish(view)
        return SponsorAdvice(wall.layout, PassReason.BETTER_TO_QUEST if could_win else None)
    if credit(view, counted) > TRUST * survey(view).quest_shields:
        wall = min(forecasts, key=lambda each: each.through + THRIFT * each.cost)
        return SponsorAdvice(wall.layout, PassReason.GIVES_TOO_MUCH)
    aim = FAIR[len(view.knights) - 2]
    fair = min(forecasts, key=lambda each: abs(each.through - aim) + THRIFT * each.cost)
    anothers_turn = any(counted.given[seat] < counted.given[view.me] for seat in view.queue)
    waits = anothers_turn and _expects_to_finish(view)
    return SponsorAdvice(fair.layout, PassReason.BETTER_TO_QUEST if waits else None)


def credit(view: View, counted: CardCount) -> float:
    """The shields that this seat's quests have paid out beyond its leading rival's."""
    leader = min(facts.rivals(view), key=view.shields_to_win)
    return counted.given[view.me] - counted.given[leader]


def _for_the_fee(view: View, forecasts: list[Forecast]) -> SponsorAdvice:
    """The rules pay, so no favours are counted. Only the last one asked can let a quest go by."""
    best = max(forecasts, key=lambda each: each.gain - WEAPON * each.cost)
    too_risky = not view.queue and best.gain < 0 and best.defeat > SAFE
    return SponsorAdvice(best.layout, PassReason.RIVAL_COULD_WIN if too_risky else None)


def _expects_to_finish(view: View) -> bool:
    """Whether someone may yet sponsor this quest, and this hand would very likely pass it."""
    if not view.queue:
        return False
    nothing = arms.ways_to_play(view)[0]
    stages = chances.stages_to_expect(view)
    return chances.finishing(view, stages, nothing.lasting, nothing.reserve) >= HOPEFUL
