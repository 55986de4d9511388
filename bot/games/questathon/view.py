"""What the player of a run may know: everything but the order of the Quests to come."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from bot.games.contract import Decision
from bot.games.questathon import dice
from bot.games.questathon.deck import Deck, Quest, Star
from bot.games.questathon.dice import DICE, STARS, Dice

Ending = Literal["day-out", "exhausted", "quit"]


@dataclass(slots=True)
class Attempt:
    """One roll for a Star, and what came of it."""

    turn: int
    quest: int  # its place in the deck's list
    star: int  # from 0
    rolled: Dice  # as they fell, 1s included
    outcome: Literal["open", "met", "missed", "taken-back"] = "open"
    assigned: Dice = ()  # in slot order


class View(NamedTuple):
    deck: Deck
    rules: str
    decision: Decision | None  # "roll", "assign" or "second-wind"
    turn: int
    quest: int  # its place in the deck's list; the last one played, once the run is over
    to_come: tuple[int, ...]  # in the deck's order, not the order of play
    star: int  # from 0
    assigned: tuple[Dice, ...]  # for each Star so far on this Quest, in slot order; () if missed
    supply: int
    pool: Dice
    lost: int
    score: int
    wind_used: bool  # on this Star
    attempts: tuple[Attempt, ...]
    ending: Ending | None

    @property
    def card(self) -> Quest:
        return self.deck.quests[self.quest]

    @property
    def slots(self) -> Star:
        return self.card.stars[self.star]

    @property
    def dice_left(self) -> int:
        return DICE - self.lost

    @property
    def most_dice(self) -> int:
        """The largest legal roll: every later Star of this Quest needs a die."""
        return self.supply - (STARS - 1 - self.star)

    @property
    def chances(self) -> tuple[Fraction, ...]:
        return dice.chances(self.slots, self.pool, self.most_dice)

    @property
    def ways(self) -> tuple[Dice, ...]:
        return dice.ways(self.slots, self.pool)
