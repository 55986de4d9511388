"""The Quest-a-Thon deck format."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from bot.games.decks import GAME, BaseCard, BaseDeck
from bot.games.normalize import folded, quoted
from bot.i18n import phrase

SLOT = r"^(any|[2-6][+-]?)$"


def _tidy_slot(value: object) -> str:
    typed = str(value).removesuffix(".0") if isinstance(value, int | float) else value
    slot = folded(typed).replace(" ", "") if isinstance(typed, str) and len(typed) < 40 else ""
    if not re.match(SLOT, slot):
        raise ValueError(
            phrase('{value} is not a slot; use 2 to 6, with + or -, or "any"', value=quoted(value))
        )
    return slot


Slot = Annotated[
    str,
    Field(pattern=SLOT, description='One die: exactly "4", at least "4+", at most "4-", or "any".'),
    BeforeValidator(_tidy_slot),
]
Star = Annotated[
    tuple[Slot, ...],
    Field(min_length=1, max_length=4, description='One to four slots, such as ["3-", "any"].'),
]


class Quest(BaseCard):
    stars: tuple[Star, Star, Star] = Field(
        description='Three Stars, each a list of slots, such as [["3"], ["4+", "any"], ["5-"]].'
    )


class Deck(BaseDeck):
    game: Annotated[Literal["questathon"], GAME] = Field(description="The game that it is for.")
    quests: tuple[Quest, ...] = Field(
        min_length=1, max_length=60, description="The Quests, which are shuffled for each run."
    )
