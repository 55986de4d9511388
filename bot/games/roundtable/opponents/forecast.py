"""What is likely to come of a layout: who gets through, and what the sponsor earns."""

from math import exp, tanh
from typing import NamedTuple

from bot.games.roundtable.fee import sponsor_fee, weapons_laid
from bot.games.roundtable.layout import Layout
from bot.games.roundtable.opponents import arms, facts
from bot.games.roundtable.opponents.card_counting import CardCount
from bot.games.roundtable.opponents.survey import survey
from bot.games.roundtable.strength import pile_total
from bot.games.roundtable.view import View

# What each thing adds to a rival's prospects of finishing, with strengths in average weapons.
# They are a logistic fit to games between knights.
BASE, STANDING, ARMS, DRAWS, TO_WIN = 0.4, 0.4, 0.35, 0.8, 0.5
HARDEST_STAGE, OTHER_STAGES = -0.56, -0.2

LEAD = 0.2  # a lead of this share of the goal makes a seat nearly three times as likely to win
HOME = 2.0  # and reaching the Round Table counts as this many such leads more


class Forecast(NamedTuple):
    layout: Layout
    through: float  # an average rival's chance of finishing
    defeat: float  # the chance that a rival reaches the Round Table
    fee: float
    gain: float  # in the sponsor's chance of winning, by shields alone
    cost: float  # the weapons laid less the cards drawn for them, in average weapons


class Forecaster:
    """For the seat that is offered a quest."""

    def __init__(self, view: View, counted: CardCount) -> None:
        self.view = view
        self.known = known = survey(view)
        self.prize = view.quest_prize
        self.need = view.shields_to_win(view.me)
        self.needs = [view.shields_to_win(seat) for seat in facts.rivals(view)]
        draws = DRAWS * view.quest_card.stages * known.arms_per_card
        self._rivals = []
        for seat, need in zip(facts.rivals(view), self.needs, strict=True):
            standing = view.strength(seat)
            might = STANDING * standing + ARMS * counted.arms(view, known, seat) + draws
            prospects = BASE + might / known.unit + TO_WIN * (need <= self.prize)
            self._rivals.append((standing, prospects))
        self._share_now = self._share(0, sum(self._odds(need) for need in self.needs))

    def of(self, layout: Layout) -> Forecast:
        chances = self._chances(layout)
        safe, theirs = 1.0, 0.0
        for chance, need in zip(chances, self.needs, strict=True):
            safe *= 1 - chance * (need <= self.prize)
            theirs += chance * self._odds(need - self.prize) + (1 - chance) * self._odds(need)
        fee = share = 0.0
        for earned, chance in self._fees(layout, chances):
            fee += chance * earned
            share += chance * self._share(earned, theirs)
        through, gain = sum(chances) / len(chances), share - self._share_now
        return Forecast(layout, through, 1 - safe, fee, gain, self._cost(layout))

    def _chances(self, layout: Layout) -> list[float]:
        deck, quest = self.view.deck, self.view.quest_card
        *others, hardest = sorted(pile_total(deck, quest, pile) for pile in layout)
        tested = any(pile[0] in deck.test for pile in layout)
        most = min(0.8, 1 / len(self._rivals)) if tested else 1  # only one passes a Test
        chances = []
        for standing, prospects in self._rivals:
            wear = sum(total - standing for total in others if total > standing)
            against = (HARDEST_STAGE * hardest + OTHER_STAGES * wear) / self.known.unit
            chances.append(most * (1 + tanh(prospects + against)) / 2)
        return chances

    def _fees(self, layout: Layout, chances: list[float]) -> list[tuple[int, float]]:
        """Each fee that may be earned, with its chance."""
        if not self.view.rules.sponsor_fee:
            return [(0, 1.0)]
        falls = [1.0]  # the chance that none fall, that one does, and so on
        for chance in chances:
            pairs = zip([*falls, 0], [0, *falls], strict=True)
            falls = [same * chance + fewer * (1 - chance) for same, fewer in pairs]
        quest, weapons = self.view.quest_card, weapons_laid(layout)
        return [(sponsor_fee(quest, weapons, fallen), p) for fallen, p in enumerate(falls)]

    def _cost(self, layout: Layout) -> float:
        hand, known = self.view.hand, self.known
        laid = [card for pile in layout for card in pile[1:]]
        spent = sum(known.weapons[card] * arms.SPARE ** (hand.count(card) - 1) for card in laid)
        return (spent - len(laid) * known.arms_per_card) / known.unit

    def _odds(self, need: int) -> float:
        return exp(HOME if need <= 0 else -need / (LEAD * self.known.goal))

    def _share(self, fee: int, theirs: float) -> float:
        mine = self._odds(self.need - fee)
        return mine / (mine + theirs)
