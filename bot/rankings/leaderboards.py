"""The names of leaderboards and of the periods that they cover."""

from datetime import date
from typing import Literal

from bot.games.contract import AnyRulebook
from bot.matches.match import AnyMatch
from bot.matches.origin import Daily

Period = Literal["all", "month", "week", "day"]


def ladder(game: str, rules: str = "", deck_hash: str = "") -> str:
    """The default deck goes unnamed, so that a new release's rewording keeps its ladders."""
    return f"{game}/{rules}/{deck_hash}"


def deck_ladders(book: AnyRulebook, deck_hash: str) -> list[str]:
    return [ladder(book.name, rules, deck_hash) for rules in ("", *book.rule_sets)]


def daily_ladder(game: str) -> str:
    return f"{game}/{Daily.ladder}"


def solo_ladder(game: str, level: str = "") -> str:
    """With a level, it only counts the games and wins against that level."""
    return f"{game}/solo/{level}"


def race_ladder(game: str) -> str:
    return f"{game}/race"


def accuracy_ladder(scores: str) -> str:
    return f"{scores}/accuracy"


def ladder_of(match: AnyMatch) -> str | None:
    if not match.details.ranked or match.origin.shared:
        return None
    if match.origin.ladder:
        return f"{match.book.name}/{match.origin.ladder}"
    rules = match.rules if match.book.solo else ""
    deck_hash = match.details.drawn_from or match.deck_hash
    return ladder(match.book.name, rules, "" if match.details.default_deck else deck_hash)


def has_champion(name: str) -> bool:
    """Not another deck's, which anyone could make to order, nor accuracy, which rests on trust."""
    return name.split("/")[2:] in ([], [""])


def period_key(period: Period, day: date) -> str:
    keys = {"all": "all", "month": f"{day:%Y-%m}", "week": f"{day:%G-W%V}", "day": f"{day}"}
    return keys[period]


def period_keys(day: date, *, daily: bool = False) -> list[str]:
    """Every period that a result on this day counts for, all time first."""
    periods: tuple[Period, ...] = ("all", "month", "week", "day")
    return [period_key(period, day) for period in (periods if daily else periods[:-1])]


def is_day(key: str) -> bool:
    return key.count("-") == 2
