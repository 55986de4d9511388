"""A hosted game: the rules' own state, and who sits at it, since when, at what pace."""

from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple

from pydantic import BaseModel, Field

from bot.games.chance import SeededChance
from bot.games.contract import ActionT, DeckT, Game, Refusal, Rulebook, ViewT
from bot.matches import ahead
from bot.matches.origin import Casual, Origin
from bot.storage.games import Member as Member

Status = Literal["lobby", "playing", "paused", "finished", "closed"]
Pace = Literal["live", "relaxed"]
Motion = Literal["pause", "end"]
Reason = Literal["idle", "agreed", "moderator", "deserted", "unreachable", "day-over", "cancelled"]
Unrated = Literal["one-member", "deck", "deserted", "daily-limit"]
NoteKind = Literal["timeout", "timeout-draft", "away", "left", "back", "resumed", "played-on"]

MOST_NOTES = 200  # the oldest give way


class Place(NamedTuple):
    guild_id: int
    channel_id: int


class Stale(Refusal):
    """The decision that a control was made for is no longer open."""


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
    language: str | None = None  # of the member who opened it
    ranked: bool = True
    unrated: Unrated | None = None
    shared: bool = False  # whether a daily's result has been posted


@dataclass
class Match(Generic[DeckT, ActionT, ViewT]):
    id: int
    guild_id: int
    channel_id: int
    book: Rulebook[DeckT, Any, ActionT, ViewT]
    rules: str
    deck: DeckT
    deck_hash: str
    seed: str = field(repr=False)
    details: MatchDetails
    now: float  # when this copy was loaded
    updated_at: float
    slot: str | None  # what it occupies: a channel, a member's run there, or their daily
    status: Status = "lobby"
    version: int = 0
    started: Game[ActionT, ViewT] | None = field(default=None, repr=False)
    drafts: dict[int, str] = field(default_factory=dict, repr=False)  # by decision
    text_only: set[int] = field(default_factory=set, repr=False)  # members who want no pictures
    unsaved: list[tuple[int, ActionT]] = field(default_factory=list, repr=False)
    ended_by: Member | None = None  # the moderator, unless they have since been forgotten

    def __str__(self) -> str:
        return f"server={self.guild_id} channel={self.channel_id} game={self.id}"

    @property
    def game(self) -> Game[ActionT, ViewT]:
        if self.started is None:
            if self.over:
                raise Refusal("This lobby has closed.")
            raise Refusal("The game has not begun yet.")
        return self.started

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
    def turn(self) -> int:
        """0 in the lobby."""
        return self.started.turn if self.started else 0

    @property
    def lone(self) -> bool:
        """Whether one member plays it, with computers in any other seats."""
        return sum(seat.human for seat in self.seats) == 1

    @property
    def notices(self) -> dict[str, int]:
        """The subject of each "your move" notice that should be up, with its seat."""
        return {
            f"{self.id}/{number}/{clock.decision}/{clock.nudge}": number
            for number, seat in enumerate(self.seats)
            if (clock := seat.clock) and clock.nudge and not clock.expired
        }

    def find_seat(self, member_id: int) -> int | None:
        return next((seat for seat, member in self.members.items() if member.id == member_id), None)

    def reads_text(self, seat: int) -> bool:
        member = self.seats[seat].member
        return member is not None and member.id in self.text_only

    def seat_of(self, member: Member) -> int:
        """The member's seat, which from now on bears their present name."""
        seat = self.find_seat(member.id)
        if seat is None and self.book.solo:
            game = self.book.name
            raise Refusal(
                "This run is someone else's. Start your own with /{game} start.", game=game
            )
        if seat is None:
            raise Refusal("You have no seat in this game.")
        self.seats[seat].member = member
        return seat

    def require_open(self) -> None:
        if self.over:
            raise Stale("This run is over.") if self.book.solo else Stale("This game is over.")

    def require_decision(self, seat: int, decision: int | None) -> None:
        """Refuse unless play is on and that decision, where one is named, is still open."""
        self.require_open()
        open_now = self.game.decisions().get(seat)
        if self.status == "paused":
            raise Stale("The game is paused. Press Resume to carry on.")
        if decision in (None, ahead.draft_number(seat)):
            return
        if open_now is None or open_now.number != decision:
            raise Stale("That choice had already been settled. This is how things stand now.")

    def play(self, member: Member, action: ActionT, decision: int | None = None) -> None:
        """A member's own move. Making one also takes their seat back from the stand-in."""
        number = self.seat_of(member)
        self.require_decision(number, decision)
        seat = self.seats[number]
        if not seat.present:
            self.note("back", number)
        seat.take_back()
        seat.looked = (self.details.moves + 1, self.book.events(self.game.state))
        self.move(number, action)

    def note(self, kind: NoteKind, seat: int) -> None:
        if self.started and not self.book.solo:
            note = Note(kind, seat, self.details.moves, self.book.events(self.started.state))
            self.details.notes = [*self.details.notes, note][-MOST_NOTES:]

    def move(self, number: int, action: ActionT, *, covered: bool = False) -> None:
        game, seat = self.game, self.seats[number]
        decision, turn = game.decisions().get(number), game.turn
        game.apply(number, action)
        self.unsaved.append((number, action))
        self.details.moves += 1
        self.details.deadline = None
        if game.decisions().get(number) != decision:
            seat.decisions += 1
            seat.covered += covered
        if game.turn != turn:
            # An old vote must not let its opponent end the game alone, much later.
            self.details.votes = {}
        if game.result() is not None:
            self.status = "finished"
        self._answer_ahead()

    def _answer_ahead(self) -> None:
        """With the move that brings the question, so that no crash can come between them."""
        for number in self.game.decisions() if self.drafts else ():
            for key, yes in ahead.answers(self.drafts, number).items():
                action = self.book.answer_ahead(self.game.view(number), key, yes)
                if action is not None and self.seats[number].present:
                    self.move(number, action)
                    return

    def begin(self) -> None:
        self.started = self.book.start(
            self.deck, self.rules, len(self.seats), SeededChance(self.seed)
        )
        self.status = "playing" if self.started.result() is None else "finished"
        self.details.deadline, self.details.votes = None, {}

    def automatic_turn(self) -> tuple[int, str] | None:
        """A seat that a computer must move for now, and which computer."""
        if self.status != "playing":
            return None
        for number in self.game.decisions():
            seat = self.seats[number]
            player = seat.computer or self.book.stand_in
            if player and (not seat.present or (seat.clock and seat.clock.expired)):
                return number, player
        return None

    def close(self, reason: Reason) -> None:
        """End it early. A solo game counts as it stands, and a table counts for nothing."""
        if self.over:
            return
        self.details.reason = reason
        if self.book.resignation is not None:
            self.move(0, self.book.resignation)
        else:
            self.status = "closed"


AnyMatch = Match[Any, Any, Any]  # for what serves every game alike
