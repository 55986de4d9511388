"""Before a game begins: taking and giving up seats, and what the host sets."""

from dataclasses import dataclass

from bot.decks.library import Offer
from bot.games.contract import Refusal
from bot.games.decks import BaseDeck
from bot.i18n import Phrase, mark, phrase, plural_phrase
from bot.matches.commands import Command
from bot.matches.details import Pace, Seat
from bot.matches.match import AnyMatch, Member
from bot.matches.match_view import MatchFacts

# Minutes of quiet in a lobby, after which any seated member can take over as host.
HOST_SILENCE: dict[Pace, int] = {"live": 2, "relaxed": 60}


def host_seat(match: MatchFacts) -> int | None:
    """The host is the member in the first seat."""
    return next(iter(match.members), None)


class Join(Command[AnyMatch]):
    def apply(self, match: AnyMatch) -> None:
        _require_lobby(match)
        if match.find_seat(self.member.id) is not None:
            raise Refusal("You already have a seat.")
        _seat(match, Seat(member=self.member))


class Leave(Command[AnyMatch]):
    def apply(self, match: AnyMatch) -> None:
        _require_lobby(match)
        del match.seats[match.seat_of(self.member)]
        match.details.votes = {}  # they are by seat, and the seats have moved up
        if not match.members:
            match.close("deserted")


@dataclass(frozen=True)
class AddComputer(Command[AnyMatch]):
    level: str

    def apply(self, match: AnyMatch) -> None:
        _require_host(match, self.member, mark("Only the host can add a computer."))
        _seat(match, Seat(computer=self.level))


@dataclass(frozen=True)
class RemoveComputer(Command[AnyMatch]):
    among: int  # how many computers the pressed lobby showed

    def apply(self, match: AnyMatch) -> None:
        _require_host(match, self.member, mark("Only the host can remove a computer."))
        computers = [number for number, seat in enumerate(match.seats) if not seat.human]
        if not computers:
            raise Refusal("There is no computer at this table.")
        if self.among != len(computers):
            raise Refusal("The seats have changed since that press, so no computer was removed.")
        del match.seats[computers[-1]]
        match.details.votes = {}


@dataclass(frozen=True)
class Configure(Command[AnyMatch]):
    """What is left out stays as it is."""

    rules: str | None = None
    pace: Pace | None = None
    deck: tuple[Offer, BaseDeck] | None = None

    def apply(self, match: AnyMatch) -> None:
        require_settings(match, self.member)
        match.rules = self.rules or match.rules
        match.details.pace = self.pace or match.details.pace
        if self.deck:
            offer, match.deck = self.deck
            match.deck_hash, match.details.default_deck = offer.deck_hash, offer.source == "default"
        match.details.deadline = None


def require_settings(match: AnyMatch, member: Member) -> None:
    _require_host(match, member, mark("Only the host can change the rules, pace or deck."))


class Start(Command[AnyMatch]):
    def apply(self, match: AnyMatch) -> None:
        _require_host(match, self.member, mark("Only the host can start the game."))
        if len(match.seats) not in match.book.seats:
            raise Refusal(
                "The game needs at least {least} players. "
                "Wait for a friend to press Join, or add a computer.",
                least=match.book.seats[0],
            )
        match.begin()


def take_over_after(rule: Phrase, pace: Pace) -> Refusal:
    return Refusal(
        plural_phrase(
            "{rule} You can take over after {n} quiet minute.",
            "{rule} You can take over after {n} quiet minutes.",
            HOST_SILENCE[pace],
            rule=rule,
        )
    )


def _seat(match: AnyMatch, seat: Seat) -> None:
    if len(match.seats) >= match.book.seats[-1]:
        raise Refusal("The table is full: it seats {most}.", most=match.book.seats[-1])
    match.seats.append(seat)
    match.details.deadline = None


def _require_lobby(match: AnyMatch) -> None:
    match.require_open()
    if match.status != "lobby":
        raise Refusal("This game has already begun.")


def _require_host(match: AnyMatch, member: Member, rule: str) -> None:
    _require_lobby(match)
    seat, minutes = match.find_seat(member.id), HOST_SILENCE[match.details.pace]
    if seat is None:
        raise Refusal("{rule} Press Join to take a seat.", rule=phrase(rule))
    if seat == host_seat(match):
        return
    if match.now < match.updated_at + 60 * minutes:
        raise take_over_after(phrase(rule), match.details.pace)
    match.seats.insert(0, match.seats.pop(seat))  # the new host
    match.details.votes = {}
