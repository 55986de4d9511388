"""The Round Table deck format. The engine reads what a card does from here, never its name."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from bot.games.decks import BaseCard, BaseDeck, DeckPart, Name

Card = str  # a card is known by its name, which is unique in its deck
Cards = tuple[Card, ...]

Strength = Annotated[int, Field(ge=0, le=999)]
Count = Annotated[int, Field(ge=0, le=20)]


class Rank(BaseCard):
    strength: Strength
    shields: int = Field(ge=1, le=50)  # the cost of rising from this rank


class DealtCard(BaseCard):
    copies: int = Field(1, ge=1, le=50)
    full_only: bool = False


class Foe(DealtCard):
    strength: Strength
    named_strength: Strength | None = None
    power: Literal["strike"] | None = None


class Weapon(DealtCard):
    strength: Strength


class AllyCondition(DeckPart):
    """Figures that replace an Ally's own, on one quest or while another Ally is in play."""

    on_quest: Name | None = None
    with_ally: Name | None = None
    strength: Strength | None = None
    free_bids: Count | None = None


class Ally(DealtCard):
    strength: Strength = 0
    free_bids: Count = 0
    instead: AllyCondition | None = None
    power: Literal["look"] | None = None


class Amour(DealtCard):
    strength: Strength
    free_bids: Count = 0


class TrialCondition(DeckPart):
    on_quest: Name
    minimum: Count


class Trial(DealtCard):
    """A Test card, under a name that pytest will not try to collect."""

    minimum: Count = 0
    instead: TrialCondition | None = None


class Quest(DealtCard):
    stages: int = Field(ge=1, le=6)
    shields: Count
    foes: tuple[Name, ...] | Literal["all"] = ()


class Tournament(DealtCard):
    shields: Count
    bonus: Count


Who = Literal["everyone", "drawer", "others", "lowest-rank", "highest-rank", "last-place"]
Deed = Literal[
    "draw", "gain-shields", "lose-shields", "discard-allies", "discard-weapons", "quest-bonus"
]


class Effect(DeckPart):
    do: Deed
    who: Who = "everyone"
    count: int = Field(1, ge=1, le=10)
    else_foes: int = Field(0, ge=0, le=5)  # for discard-weapons, from someone who holds none


class Event(DealtCard):
    effect: Effect


AdventureCard = Foe | Weapon | Ally | Amour | Trial
StoryCard = Quest | Tournament | Event


class Deck(BaseDeck):
    game: Literal["roundtable"]
    opening_hand: int = Field(12, ge=1, le=25)
    hand_limit: int = Field(12, ge=1, le=25)
    ranks: tuple[Rank, ...] = Field(min_length=1, max_length=6)
    foes: tuple[Foe, ...] = Field((), max_length=20)
    weapons: tuple[Weapon, ...] = Field((), max_length=15)
    allies: tuple[Ally, ...] = Field((), max_length=20)
    amours: tuple[Amour, ...] = Field((), max_length=5)
    tests: tuple[Trial, ...] = Field((), max_length=5)
    quests: tuple[Quest, ...] = Field((), max_length=40)
    tournaments: tuple[Tournament, ...] = Field((), max_length=20)
    events: tuple[Event, ...] = Field((), max_length=40)

    @cached_property
    def adventure(self) -> dict[Card, AdventureCard]:
        """Adventure cards by name, in the order in which a hand is shown."""
        return {**self.foe, **self.test, **self.weapon, **self.amour, **self.ally}

    @cached_property
    def story(self) -> dict[Card, StoryCard]:
        cards: list[StoryCard] = [*self.quests, *self.tournaments, *self.events]
        return {card.name: card for card in cards}

    @cached_property
    def order(self) -> dict[Card, int]:
        return {name: place for place, name in enumerate(self.adventure)}

    @cached_property
    def foe(self) -> dict[Card, Foe]:
        return {card.name: card for card in self.foes}

    @cached_property
    def weapon(self) -> dict[Card, Weapon]:
        return {card.name: card for card in self.weapons}

    @cached_property
    def ally(self) -> dict[Card, Ally]:
        return {card.name: card for card in self.allies}

    @cached_property
    def amour(self) -> dict[Card, Amour]:
        return {card.name: card for card in self.amours}

    @cached_property
    def test(self) -> dict[Card, Trial]:
        return {card.name: card for card in self.tests}

    @cached_property
    def quest(self) -> dict[Card, Quest]:
        return {card.name: card for card in self.quests}

    def adventure_cards(self, full: bool) -> list[Card]:
        """Every copy in the Adventure deck. Tests belong to the full rules alone."""
        return [
            name
            for name, card in self.adventure.items()
            if full or not (card.full_only or name in self.test)
            for _ in range(card.copies)
        ]

    def story_cards(self, full: bool) -> list[Card]:
        return [
            name
            for name, card in self.story.items()
            if full or not card.full_only
            for _ in range(card.copies)
        ]
