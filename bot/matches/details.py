"""What is saved of a match besides its game: who sits at it, since when, at what pace."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from bot.matches.origin import Casual, Origin
from bot.storage.games import Member

Status = Literal["lobby", "playing", "paused", "finished", "closed"]
Pace = Literal["live", "relaxed"]
Motion = Literal["pause", "end"]
Reason = Literal["idle", "agreed", "moderator", "deserted", "unreachable", "day-over", "cancelled"]
Unrated = Literal["one-member", "deck", "deserted", "daily-limit"]
NoteKind = Literal[
    "timeout",
    "timeout-draft",
    "away",
    "left",
    "back",
    "resumed",
    "played-on",
    "pause-lapsed",
    "end-lapsed",
]


class Clock(BaseModel):
    decision: int
    notice_at: float | None
    remind_at: float | None
    deadline: float
    nudge: Literal["notice", "reminder"] | None = None  # what the member should be seeing
    expired: bool = False


class Note(NamedTuple):
    """Something that happened at a table, which its moves do not show."""

    kind: NoteKind
    seat: int
    moves: int  # how many came before it
    events: int  # and how many of the game's own events


class Seat(BaseModel):
    # Who the member is stays out of the saved game, so that they can be forgotten.
    member: Member | None = Field(None, exclude=True)
    computer: str | None = None
    presence: Literal["here", "away", "left"] = "here"
    absent_from: int | None = None  # the turn on which they left or fell silent
    misses: int = 0  # timeouts in a row
    decisions: int = 0
    covered: int = 0  # decisions that the stand-in made
    looked: tuple[int, int] = (0, 0)  # the moves and events that its member's last move followed
    clock: Clock | None = None
    rating: tuple[int, int] | None = None  # before and after this game
    solo_rating: tuple[int, int] | None = None  # likewise, against computers
    series_wins: int = 0  # in the games of its series that came before this one

    @property
    def human(self) -> bool:
        return self.computer is None

    @property
    def present(self) -> bool:
        return self.human and self.presence == "here"

    def take_back(self) -> None:
        self.presence, self.absent_from, self.misses = "here", None, 0


class Claim(BaseModel):
    """A lobby's seats are kept for the players of an earlier game."""

    game: int
    until: float


class Series(BaseModel):
    """Games that follow one another by Play again."""

    first: int  # the game that it began with, which names it
    games: list[int] = []  # those before this one that were played to the end


class MatchDetails(BaseModel):
    """What is saved beside the rules' state, in the column `sitting`. `format` covers both."""

    format: Literal[1] = 1
    origin: Origin = Casual()
    pace: Pace = "live"
    default_deck: bool
    drawn_from: str | None = None  # the hash of the pool that its deck is a draw from
    seats: list[Seat]
    moves: int = 0
    deadline: float | None = None  # for the game as a whole, if nothing happens
    votes: dict[Motion, list[int]] = {}
    notes: list[Note] = []
    reason: Reason | None = None  # why it is paused, or ended early
    claim: Claim | None = None
    series: Series | None = None
    language: str | None = None  # of the member who opened it
    ranked: bool = True
    unrated: Unrated | None = None
    shared: bool = False  # whether a daily's result has been posted
