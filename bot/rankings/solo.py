"""The solo rating: an Elo rating from games against computers, whose strengths are fixed."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from bot.games.contract import AnyRulebook
from bot.matches.match_view import MatchFacts
from bot.rankings.rating import NEWCOMER
from bot.storage.standings import Standing

MOST_CHANGE = 64  # in one game
HEADROOM = 200  # above a level's strength, beyond which beating it gains nothing


def is_rated(match: MatchFacts) -> bool:
    origin, details = match.origin, match.details
    free = not (origin.refereed or origin.day)
    return match.lone and free and details.ranked and details.default_deck and bool(_levels(match))


def shown(standing: Standing | None) -> int:
    return standing.score if standing and standing.games else NEWCOMER


def level_of(match: MatchFacts) -> str:
    """Of its strongest computer."""
    return max(_levels(match).values(), key=list(match.book.levels).index)


def level_above(match: MatchFacts) -> str | None:
    levels = list(match.book.levels)
    return next(iter(levels[levels.index(level_of(match)) + 1 :]), None)


def level_for(book: AnyRulebook, rating: int) -> str:
    """The weakest that can still raise that rating."""
    return next(level for level in book.levels if rating < _ceiling(book, level))


def after(rating: int, match: MatchFacts, places: Sequence[int], seat: int) -> int:
    """Each computer counts as one game, won by finishing ahead of it."""
    book, gains = match.book, []
    for other, level in _levels(match).items():
        expected = 1 / (1 + 10 ** ((book.levels[level].strength - rating) / 400))
        scored = (places[seat] < places[other]) + (places[seat] == places[other]) / 2
        gain = MOST_CHANGE * ((0 if match.abandoned else scored) - expected)
        gains.append(min(gain, max(0, _ceiling(book, level) - rating)))
    return max(1, rating + round(fmean(gains)))


def _ceiling(book: AnyRulebook, level: str) -> float:
    """The strongest level has none, so that the leaderboard has no top."""
    strongest = level == next(reversed(list(book.levels)))
    return float("inf") if strongest else book.levels[level].strength + HEADROOM


def _levels(match: MatchFacts) -> Mapping[int, str]:
    """By seat."""
    known = match.book.levels
    return {n: s.computer for n, s in enumerate(match.seats) if s.computer and s.computer in known}
