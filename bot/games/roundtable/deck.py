"""The Round Table deck format. The engine reads what a card does from here, never its name."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from bot.games.decks import GAME, KEYWORD, WHOLE, BaseCard, BaseDeck, DeckPart, Flag, Name
from bot.games.normalize import tidy_keyword
from bot.games.roundtable.rule_sets import RuleSet

Card = str  # a card is known by its name, which is unique in its deck
Cards = tuple[Card, ...]

Strength = Annotated[int, Field(ge=0, le=999), WHOLE]
Count = Annotated[int, Field(ge=0, le=20), WHOLE]
UpToFifty = Annotated[int, Field(ge=1, le=50), WHOLE]
HandSize = Annotated[int, Field(ge=1, le=25), WHOLE]


class Rank(BaseCard):
    strength: Strength = Field(description="A player's own strength at this rank.")
    shields: UpToFifty = Field(description="The shields that it costs to rise from this rank.")

    @property
    def cheap_cost(self) -> int:
        """Two thirds of its shields, to the nearest, which is never 0."""
        return round(self.shields * 2 / 3)


class DealtCard(BaseCard):
    copies: UpToFifty = Field(1, description="How many of this card the deck holds.")
    full_only: Flag = Field(False, description="Leave the card out under the standard rules.")


class Foe(DealtCard):
    strength: Strength = Field(description="What the foe adds to its stage.")
    named_strength: Strength | None = Field(
        None, description="Its strength on a quest that names it."
    )
    power: Annotated[Literal["strike"], KEYWORD] | None = Field(
        None, description="Full rules: discard it to discard another player's Ally."
    )


class Weapon(DealtCard):
    strength: Strength = Field(description="What the weapon adds to a play or a stage.")


class AllyCondition(DeckPart):
    """Figures that replace an Ally's own, on one quest or while another Ally is in play."""

    on_quest: Name | None = Field(None, description="The quest on which these figures count.")
    with_ally: Name | None = Field(None, description="They count while this Ally is in play.")
    strength: Strength | None = Field(None, description="Replaces the Ally's strength.")
    free_bids: Count | None = Field(None, description="Replaces the Ally's free bids.")


class Ally(DealtCard):
    strength: Strength = Field(0, description="What the Ally adds while in play.")
    free_bids: Count = Field(0, description="Full rules: bids in a Test that cost no card.")
    instead: AllyCondition | None = Field(None, description="Other figures, and when they count.")
    power: Annotated[Literal["look"], KEYWORD] | None = Field(
        None, description="Full rules: look at one face-down stage of each quest."
    )


class Amour(DealtCard):
    strength: Strength = Field(description="What it adds until the quest or tournament ends.")
    free_bids: Count = Field(0, description="Full rules: bids in a Test that cost no card.")


class TrialCondition(DeckPart):
    on_quest: Name = Field(description="The quest on which this minimum counts.")
    minimum: Count = Field(description="Replaces the Test's lowest opening bid.")


class Trial(DealtCard):  # under a name that pytest will not try to collect
    """A Test card."""

    minimum: Count = Field(0, description="The lowest opening bid.")
    instead: TrialCondition | None = Field(None, description="Another minimum, on one quest.")


def _tidy_foes(value: object) -> object:
    if not isinstance(value, str):
        return value
    return "all" if tidy_keyword(value) == "all" else [value]


class Quest(DealtCard):
    stages: Annotated[int, Field(ge=1, le=6), WHOLE] = Field(
        description="How many stages the sponsor lays."
    )
    shields: Count = Field(description="The shields for each player who finishes.")
    foes: Annotated[tuple[Name, ...] | Literal["all"], BeforeValidator(_tidy_foes)] = Field(
        (), description='The foes that use their named_strength here: a list of names, or "all".'
    )


class Tournament(DealtCard):
    shields: Count = Field(description="The prize under the standard rules.")
    bonus: Count = Field(description="Full rules: the prize is this plus the number of entrants.")


Who = Literal["everyone", "drawer", "others", "lowest-rank", "highest-rank", "last-place"]
Deed = Literal[
    "draw", "gain-shields", "lose-shields", "discard-allies", "discard-weapons", "quest-bonus"
]


class Effect(DeckPart):
    do: Annotated[Deed, KEYWORD] = Field(description="What happens.")
    who: Annotated[Who, KEYWORD] = Field("everyone", description="To whom it happens.")
    count: Annotated[int, Field(ge=1, le=10), WHOLE] = Field(
        1, description="How many cards or shields."
    )
    else_foes: Annotated[int, Field(ge=0, le=5), WHOLE] = Field(
        0, description="For discard-weapons: the foes owed by someone who holds no weapon."
    )


class Event(DealtCard):
    effect: Effect = Field(description='What it does, such as {"do": "draw", "count": 2}.')


AdventureCard = Foe | Weapon | Ally | Amour | Trial
StoryCard = Quest | Tournament | Event


class Deck(BaseDeck):
    game: Annotated[Literal["roundtable"], GAME] = Field(description="The game that it is for.")
    opening_hand: HandSize = Field(12, description="The cards dealt to each player.")
    hand_limit: HandSize = Field(12, description="Full rules: the most cards a player may keep.")
    ranks: tuple[Rank, ...] = Field(
        min_length=1, max_length=6, description="Lowest first. Rising from the last one wins."
    )
    foes: tuple[Foe, ...] = Field((), max_length=20, description="What sponsors lay as stages.")
    weapons: tuple[Weapon, ...] = Field((), max_length=15, description="Each serves once.")
    allies: tuple[Ally, ...] = Field((), max_length=20, description="They stay in play.")
    amours: tuple[Amour, ...] = Field((), max_length=5, description="Each lasts one contest.")
    tests: tuple[Trial, ...] = Field((), max_length=5, description="Full rules: stages to bid on.")
    quests: tuple[Quest, ...] = Field((), max_length=40, description="Story cards to sponsor.")
    tournaments: tuple[Tournament, ...] = Field(
        (), max_length=20, description="Story cards that the strongest player wins."
    )
    events: tuple[Event, ...] = Field((), max_length=40, description="Story cards that just act.")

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

    @property
    def goal(self) -> int:
        """The shields that a win takes."""
        return sum(rank.shields for rank in self.ranks)

    def under(self, rules: RuleSet) -> "Deck":
        """The deck with the figures that count under these rules. Views carry this one."""
        return self._with_cheap_ranks if rules.cheap_ranks else self

    @cached_property
    def _with_cheap_ranks(self) -> "Deck":
        ranks = tuple(rank.model_copy(update={"shields": rank.cheap_cost}) for rank in self.ranks)
        # Not model_copy, which would bring along the cached JSON and hash.
        fields = {name: getattr(self, name) for name in Deck.model_fields}
        fields["ranks"] = ranks
        return Deck.model_construct(**fields)

    def adventure_cards(self, rules: RuleSet) -> list[Card]:
        """Every copy in the Adventure deck."""
        return [
            name
            for name, card in self.adventure.items()
            if rules.tests or not (card.full_only or name in self.test)
            for _ in range(card.copies)
        ]

    def story_cards(self, rules: RuleSet) -> list[Card]:
        return [
            name
            for name, card in self.story.items()
            if rules.tests or not card.full_only
            for _ in range(card.copies)
        ]
