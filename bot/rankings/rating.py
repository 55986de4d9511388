"""Ratings, which move only between members, and which games move them."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from bot.matches.details import Unrated
from bot.matches.match import AnyMatch
from bot.rankings.places import forfeited
from bot.storage.standings import Standing

NEWCOMER = 1000
POINTS = 20  # of the shown rating, for one of the model's
RATED_A_DAY = 3  # games, or races, among the same members
_MODEL = PlackettLuce()


def why_unrated(
    party: set[int], rated_today: Sequence[set[int]], *, default_deck: bool, deserted: bool
) -> Unrated | None:
    """For a table or a race of several members, given the parties of today's rated ones."""
    if not default_deck:
        return "deck"
    if deserted:
        return "deserted"
    return "daily-limit" if rated_today.count(party) >= RATED_A_DAY else None


def deserted_early(match: AnyMatch) -> bool:
    first_round = range(1, len(match.seats) + 1)
    # Events can use up that round before anybody has had a move.
    return any(
        (not seat.present and seat.absent_from in first_round)
        or (forfeited(seat) and seat.covered == seat.decisions)
        for seat in match.seats
    )


def shown(standing: Standing) -> int:
    return NEWCOMER if standing.mu is None else standing.score


def rate(standings: Sequence[Standing], finishing_places: Sequence[int]) -> None:
    teams = [[_MODEL.rating(standing.mu, standing.sigma)] for standing in standings]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in finishing_places])
    for standing, [player] in zip(standings, rated, strict=True):
        set_skill(standing, player.mu, player.sigma)


def cap(standing: Standing, most: int) -> None:
    """Lower the skill itself, or the next game would give the difference back."""
    if (excess := shown(standing) - most) > 0:
        mu, sigma = skill(standing)
        set_skill(standing, mu - excess / POINTS, sigma)


def skill(standing: Standing) -> tuple[float, float]:
    """The model's mean and deviation."""
    player = _MODEL.rating(standing.mu, standing.sigma)
    return player.mu, player.sigma


def set_skill(standing: Standing, mu: float, sigma: float) -> None:
    standing.mu, standing.sigma = mu, sigma
    standing.score = max(1, round(NEWCOMER + POINTS * _MODEL.rating(mu, sigma).ordinal()))
