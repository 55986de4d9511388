"""The places that count at a table. Boards, results, ratings and competitions all use these."""

from bot.matches.details import Seat
from bot.matches.match_view import MatchFacts


def forfeited(seat: Seat) -> bool:
    """Whether a member never came back, or left over a third of their decisions to the stand-in."""
    return seat.human and (not seat.present or seat.covered * 3 > seat.decisions)


def by_seat(match: MatchFacts) -> list[int]:
    """By seat. Whoever forfeited is last, whatever the stand-in achieved, and the rest move up.

    An unfinished game is placed as it stands.
    """
    placings = match.placings
    earned = {
        number: placings[number].place if placings else 1
        for number, seat in enumerate(match.seats)
        if not (forfeited(seat) or (seat.human and match.abandoned))
    }
    return [
        1 + sum(other < earned[number] for other in earned.values())
        if number in earned
        else len(match.seats)
        for number in range(len(match.seats))
    ]


def winners(match: MatchFacts) -> tuple[int, ...]:
    return tuple(number for number, place in enumerate(by_seat(match)) if place == 1)
