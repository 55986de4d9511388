"""What everyone at the table saw happen. Stages count from 0."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from bot.games.roundtable.deck import Card, Cards


@dataclass(slots=True)
class Showing:
    """One player's part in a reveal."""

    seat: int
    cards: Cards
    total: int
    passed: bool


@dataclass(slots=True)
class TurnBegan:
    turn: int
    drawer: int
    card: Card
    type: Literal["turn"] = "turn"


@dataclass(slots=True)
class Declined:
    """A pass at a "sponsor", "join", "enter" or "bid" decision."""

    seat: int
    kind: str
    type: Literal["declined"] = "declined"


@dataclass(slots=True)
class Unsponsored:
    type: Literal["unsponsored"] = "unsponsored"


@dataclass(slots=True)
class Sponsored:
    seat: int
    sizes: tuple[int, ...]
    type: Literal["sponsored"] = "sponsored"


@dataclass(slots=True)
class Joined:
    """A yes at a "join" or "enter" decision."""

    seat: int
    kind: str
    type: Literal["joined"] = "joined"


@dataclass(slots=True)
class TestRevealed:
    stage: int
    test: Card
    minimum: int
    type: Literal["test"] = "test"


@dataclass(slots=True)
class BidMade:
    seat: int
    amount: int
    type: Literal["bid"] = "bid"


@dataclass(slots=True)
class TestPassed:
    seat: int
    paid: int
    type: Literal["test-passed"] = "test-passed"


@dataclass(slots=True)
class Revealed:
    """The plays of a stage, or of a tournament round, which has no stage and no pile."""

    showings: tuple[Showing, ...]
    stage: int | None = None
    pile: Cards = ()
    foe_total: int = 0
    type: Literal["revealed"] = "revealed"


@dataclass(slots=True)
class QuestEnded:
    finishers: tuple[int, ...]
    type: Literal["quest-ended"] = "quest-ended"


@dataclass(slots=True)
class TournamentOff:
    type: Literal["tournament-off"] = "tournament-off"


@dataclass(slots=True)
class Tied:
    seats: tuple[int, ...]
    type: Literal["tied"] = "tied"


@dataclass(slots=True)
class FinalBegan:
    seats: tuple[int, ...]
    type: Literal["final"] = "final"


@dataclass(slots=True)
class Deployed:
    """Allies or an Amour went into play in the open."""

    seat: int
    cards: Cards
    type: Literal["deployed"] = "deployed"


@dataclass(slots=True)
class Struck:
    seat: int
    card: Card
    victim: int
    ally: Card
    type: Literal["struck"] = "struck"


@dataclass(slots=True)
class Looked:
    seat: int
    stage: int
    type: Literal["looked"] = "looked"


@dataclass(slots=True)
class Drew:
    """A sponsor's or an Event's draw. The one before a stage or tournament goes unsaid."""

    seat: int
    count: int
    type: Literal["drew"] = "drew"


@dataclass(slots=True)
class Trimmed:
    seat: int
    count: int
    type: Literal["trimmed"] = "trimmed"


@dataclass(slots=True)
class GaveUp:
    """Cards discarded face up to an Event, from the hand or from play."""

    seat: int
    cards: Cards
    type: Literal["gave-up"] = "gave-up"


@dataclass(slots=True)
class ShieldsChanged:
    seat: int
    change: int
    type: Literal["shields"] = "shields"


@dataclass(slots=True)
class Promoted:
    """A rank one past the deck's last is a seat at the Round Table."""

    seat: int
    rank: int
    type: Literal["promoted"] = "promoted"


@dataclass(slots=True)
class Reshuffled:
    deck: Literal["adventure", "story"]
    type: Literal["reshuffled"] = "reshuffled"


@dataclass(slots=True)
class Won:
    seats: tuple[int, ...]
    type: Literal["won"] = "won"


Happening = Annotated[
    TurnBegan
    | Declined
    | Unsponsored
    | Sponsored
    | Joined
    | TestRevealed
    | BidMade
    | TestPassed
    | Revealed
    | QuestEnded
    | TournamentOff
    | Tied
    | FinalBegan
    | Deployed
    | Struck
    | Looked
    | Drew
    | Trimmed
    | GaveUp
    | ShieldsChanged
    | Promoted
    | Reshuffled
    | Won,
    Field(discriminator="type"),
]
