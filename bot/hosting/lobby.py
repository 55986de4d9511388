"""Taking and giving up seats before a game begins."""

from bot.games.chance import SeededChance
from bot.games.contract import Refusal
from bot.hosting.match import Match, Pace, Seat
from bot.storage.games import Member

# Minutes of quiet in a lobby, after which any seated member can take over as host.
HOST_SILENCE: dict[Pace, int] = {"live": 2, "relaxed": 60}


def host_seat(match: Match) -> int | None:
    """The host is the member in the first seat."""
    return next(iter(match.members), None)


def join(match: Match, member: Member) -> None:
    _require_lobby(match)
    if match.find_seat(member.id) is not None:
        raise Refusal("You already have a seat.")
    _seat(match, Seat(member=member))


def leave(match: Match, member: Member) -> None:
    _require_lobby(match)
    del match.seats[match.seat_of(member)]
    match.sitting.votes = {}  # they are by seat, and the seats have moved up
    if not match.members:
        match.close("deserted")


def add_computer(match: Match, member: Member, level: str) -> None:
    _require_host(match, member, "add a computer")
    _seat(match, Seat(computer=level))


def remove_computer(match: Match, member: Member) -> None:
    _require_host(match, member, "remove a computer")
    computers = [number for number, seat in enumerate(match.seats) if not seat.human]
    if not computers:
        raise Refusal("There is no computer at this table.")
    del match.seats[computers[-1]]
    match.sitting.votes = {}


def start(match: Match, member: Member) -> None:
    _require_host(match, member, "start the game")
    if len(match.seats) not in match.book.seats:
        raise Refusal(
            f"The game needs at least {match.book.seats[0]} players. "
            "Wait for a friend to press Join, or add a computer."
        )
    match.started = match.book.start(
        match.deck, match.rules, len(match.seats), SeededChance(match.seed)
    )
    match.status = "playing" if match.started.result() is None else "finished"
    match.sitting.deadline = None
    match.sitting.votes = {}


def _seat(match: Match, seat: Seat) -> None:
    if len(match.seats) >= match.book.seats[-1]:
        raise Refusal(f"The table is full: it seats {match.book.seats[-1]}.")
    match.seats.append(seat)
    match.sitting.deadline = None


def _require_lobby(match: Match) -> None:
    match.require_open()
    if match.status != "lobby":
        raise Refusal("This game has already begun.")


def _require_host(match: Match, member: Member, deed: str) -> None:
    _require_lobby(match)
    seat, minutes = match.find_seat(member.id), HOST_SILENCE[match.sitting.pace]
    if seat is None:
        raise Refusal(f"Only the host can {deed}. Press Join to take a seat.")
    if seat == host_seat(match):
        return
    if match.now < match.updated_at + 60 * minutes:
        raise Refusal(f"Only the host can {deed}, until {minutes} quiet minutes have passed.")
    match.seats.insert(0, match.seats.pop(seat))  # the new host
    match.sitting.votes = {}
