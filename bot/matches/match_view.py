"""A match without its secrets. Screens are made from this, so they cannot leak one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf
from typing import Any, Generic, NamedTuple

from bot.games.contract import Decision, DeckT, Placing, Rulebook, ViewT
from bot.matches.details import MatchDetails, Seat, Status
from bot.matches.origin import Origin
from bot.storage.games import Member
from bot.storage.homes import Home


@dataclass(kw_only=True)
class MatchFacts(ABC):
    """What anyone who can see a match may know of it."""

    id: int
    guild_id: int
    channel_id: int
    book: Rulebook[Any, Any, Any, Any]
    rules: str
    deck: Any
    details: MatchDetails
    now: float  # when this copy was loaded
    slot: str | None  # what it occupies: a channel, a member's run there, or their daily
    status: Status = "lobby"
    version: int = 0
    ended_by: Member | None = None  # the moderator, unless they have since been forgotten

    def __str__(self) -> str:
        return f"server={self.guild_id} channel={self.channel_id} game={self.id}"

    @property
    @abstractmethod
    def turn(self) -> int:
        """0 in the lobby."""

    @property
    @abstractmethod
    def placings(self) -> tuple[Placing, ...]:
        """By seat, for a match that is over: as its game ended, or as it stood."""

    @property
    def home(self) -> Home:
        return Home(self.guild_id)

    @property
    def origin(self) -> Origin:
        return self.details.origin

    @property
    def sealed(self) -> bool:
        """Whether its seed and moves could still spoil a game, its own or another's."""
        return not self.over or self.slot is not None

    @property
    def past_closing(self) -> bool:
        return self.origin.closes_at is not None and self.now >= self.origin.closes_at

    @property
    def seats(self) -> list[Seat]:
        return self.details.seats

    @property
    def members(self) -> dict[int, Member]:
        return {number: seat.member for number, seat in enumerate(self.seats) if seat.member}

    @property
    def over(self) -> bool:
        return self.status in ("finished", "closed")

    @property
    def cut_short(self) -> bool:
        """Whether it was ended through no doing of its players."""
        return self.over and self.details.reason in ("moderator", "unreachable", "cancelled")

    @property
    def lone(self) -> bool:
        """Whether one member plays it, with computers in any other seats."""
        return sum(seat.human for seat in self.seats) == 1

    @property
    def abandoned(self) -> bool:
        """Whether a member gave up a game against computers, or never came back to it."""
        begun = self.status == "closed" and self.turn > 0
        return begun and self.lone and not (self.cut_short or self.origin.refereed)

    @property
    def notices(self) -> dict[str, int]:
        """The subject of each notice that should be up, with its seat.

        One tells a member that it is their move, or that the stand-in has taken their seat.
        """
        awaited = {
            f"{self.id}/{number}/{clock.decision}/{clock.nudge}": number
            for number, seat in enumerate(self.seats)
            if (clock := seat.clock) and clock.nudge and not clock.expired
        }
        return awaited | {
            f"{self.id}/{number}/{seat.absent_from}/away": number
            for number, seat in enumerate(self.seats)
            if seat.presence == "away" and not self.over
        }

    def find_seat(self, member_id: int) -> int | None:
        return next((seat for seat, member in self.members.items() if member.id == member_id), None)


class DailyRecord(NamedTuple):
    """How a finished daily stands among its day's."""

    place: int
    players: int
    streak: int


@dataclass(kw_only=True)
class MatchView(MatchFacts, Generic[DeckT, ViewT]):
    """A match as one seat, or an onlooker, may know it."""

    deck: DeckT
    seat: int | None
    awaited: Mapping[int, Decision]
    drafts: Mapping[int, str] = field(repr=False)  # this seat's own, by decision
    reads_text: bool  # whether this seat's member wants no pictures
    seed_hash: str
    seed: str | None = field(repr=False)  # None while it is sealed
    _view: ViewT | None = field(repr=False)
    _turn: int
    _placings: tuple[Placing, ...]
    # What the delivery of this seat's screen knows. None of it is stored.
    daily_record: DailyRecord | None = None
    read: int = 0  # the events that its member has pressed Continue past
    fresh_until: float = inf  # when it will stop refreshing itself

    @property
    def view(self) -> ViewT:
        if self._view is None:
            raise ValueError("A lobby has no game to view")
        return self._view

    @property
    def turn(self) -> int:
        return self._turn

    @property
    def placings(self) -> tuple[Placing, ...]:
        return self._placings


AnyMatchView = MatchView[Any, Any]
