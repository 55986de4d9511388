"""What the player can do."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from bot.games.questathon.dice import Dice


@dataclass(frozen=True, slots=True)
class Roll:
    dice: int
    type: Literal["roll"] = "roll"


@dataclass(frozen=True, slots=True)
class Assign:
    dice: Dice
    type: Literal["assign"] = "assign"


@dataclass(frozen=True, slots=True)
class SecondWind:
    take: bool
    type: Literal["second-wind"] = "second-wind"


@dataclass(frozen=True, slots=True)
class Quit:
    type: Literal["quit"] = "quit"


Action = Annotated[Roll | Assign | SecondWind | Quit, Field(discriminator="type")]
