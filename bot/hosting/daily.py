"""The calendar of the daily challenge."""

import hmac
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


def slot(game: str, seed: str, member_id: int) -> str:
    """Marks that someone has played, without saying who."""
    return f"{game}/daily/{hmac.digest(seed.encode(), str(member_id).encode(), 'sha256').hex()}"


def streak(days: Iterable[str], now: float) -> int:
    """Days in a row up to today, or up to yesterday while today can still be played."""
    played, day = set(days), day_of(now)
    if day.isoformat() not in played:
        day -= timedelta(days=1)
    length = 0
    while (day - timedelta(days=length)).isoformat() in played:
        length += 1
    return length
