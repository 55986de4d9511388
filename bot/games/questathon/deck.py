"""The Quest-a-Thon deck format."""

from typing import Annotated, Literal

from pydantic import Field

from bot.games.decks import BaseCard, BaseDeck

Slot = Annotated[str, Field(pattern=r"^(any|[2-6][+-]?)$")]
Star = Annotated[tuple[Slot, ...], Field(min_length=1, max_length=4)]


class Quest(BaseCard):
    stars: tuple[Star, Star, Star]


class Deck(BaseDeck):
    game: Literal["questathon"]
    quests: tuple[Quest, ...] = Field(min_length=1, max_length=60)
