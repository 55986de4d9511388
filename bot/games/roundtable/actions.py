"""What a player can do."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from bot.games.roundtable.deck import Card, Cards


@dataclass(frozen=True, slots=True)
class Strike:
    """Discard `card`, a Mordred, to discard an Ally that `victim` has in play."""

    card: Card
    victim: int
    ally: Card


@dataclass(frozen=True, slots=True, kw_only=True)
class OpenMove:
    """A move made in the open. Under the full rules, Allies and strikes may go with it."""

    allies: Cards = ()
    strikes: tuple[Strike, ...] = ()


@dataclass(frozen=True, slots=True)
class Pass(OpenMove):
    """Decline to sponsor, join or enter, or leave the bidding."""

    type: Literal["pass"] = "pass"


@dataclass(frozen=True, slots=True)
class Sponsor(OpenMove):
    stages: tuple[Cards, ...]
    type: Literal["sponsor"] = "sponsor"


@dataclass(frozen=True, slots=True)
class Join(OpenMove):
    """Join a quest or enter a tournament."""

    type: Literal["join"] = "join"


@dataclass(frozen=True, slots=True)
class Bid(OpenMove):
    amount: int
    amour: Card | None = None
    type: Literal["bid"] = "bid"


@dataclass(frozen=True, slots=True)
class Discard(OpenMove):
    """Trim a hand, pay for a bid or answer an Event."""

    cards: Cards
    type: Literal["discard"] = "discard"


@dataclass(frozen=True, slots=True)
class Play:
    """A secret play of weapons, Allies and an Amour."""

    cards: Cards = ()
    strikes: tuple[Strike, ...] = ()
    type: Literal["play"] = "play"


@dataclass(frozen=True, slots=True)
class Look:
    """Merlin's look at a stage, counted from 0. The player's decision stays open."""

    stage: int
    type: Literal["look"] = "look"


Move = Pass | Sponsor | Join | Bid | Discard | Play  # what settles a decision
Action = Annotated[Move | Look, Field(discriminator="type")]
