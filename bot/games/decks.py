"""What the decks of every game have in common.

The models check each value by itself. Whether a deck as a whole can be played is for
`bot.decks.reader` to say, so that a stricter reader never locks out a stored game.
"""

import hashlib
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from bot.games import normalize

WHOLE = BeforeValidator(normalize.tidy_number)
KEYWORD = BeforeValidator(normalize.tidy_keyword)
GAME = BeforeValidator(normalize.tidy_game)

Name = Annotated[str, Field(min_length=1, max_length=40), BeforeValidator(normalize.tidy_name)]
Text = Annotated[str, Field(max_length=200), BeforeValidator(normalize.tidy_text)]
Icon = Annotated[str | None, BeforeValidator(normalize.tidy_icon)]
Flag = Annotated[bool, BeforeValidator(normalize.tidy_flag)]


class DeckPart(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _null_means_absent(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        return {
            key: value
            for key, value in given.items()
            if value is not None or key not in cls.model_fields
        }


class BaseCard(DeckPart):
    name: Name = Field(description="The card's name, which no other card in the deck has.")
    text: Text = Field("", description="A line of story. It changes no rule.")
    icon: Icon = Field(None, description='A Material Design Icons name, such as "chess-knight".')


class BaseDeck(DeckPart):
    format: Annotated[Literal[1], WHOLE] = Field(description="The version of the deck format: 1.")
    game: str
    name: Name = Field(description="The name by which players choose the deck.")

    @model_validator(mode="before")
    @classmethod
    def _schema_is_for_editors(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        return {key: value for key, value in given.items() if key != "$schema"}

    @cached_property
    def canonical(self) -> str:
        """The deck as JSON, the same however its file was laid out."""
        return self.model_dump_json(exclude_defaults=True)

    @cached_property
    def content_hash(self) -> str:
        return hashlib.sha256(self.canonical.encode()).hexdigest()
