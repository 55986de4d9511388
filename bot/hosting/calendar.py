"""A server's days: when one begins, when its daily closes, and streaks."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta

CLOSING = timedelta(days=1, hours=2)


def day_of(now: float) -> date:
    return datetime.fromtimestamp(now, UTC).date()


def start_of(day: date) -> float:
    return datetime.combine(day, time(), UTC).timestamp()


def closes_at(day: str) -> float:
    return start_of(date.fromisoformat(day)) + CLOSING.total_seconds()


def open_days(now: float) -> list[str]:
    """Today, after yesterday while its runs may still be finished."""
    days = [(day_of(now) - timedelta(days=back)).isoformat() for back in (1, 0)]
    return [day for day in days if now < closes_at(day)]


def streak(days: Iterable[str], today: date) -> int:
    """Days in a row up to today, or up to yesterday while today can still be played."""
    played, day = set(days), today
    if day.isoformat() not in played:
        day -= timedelta(days=1)
    length = 0
    while (day - timedelta(days=length)).isoformat() in played:
        length += 1
    return length
