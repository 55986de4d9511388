"""Everything that is saved of a game, secrets included."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from bot.games.contract import Decision
from bot.games.roundtable.actions import Play
from bot.games.roundtable.deck import Card, Cards
from bot.games.roundtable.history import Happening

Step = Literal[
    "begin-turn",
    "offer-quest",
    "invite",
    "draw-for-stage",
    "open-stage",
    "reveal-stage",
    "call-bid",
    "pass-test",
    "call-entrants",
    "open-round",
    "reveal-round",
    "end-turn",
    "over",
]


class Bidding(NamedTuple):
    least: int  # the lowest legal bid now
    bid: int = 0
    leader: int | None = None
    cost: int = 0  # in cards, fixed when bidding closes


@dataclass(slots=True)
class Knight:
    """One seat's cards and standing."""

    hand: list[Card] = field(default_factory=list)  # kept in the deck's order
    rank: int = 0
    shields: int = 0
    allies: Cards = ()
    amours: Cards = ()
    face_down: Cards = ()  # what this seat has put on the discard pile unseen
    fresh: Cards = ()  # drawn since this seat's last decision
    caught_up: int = 0  # the length of the history at this seat's last decision


@dataclass(slots=True)
class Sponsorship:
    sponsor: int
    piles: tuple[Cards, ...]
    stage: int = 0
    revealed: int = 0  # how many piles are face up
    looks: dict[int, int] = field(default_factory=dict)  # seat: the stage it has looked at
    bidding: Bidding | None = None


@dataclass(slots=True)
class State:
    knights: list[Knight]
    adventure: list[Card]  # the top card is the last
    story: list[Card]
    drawer: int
    discards: list[Card] = field(default_factory=list)  # face up
    story_discards: list[Card] = field(default_factory=list)
    adventure_shuffles: int = 0
    story_shuffles: int = 0
    turn: int = 0
    card: Card | None = None  # this turn's Story card, while it is on the table
    waiting: Cards = ()  # Events that wait for the next finishers of a quest
    step: Step = "begin-turn"  # what follows once no decision is open
    open: dict[int, Decision] = field(default_factory=dict)
    asked: int = 0
    queue: tuple[int, ...] = ()  # seats still to be asked, one at a time
    contenders: tuple[int, ...] = ()  # seats still in the quest or tournament
    sealed: dict[int, Play] = field(default_factory=dict)
    quest: Sponsorship | None = None
    prize: int = 0  # of the tournament being held
    tie_break: bool = False
    final: bool = False
    winners: tuple[int, ...] = ()
    history: list[Happening] = field(default_factory=list)

    def copy(self) -> "State":
        """It shares nothing that can change, and is far quicker than parsing."""
        return replace(
            self,
            knights=[replace(knight, hand=knight.hand.copy()) for knight in self.knights],
            adventure=self.adventure.copy(),
            story=self.story.copy(),
            discards=self.discards.copy(),
            story_discards=self.story_discards.copy(),
            open=self.open.copy(),
            sealed=self.sealed.copy(),
            quest=self.quest and replace(self.quest, looks=self.quest.looks.copy()),
            history=self.history.copy(),
        )
