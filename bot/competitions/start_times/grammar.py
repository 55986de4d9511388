"""Every way to cut a text into a day, an hour, a wait and a zone, with no word left over."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from bot.competitions.start_times.words import Vocabulary, vocabulary

Period = Literal["morning", "midday", "afternoon", "evening", "night", "small_hours"]
PERIODS: tuple[Period, ...] = ("morning", "midday", "afternoon", "evening", "night", "small_hours")
MINUTES_IN = {"weeks": 7 * 24 * 60, "days": 24 * 60, "hours": 60, "minutes": 1}
# Minutes that words before or after an hour add to it.
SHIFTS_BEFORE = {"half_past": 30, "half": 30, "half_to": -30, "quarter_past": 15, "quarter_to": -15}
SHIFTS_AFTER = {"and_half": 30, "and_quarter": 15, "less_quarter": -15}
SHIFTS = SHIFTS_BEFORE | SHIFTS_AFTER


@dataclass(frozen=True)
class Clock:
    hour: int
    minute: int = 0  # negative in "quarter to nine"
    half: Literal["am", "pm"] | None = None
    padded: bool = False  # as in "08:00"
    digital: bool = False  # as in "10:30" or "10h", and not "at 10" or "ten o'clock"
    bare: bool = False  # only a number
    like_a_wait: bool = False  # as "2h" is
    midnight: bool = False
    doubtful: bool = False


@dataclass(frozen=True)
class Date:
    day: int
    month: int | None = None
    year: int | None = None
    either_order: bool = False  # then `day` is only the number that came first
    year_first: bool = False


@dataclass(frozen=True)
class Wait:
    minutes: float
    marked: bool  # by a word such as "in"
    whole_days: bool


@dataclass(frozen=True)
class Said:
    relative: int | None = None  # days from today
    weekday: int | None = None
    which: Literal["this", "coming", "next", "next_week"] | None = None
    date: Date | None = None
    clock: Clock | None = None
    period: Period | None = None
    wait: Wait | None = None
    zone: str | None = None


Found = dict[str, str]  # a rule's named groups
Parts = dict[str, Any]  # some fields of Said
Build = Callable[[Found, Vocabulary], Parts | None]

# In a rule, <kind> is any word of that kind, and <kind=name> also captures it.
AT = r"(?:<at=at> ?)?"
ON = r"(?:<on> )?"
HOUR = r"(?P<hour>\d\d?|<number>)"
HALF = r"(?: ?(?:<am=am>|<pm=pm>))?(?: <sharp>)?"
BY = r"(?P<by>5|10|15|20|25|<fives>)"
UNIT = r"(?: ?<oclock=unit>)?"
TH = r"(?:<th>|(?:<th>)? <of_month>)"  # with no space, since Spanish "8 o 9" is "8 or 9"
DAY = rf"(?P<day>\d\d?){TH}?"
YEAR = r"(?:,? (?:<of> )?(?P<year>\d{4})(?: ?<year>)?)?"
PERIOD = "(?:" + "|".join(f"<{period}={period}>" for period in PERIODS) + ")"
PERIOD_OR_MORROW = f"(?:{PERIOD}|<morrow=morrow>)"
WHICH = "(?:<this=this>|<coming=coming>|<next=next>)"
BEFORE_HOUR = "|".join(f"<{kind}={kind}>" for kind in SHIFTS_BEFORE)
AFTER_HOUR = "|".join(f"<{kind}={kind}>" for kind in SHIFTS_AFTER)
AMOUNT = r"\d{1,5}(?:[.,](?:\d|25|75))?|<number>|<one>"
LENGTH = "".join(
    rf"(?:(?P<{unit}>{AMOUNT}) ?<{unit}>(?: <and_half={unit}_half>)?(?:,? (?:<and> )?)?)?"
    for unit in MINUTES_IN
)
IN, LATER = r"(?:<in=in> ?)?", r"(?: <later=later>| <ago=ago>)?"
BETWEEN = re.compile(r"(?: - |[ ,()·|!]|\.(?!\d))+|(?<=[^\W\d]{3})(?=\d)|(?<=\d[ap]m)(?=[a-z])")
RANGE = re.compile(r"(?:^|(\S+) )\d\d? - \d")  # of hours, unless a month comes first


def _clock(found: Found, words: Vocabulary) -> Parts | None:
    written, unit = found.get("hour", "1"), found.get("unit", "")
    hour = int(written) if written.isdigit() else words["number"][written]
    shift = sum(minutes for kind, minutes in SHIFTS.items() if kind in found)
    if by := found.get("by"):
        shift = int(words["number"].get(by) or by) * (1 if "past" in found else -1)
    minute = int(found.get("minute", 0))
    if minute > 59 or hour * 60 + minute + shift > 24 * 60:
        return None
    clock = Clock(
        hour,
        minute + shift,
        half="am" if "am" in found else "pm" if "pm" in found else None,
        padded=written.startswith("0"),
        digital=written.isdigit() and ("minute" in found or unit == "h"),
        bare=found.keys() == {"hour"},
        like_a_wait="at" not in found and unit in words["hours"],
        # "Half 8" is 8:30 in Britain and 7:30 in much of Europe. "5 to 8" may be three hours.
        doubtful=bool({"half", "until"} & found.keys())
        or (hour == 12 and shift < 0 and bool({"am", "pm"} & found.keys())),
    )
    return {"clock": clock}


def _noon_or_midnight(found: Found, _words: Vocabulary) -> Parts:
    minute = int(found.get("minute", 0)) + sum(n for kind, n in SHIFTS.items() if kind in found)
    if "noon" in found:
        return {"clock": Clock(12, minute, "pm")}
    return {"clock": Clock(12, minute, "am", midnight=True)}


def _date(found: Found, words: Vocabulary) -> Parts:
    month, year = found.get("month") or found.get("second"), found.get("year")
    date = Date(
        int(found["day"]),
        None if month is None else int(month) if month.isdigit() else words["month"][month],
        None if year is None else int(year) + (2000 if len(year) == 2 else 0),
        either_order="second" in found,
        year_first="iso" in found,
    )
    return {"date": date}


def _day(found: Found, words: Vocabulary) -> Parts:
    """A day by its name, a part of the day, or both."""
    parts: Parts = {kind: words[kind][found[kind]] for kind in {"weekday", "relative"} & {*found}}
    for kind in found:
        if kind in ("this", "coming", "next", "next_week"):
            parts["which"] = kind
        elif kind in PERIODS:
            parts["period"] = kind
    if "morrow" in found:
        parts["period"] = "morning"
    if "tonight" in found:
        parts["period"] = "night"
    if "today" in found or "tonight" in found:
        parts["relative"] = 0
    return parts | (_date(found, words) if "day" in found else {})


def _wait(found: Found, words: Vocabulary) -> Parts | None:
    def amount(unit: str) -> float:
        written = found.get(unit, "0")
        if written[0].isdigit():
            return float(written.replace(",", ".")) + 0.5 * (f"{unit}_half" in found)
        return words["number"].get(written, 1) + 0.5 * (f"{unit}_half" in found)

    if lone := found.get("lone"):
        found |= {unit: "1" for unit in MINUTES_IN if lone in words[unit]}
    minutes = sum(amount(unit) * length for unit, length in MINUTES_IN.items())
    if "quarters" in found:
        minutes = 15 * (words["quarters"][found["quarters"]] + 1)
    if not minutes or {"in", "ago"} <= found.keys():
        return None
    whole_days = minutes % MINUTES_IN["days"] == 0 and not {"hours", "minutes"} & found.keys()
    marked = bool({"in", "later", "ago"} & found.keys())
    return {"wait": Wait(-minutes if "ago" in found else minutes, marked, whole_days)}


RULES: list[tuple[str, Build]] = [
    (rf"{AT}{HOUR}{UNIT}(?: (?:{AFTER_HOUR}))?{HALF}", _clock),
    (rf"{AT}(?P<hour>\d\d?)[:.](?P<minute>\d\d)(?::00)?(?: ?<oclock>)?{HALF}", _clock),
    (rf"{AT}{HOUR} ?<oclock=unit> ?(?:<and> )?(?P<minute>\d\d)(?: ?<minutes>)?{HALF}", _clock),
    (rf"{AT}(?P<hour>\d\d?)(?: | <and> )(?P<minute>[0-5][05]){HALF}", _clock),
    (rf"{AT}(?P<hour>\d\d?)-(?P<minute>00|30|45){HALF}", _clock),  # no range of hours ends so
    (rf"{AT}(?P<hour>\d\d)(?P<minute>[0-5][05])(?: ?<oclock>)?", _clock),
    (rf"{AT}(?P<hour>\d\d?)(?P<minute>[0-5][05]) ?(?:<am=am>|<pm=pm>)", _clock),
    (rf"{AT}(?:{BEFORE_HOUR}) {HOUR}{UNIT}{HALF}", _clock),
    (rf"{AT}{BY} (?:<past=past>|<to>|<until=until>) {HOUR}{UNIT}{HALF}", _clock),
    (rf"{AT}{HOUR}{UNIT} <less> {BY}{HALF}", _clock),
    (r"<at=at> <one_oclock>", _clock),
    (
        rf"{AT}(?:<noon=noon>|<midnight>)(?: (?:{AFTER_HOUR}|(?P<minute>[0-5][05])))?",
        _noon_or_midnight,
    ),
    (rf"{ON}{DAY}[ -]?(?:<of> )?<month=month>{YEAR}", _date),
    (rf"{ON}<month=month> ?(?:<the> )?{DAY}{YEAR}", _date),
    (
        rf"{ON}(?P<day>\d\d?)(?P<mark>[/.-])(?P<second>\d\d?)(?:(?P=mark)(?P<year>\d\d|\d{{4}}))?",
        _date,
    ),
    (rf"{ON}(?P<day>\d\d?)\. (?P<month>\d\d?)\.(?: ?(?P<year>\d{{4}}))?", _date),
    (rf"{ON}(?P<year>\d{{4}})(?P<iso>[/.-])(?P<month>\d\d?)[/.-](?P<day>\d\d?)", _date),
    (rf"<the> {DAY}", _date),
    (rf"(?P<day>\d\d?){TH}", _date),
    (rf"{ON}<weekday=weekday> (?P<day>\d\d?)", _day),
    (
        rf"{ON}(?:{WHICH} )?<weekday=weekday>(?: ?{PERIOD_OR_MORROW})?",
        _day,
    ),
    (rf"{ON}<weekday=weekday> (?:<coming=coming>|<next=next>)", _day),
    (r"<next_week=next_week>", _day),
    (r"(?:<for> )?<relative=relative>(?: <morrow=morrow>)?", _day),
    (rf"<this=today> {PERIOD_OR_MORROW}|<tonight=tonight>", _day),
    (PERIOD, _day),
    (rf"{IN}{LENGTH}(?<![ ,]){LATER}", _wait),
    (rf"{IN}(?P<hours>\d\d?) ?<hours> ?(?P<minutes>[0-5]\d)", _wait),
    (rf"{IN}(?P<hours>\d\d?|<number>) <and_half=hours_half> <hours>{LATER}", _wait),
    (rf"{IN}<quarters=quarters>{LATER}", _wait),
    (r"<in=in> <lone_unit=lone>", _wait),
    (r"<in=in> <hours=lone> <and_half=hours_half>", _wait),
]


def parses(text: str, language: str, is_zone: Callable[[str], bool]) -> set[Said]:
    """The text is as `words.plain` gives it."""
    text = _without_iso_marks(text)
    if (hours := RANGE.search(text)) and hours[1] not in vocabulary(language)["month"]:
        return set()
    # Where a part may end, and where the next one then begins.
    gaps = (BETWEEN.match(text, place) for place in range(1, len(text)))
    cuts = {gap.start(): gap.end() for gap in gaps if gap} | {len(text): len(text)}

    @cache
    def parts_at(start: int) -> list[tuple[Parts, int]]:
        spans = [(text[start:end], after) for end, after in cuts.items() if end > start]
        found = [(parts, after) for span, after in spans for parts in _parts(span, language)]
        # A zone is looked for last, since French "cet après-midi" begins with one.
        if not any("period" in parts and "relative" in parts for parts, _ in found):
            found += [({"zone": span}, after) for span, after in spans if is_zone(span)]
        return found

    def rest(start: int, so_far: Parts) -> Iterator[Said]:
        if start == len(text):
            yield Said(**so_far)
            return
        for parts, after in parts_at(start):
            if not parts.keys() & so_far.keys() and ("zone" not in parts or "clock" in so_far):
                yield from rest(after, so_far | parts)

    return set(rest(0, {})) if text else set()


def _parts(span: str, language: str) -> Iterator[Parts]:
    for rule, build in _rules(language):
        if match := rule.fullmatch(span):
            found = {name: word for name, word in match.groupdict().items() if word is not None}
            if parts := build(found, vocabulary(language)):
                yield parts


def _without_iso_marks(text: str) -> str:
    found = re.fullmatch(r"(\d{4}-\d\d-\d\d)t([\d:]+)(?:\.0+)?(z|[+-][\d:]+)?", text)
    if not found:
        return text
    day, hour, zone = found.groups()
    return f"{day} {hour} utc{zone.strip('z')}" if zone else f"{day} {hour}"


@cache
def _rules(language: str) -> list[tuple[re.Pattern[str], Build]]:
    words = vocabulary(language)

    def any_word(slot: re.Match[str]) -> str:
        kind, name = slot.groups()
        either = "|".join(map(re.escape, words[kind])) or "(?!)"
        dot = r"\.?" if kind in ("weekday", "month", "minutes", "hours", "next") else ""
        return f"(?:(?P<{name}>{either}){dot})" if name else f"(?:(?:{either}){dot})"

    slots = re.compile(r"(?<!\?P)<([a-z_]+)(?:=(\w+))?>")
    return [(re.compile(slots.sub(any_word, rule)), build) for rule, build in RULES]
