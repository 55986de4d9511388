"""Reading a start time: one time if the words can mean only one, or else those to ask about."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import partial
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel import Locale

from bot.competitions.kinds import FURTHEST_START
from bot.competitions.start_times import grammar, words
from bot.competitions.start_times.days import days_meant
from bot.competitions.start_times.grammar import Said
from bot.competitions.start_times.hours import minutes_meant
from bot.competitions.start_times.spelling import spelled
from bot.games.contract import Refusal
from bot.games.normalize import quoted
from bot.i18n import Translator
from bot.matches.deadlines import DAY, MINUTE
from bot.servers import zones

LONGEST = 60  # characters
TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::[a-z])?>|(\d{10})")
LONGEST_BARE_WAIT = 6  # hours. Outside English, a larger "20h" is a time of day.


class Reading(NamedTuple):
    times: tuple[float, ...]  # the soonest first
    sure: bool = False  # whether its one time needs no question
    day: date | None = None  # if it names a day and no hour


class Candidate(NamedTuple):
    when: float
    doubtful: bool = False
    skipped: bool = False  # by a change of the clocks


class Reader(NamedTuple):
    tr: Translator
    locale: Locale  # the member's in Discord, which tells en-US from en-GB
    zone: ZoneInfo  # the server's
    now: float

    def read(self, typed: str) -> Reading:
        """In the member's language or in English. The first call is slow, so use a thread."""
        text = words.plain(typed).strip("\"' ")  # the examples are shown in quotes
        if len(text) > LONGEST:
            raise Refusal("A start time can have {n} characters at most.", n=LONGEST)
        if stamp := TIMESTAMP.fullmatch(text):
            return self._decide([Candidate(int(stamp[1] or stamp[2]))], typed)
        language = self.locale.language if self.locale.language in words.LANGUAGES else "en"
        parses = grammar.parses(text, language, lambda span: bool(self._zones(span)))
        ways = _plausible(parses, language)
        found = [each for said in ways for each in self._candidates(said)]
        days = {day for said in ways for day in self._days_alone(said)}
        open_days = days & set(days_in_reach(self.zone, self.now))
        if open_days and not any(in_reach(each.when, self.now) for each in found):
            return Reading((), day=min(open_days) if len(open_days) == 1 else None)
        if found:  # "10.07" can be a time or a date, and "2030" a time or a year
            dates = [said.date for said in ways if said.date and not said.clock]
            return self._decide(found, typed, doubtful=any(open_days or d.year for d in dates))
        if days:
            self.require_in_reach(instants(min(days), 0, self.zone)[0].when)
        if any(said.weekday is not None and self._fits_another_weekday(said) for said in ways):
            raise Refusal("In {typed}, the weekday does not fit the date.", typed=quoted(typed))
        raise Refusal(
            'I cannot read {typed} as a day and a time. Try "fri 20:00", "tomorrow 8pm" or '
            '"in 2h".',
            typed=quoted(typed),
        )

    def require_in_reach(self, when: float) -> None:
        if when <= self.now:
            raise Refusal(
                "That time has passed. It is now {now} in {zone}.",
                now=spelled(self.tr, self.now, self.zone),
                zone=self.zone.key,
            )
        if not in_reach(when, self.now):
            raise Refusal(
                "That is past, or too far off. A competition must start within {n} days.",
                n=FURTHEST_START // DAY,
            )

    def _decide(self, found: list[Candidate], typed: str, *, doubtful: bool = False) -> Reading:
        possible = [each for each in found if in_reach(each.when, self.now)]
        if not possible:
            self.require_in_reach(min(found, key=lambda each: each.doubtful).when)
        times = sorted({each.when for each in possible if not each.skipped})
        if not times:
            raise Refusal(
                "The clocks go forward around {typed}, so that time never comes.",
                typed=quoted(typed),
            )
        # On the last day, "at 8" is not the morning just because the evening is too far off.
        beyond = any(0 < each.when - self.now - FURTHEST_START <= DAY for each in found)
        doubtful = doubtful or beyond or any(each.skipped for each in possible)
        sure = len(times) == 1 and not doubtful and not all(each.doubtful for each in possible)
        return Reading(tuple(times), sure)

    def _candidates(self, said: Said) -> Iterator[Candidate]:
        if said.wait and not said.clock and not said.period:
            yield Candidate(self.now + round(said.wait.minutes * MINUTE))
            if said.wait.whole_days:  # which are not all of 24 hours
                here = datetime.fromtimestamp(self.now, self.zone)
                for day in days_meant(said, here.date(), self.locale, lambda _: True):
                    yield Candidate(self.now + _apart(here, day.date))
        if said.clock is None:
            return
        alone = said.clock.bare and said == Said(clock=said.clock)  # "20" may be minutes or a date
        for zone in self._zones(said.zone) if said.zone else [self.zone]:
            there = self._today(zone)
            # "Tomorrow 8pm ET" may be said where it is already another day.
            todays = {there, self._today(self.zone)} if said.relative is not None else {there}
            for minutes in minutes_meant(said, self.locale.language):
                ahead = partial(self._is_ahead, minutes, zone)
                for today in todays:
                    for day in days_meant(said, today, self.locale, ahead):
                        doubtful = alone or said.clock.doubtful or day.doubtful or today != there
                        for each in instants(day.date, minutes, zone):
                            yield each._replace(doubtful=doubtful)

    def _days_alone(self, said: Said) -> list[date]:
        named = said.date or said.wait or (said.weekday, said.relative) != (None, None)
        if said.clock or not named or (said.wait and not said.period):
            return []
        days = days_meant(said, self._today(self.zone), self.locale, lambda _: True)
        return [day.date for day in days if not day.doubtful]

    def _fits_another_weekday(self, said: Said) -> bool:
        return bool(said.date and any(self._candidates(replace(said, weekday=None))))

    def _is_ahead(self, minutes: int, zone: tzinfo, day: date) -> bool:
        return instants(day, minutes, zone)[-1].when > self.now

    def _today(self, zone: tzinfo) -> date:
        return datetime.fromtimestamp(self.now, zone).date()

    def _zones(self, text: str) -> list[tzinfo]:
        if text[0].isalpha() and (offset := zones.offset_of(text)) is not None:
            return [timezone(offset)]
        if not re.fullmatch(r"[^\W\d](?:[^\W\d]|[ /'.])*", text):
            return []
        if text == "server time":
            return [self.zone]
        return [ZoneInfo(key) for key in zones.meant(text, self.zone, self.locale, self.now)]


def in_reach(when: float, now: float) -> bool:
    return now < when <= now + FURTHEST_START


def days_in_reach(zone: ZoneInfo, now: float) -> list[date]:
    first, last = (datetime.fromtimestamp(now + n, zone).date() for n in (0, FURTHEST_START))
    return [first + timedelta(days=n) for n in range((last - first).days + 1)]


def instants(day: date, minutes: int, zone: tzinfo) -> list[Candidate]:
    """When the clocks show that time: twice in the hour in which they go back."""
    moment = datetime.combine(day, time(), zone) + timedelta(minutes=minutes)
    first, second = moment.timestamp(), moment.replace(fold=1).timestamp()
    if first > second:
        return [Candidate(first, skipped=True)]
    return [Candidate(when) for when in sorted({first, second})]


def _apart(here: datetime, day: date) -> int:
    """Seconds until the same time of day on that day."""
    return round(datetime.combine(day, here.timetz()).timestamp() - here.timestamp())


def _plausible(ways: set[Said], language: str) -> list[Said]:
    hour = any(
        said.clock and said.clock.like_a_wait and said.clock.hour > LONGEST_BARE_WAIT
        for said in ways
    )

    def holds(said: Said) -> bool:
        if said.which and said.weekday is None:
            return False
        if (wait := said.wait) is None:
            return True
        if said == Said(wait=wait):
            return wait.marked or language == "en" or not hour
        # Only "in 2 days" can take an hour. In English, "in 2d 3h" is one wait.
        if said.clock and said.clock.like_a_wait and language == "en":
            return False
        other_day = said.date or said.which or (said.weekday, said.relative) != (None, None)
        return wait.marked and wait.whole_days and not other_day

    return [said for said in ways if holds(said)]
