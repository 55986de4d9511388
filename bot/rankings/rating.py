"""Ratings at a table, which move only between members."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from bot.games.contract import Placing
from bot.hosting.match import AnyMatch, Seat
from bot.storage.standings import Standing

NEWCOMER = 1000
_MODEL = PlackettLuce()


def forfeited(seat: Seat) -> bool:
    """Whether a member never came back, or left over a third of their decisions to the stand-in."""
    return seat.human and (not seat.present or seat.covered * 3 > seat.decisions)


def deserted_early(match: AnyMatch) -> bool:
    first_round = range(1, len(match.seats) + 1)
    # Events can use up that round before anybody has had a move.
    return any(
        (not seat.present and seat.absent_from in first_round)
        or (forfeited(seat) and seat.covered == seat.decisions)
        for seat in match.seats
    )


def places(match: AnyMatch, placings: Sequence[Placing]) -> dict[int, int]:
    """Each member's place, with those who forfeited behind everyone."""
    last = len(match.seats) + 1
    return {
        number: last if forfeited(match.seats[number]) else placings[number].place
        for number in match.members
    }


def shown(standing: Standing) -> int:
    return NEWCOMER if standing.mu is None else standing.score


def rate(standings: Sequence[Standing], finishing_places: Sequence[int]) -> None:
    teams = [[_MODEL.rating(standing.mu, standing.sigma)] for standing in standings]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in finishing_places])
    for standing, [player] in zip(standings, rated, strict=True):
        set_skill(standing, player.mu, player.sigma)


def skill(standing: Standing) -> tuple[float, float]:
    """The model's mean and deviation."""
    player = _MODEL.rating(standing.mu, standing.sigma)
    return player.mu, player.sigma


def set_skill(standing: Standing, mu: float, sigma: float) -> None:
    standing.mu, standing.sigma = mu, sigma
    standing.score = max(1, round(NEWCOMER + 20 * _MODEL.rating(mu, sigma).ordinal()))
