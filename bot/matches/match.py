"""A hosted game, secrets included, and the changes that can be made to it."""

from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from bot.games.chance import SeededChance, seed_hash
from bot.games.contract import ActionT, DeckT, Game, Placing, Refusal, Rulebook, ViewT
from bot.matches import ahead
from bot.matches.details import Note, NoteKind, Reason
from bot.matches.match_view import MatchFacts, MatchView
from bot.storage.games import Member as Member
from bot.storage.homes import Home as Home

MOST_NOTES = 200  # the oldest give way


class Place(NamedTuple):
    guild_id: int  # its home's key
    channel_id: int

    @property
    def home(self) -> Home:
        return Home(self.guild_id)


class Stale(Refusal):
    """The decision that a control was made for is no longer open."""


@dataclass(kw_only=True)
class Match(MatchFacts, Generic[DeckT, ActionT, ViewT]):
    book: Rulebook[DeckT, Any, ActionT, ViewT]
    deck: DeckT
    deck_hash: str
    seed: str = field(repr=False)
    updated_at: float
    started: Game[ActionT, ViewT] | None = field(default=None, repr=False)
    drafts: dict[int, str] = field(default_factory=dict, repr=False)  # by decision
    text_only: set[int] = field(default_factory=set, repr=False)  # members who want no pictures
    unsaved: list[tuple[int, ActionT]] = field(default_factory=list, repr=False)

    @property
    def game(self) -> Game[ActionT, ViewT]:
        return self.require_begun()

    def require_begun(self) -> Game[ActionT, ViewT]:
        if self.started is None:
            if self.over:
                raise Refusal("This lobby has closed.")
            raise Refusal("The game has not begun yet.")
        return self.started

    @property
    def turn(self) -> int:
        return self.started.turn if self.started else 0

    @property
    def placings(self) -> tuple[Placing, ...]:
        return self.game.result() or self.book.standing(self.game)

    def seen_by(self, seat: int | None) -> MatchView[DeckT, ViewT]:
        """None is an onlooker. A solo game hides nothing from one, so they see its seat's view."""
        game, seat = self.started, 0 if self.book.solo else seat
        awaited = game.decisions() if game else {}
        member, own = None, set()
        if seat is not None:
            member, own = self.seats[seat].member, {ahead.draft_number(seat)}
            own |= {awaited[seat].number} if seat in awaited else set()
        return MatchView(
            **{name: getattr(self, name) for name in MatchFacts.__dataclass_fields__},
            seat=seat,
            awaited=awaited,
            drafts={number: self.drafts[number] for number in own & self.drafts.keys()},
            reads_text=member is not None and member.id in self.text_only,
            seed_hash=seed_hash(self.seed),
            seed=None if self.sealed else self.seed,
            _view=game.view(seat) if game else None,
            _turn=self.turn,
            _placings=self.placings if game and self.over else (),
        )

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
            for asker in self.details.votes.pop("end", [])[:1]:
                self.note("end-lapsed", asker)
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
