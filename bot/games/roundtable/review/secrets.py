"""What the sponsors kept to themselves: stages that nobody reached, and piles that misled."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from bot.games.roundtable.actions import Sponsor
from bot.games.roundtable.deck import Card, Cards
from bot.games.roundtable.history import Happening, QuestEnded, Revealed, TestRevealed
from bot.games.roundtable.opponents.survey import survey
from bot.games.roundtable.strength import pile_total
from bot.games.roundtable.view import View

SURPRISE = 0.12  # a pile misled if so few of its size and place are as weak, or as strong


@dataclass(frozen=True, slots=True)
class Secret:
    turn: int
    quest: Card
    sponsor: int
    stage: int  # from 0
    pile: Cards
    total: int | None  # None for a Test
    usual: int  # for a pile of its size at that stage
    reached: bool
    # A bluff is a thick pile that was weak, and a trap is a single card that was strong.
    trick: Literal["bluff", "trap"] | None


def secrets(view: View, laid: Sponsor, history: tuple[Happening, ...]) -> Iterator[Secret]:
    """Of the quest laid from this view, given the whole game's history."""
    reached = 0
    for happening in history[len(view.history) :]:
        if isinstance(happening, QuestEnded):
            break
        reached += isinstance(happening, Revealed | TestRevealed)
    deck, quest = view.deck, view.quest_card
    for stage, pile in enumerate(laid.stages):
        odds = survey(view).pile(quest.name, stage, len(pile), -1)
        total = None if pile[0] in deck.test else pile_total(deck, quest, pile)
        trick: Literal["bluff", "trap"] | None = None
        if total is not None and len(pile) > 1 and odds.beaten_by(total) <= SURPRISE:
            trick = "bluff"
        elif total is not None and len(pile) == 1 and odds.beaten_by(total - 1) >= 1 - SURPRISE:
            trick = "trap"
        if trick or stage >= reached:
            cards = tuple(sorted(pile, key=deck.order.__getitem__))
            place = (view.turn, quest.name, view.me, stage)
            yield Secret(*place, cards, total, round(odds.mean), stage < reached, trick)
