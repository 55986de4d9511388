"""What the decks of every game have in common."""

import hashlib
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

Name = Annotated[str, Field(min_length=1, max_length=40)]


class DeckPart(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class BaseCard(DeckPart):
    name: Name
    text: str = Field("", max_length=200)
    icon: str | None = None


class BaseDeck(DeckPart):
    format: Literal[1]
    game: str
    name: Name

    @cached_property
    def canonical(self) -> str:
        """The deck as JSON, the same however its file was laid out."""
        return self.model_dump_json(exclude_defaults=True)

    @cached_property
    def content_hash(self) -> str:
        return hashlib.sha256(self.canonical.encode()).hexdigest()
