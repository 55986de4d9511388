"""The dates that a day, as it was said, can mean."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from babel import Locale

from bot.competitions.start_times.grammar import Date, Said

DAY, WEEK = timedelta(days=1), timedelta(weeks=1)
MONDAY, SUNDAY = 0, 6


class Day(NamedTuple):
    date: date
    doubtful: bool = False  # then it is offered, and never taken for granted


def days_meant(said: Said, today: date, locale: Locale, ahead: Callable[[date], bool]) -> list[Day]:
    """`ahead` says whether the hour is still to come on a day. None fit if the words disagree."""
    if said.date:
        days = _dates(said.date, today, locale, ahead)
    elif said.relative is not None:
        days = [Day(today + said.relative * DAY)]
    elif said.wait:
        wait = round(said.wait.minutes / (24 * 60))
        # "Quinze jours" is a fortnight, and "acht Tage" a week.
        idiom = wait in (8, 15) and locale.language in ("de", "es", "fr", "pt")
        days = [Day(today + n * DAY) for n in ([wait - 1, wait] if idiom else [wait])]
    elif said.weekday is not None:
        days = _weekdays(said, said.weekday, today, locale, ahead)
    else:
        days = [Day(next(day for n in range(-1, 3) if ahead(day := today + n * DAY)))]
    if said.relative is not None:
        days = [day for day in days if day.date == today + said.relative * DAY]
    return [day for day in days if said.weekday in (None, day.date.weekday())]


def _weekdays(
    said: Said, weekday: int, today: date, locale: Locale, ahead: Callable[[date], bool]
) -> list[Day]:
    first = today + (weekday - today.weekday()) % 7 * DAY
    coming = first if first > today else first + WEEK
    match said.which:
        case "next_week":
            starts = {MONDAY, locale.first_week_day}
            weeks = [today - (today.weekday() - start) % 7 * DAY + WEEK for start in starts]
            return [Day(week + (weekday - week.weekday()) % 7 * DAY) for week in weeks]
        case "next":
            # On a Wednesday, "next Friday" is in two days for some and in nine for others.
            this_week = weekday > today.weekday() or today.weekday() == SUNDAY
            unclear = this_week or coming - today <= 2 * DAY
        case "coming":
            unclear = coming - today == DAY
        case _:
            return [Day(first) if ahead(first) else Day(first + WEEK, said.which == "this")]
    return [Day(coming), Day(coming + WEEK)] if unclear else [Day(coming)]


def _dates(said: Date, today: date, locale: Locale, ahead: Callable[[date], bool]) -> list[Day]:
    if said.month is None:
        following = (today + n * DAY for n in range(63))
        return [Day(day) for day in following if day.day == said.day and ahead(day)][:1]
    usual = _nearest(said.day, said.month, said.year, today)
    other = _nearest(said.month, said.day, said.year, today) if said.either_order else None
    if said.either_order and _month_first(locale):
        usual, other = other, usual
    days = [Day(usual)] if usual else []
    return [*days, Day(other, doubtful=bool(usual))] if other and other != usual else days


def _nearest(day: int, month: int, year: int | None, today: date) -> date | None:
    found = []
    for each in [year] if year is not None else range(today.year - 1, today.year + 2):
        try:
            found.append(date(each, month, day))
        except ValueError:
            continue
    near = [each for each in found if 1970 < each.year < 3000]
    return min(near, key=lambda each: abs(each - today), default=None)


def _month_first(locale: Locale) -> bool:
    pattern = locale.date_formats["short"].pattern
    return bool(pattern.index("M") < pattern.index("d"))
