"""Reading a start time as people say it, in a server's zone."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from babel.dates import format_date

from bot.competitions.kinds import FURTHEST_START
from bot.games.contract import Refusal
from bot.games.normalize import quoted
from bot.hosting.deadlines import DAY
from bot.i18n import Translator
from bot.i18n.letters import as_typed

LONGEST = 60  # characters
WEEK, NUDGE = timedelta(weeks=1), timedelta(minutes=1)
YEAR_FIRST = re.compile(r"\b\d{4}[-/.]\d")
EITHER_HALF = re.compile(r"(?<![\d:+-])[1-9]:\d\d(?![\d:]|\s*[ap]\.?m)")  # of the day
# "20h" is a time of day in French, unless a word for "in" comes before it.
BARE_HOURS = re.compile(r"(?:^|^(?!(?:in|en|em|dans|через)\b)\w+ )\d+ ?h$")


def read(tr: Translator, typed: str, zone: ZoneInfo, now: float) -> float:
    """In the reader's language or in English. The first call is slow, so make it in a thread."""
    text = " ".join(as_typed(typed).casefold().split())
    shown = quoted(typed)
    if len(text) > LONGEST:
        raise Refusal("A start time can have {n} characters at most.", n=LONGEST)
    local = datetime.fromtimestamp(now, zone).replace(tzinfo=None)
    languages = list(dict.fromkeys([tr.locale.language, "en"]))
    orders: Sequence[Literal["YMD", "DMY", "MDY"]] = (
        ["YMD"] if YEAR_FIRST.search(text) else ["DMY", "MDY"]
    )
    readings = {order: _parsed(text, languages, local, order) for order in orders}
    found = {order: reading for order, reading in readings.items() if reading}
    if not found:
        raise Refusal(
            'I cannot read {typed} as a day and a time. Try "fri 20:00", "tomorrow 8pm" or '
            '"in 2h".',
            typed=shown,
        )
    if len(set(found.values())) > 1:
        raise Refusal(
            'In {typed} I cannot tell the day from the month. Name the month: "4 mar 20:00".',
            typed=shown,
        )
    if EITHER_HALF.search(text):
        raise Refusal(
            '{typed} could be morning or evening. Write "8pm", "20:00" or "08:00".', typed=shown
        )
    if BARE_HOURS.search(text):
        raise Refusal('{typed} could be a time or a wait. Write "20:00" or "in 20h".', typed=shown)
    order, moment = found.popitem()
    if _parsed(text, languages, local + NUDGE, order) == moment + NUDGE:  # a wait, as in "in 2h"
        return _within_reach(
            tr, now + (moment.replace(tzinfo=None) - local).total_seconds(), zone, now
        )
    # The library takes today's weekday to mean next week's, even while today's is still to come.
    sooner = _parsed(text, languages, local - timedelta(days=1), order)
    if sooner == moment - WEEK and _instant(sooner, zone) > now:
        moment -= WEEK
    if moment.tzinfo is None and _instant(moment, zone) != _instant(moment.replace(fold=1), zone):
        raise Refusal(
            "The clocks change in {zone} around {typed}, so that time comes twice or never. "
            "Choose another.",
            zone=zone.key,
            typed=shown,
        )
    return _within_reach(tr, _instant(moment, zone), zone, now)


def spelled(tr: Translator, when: float, zone: ZoneInfo) -> str:
    moment = datetime.fromtimestamp(when, zone)
    return f"{format_date(moment, 'full', tr.locale)}, {tr.time(moment.time())}"


def next_week(when: float, zone: ZoneInfo, now: float) -> float:
    """The same day and hour on the server's clocks, in the first week that is still to come."""
    moment = datetime.fromtimestamp(when, zone) + WEEK
    while moment.timestamp() <= now:
        moment += WEEK
    return moment.timestamp()


def _parsed(
    text: str, languages: list[str], base: datetime, order: Literal["YMD", "DMY", "MDY"]
) -> datetime | None:
    """None unless it has a time of day. It is naive unless it names a zone."""
    from dateparser.date import DateDataParser  # late, since it takes 17 MB

    parser = DateDataParser(
        languages=languages,
        settings={
            "RELATIVE_BASE": base,
            "TIMEZONE": "UTC",
            "PREFER_DATES_FROM": "future",
            "RETURN_TIME_AS_PERIOD": True,
            "DATE_ORDER": order,
        },
    )
    try:
        found = parser.get_date_data(text)
    except (ValueError, OverflowError):
        return None
    return found.date_obj if found.period == "time" else None


def _instant(moment: datetime, zone: ZoneInfo) -> float:
    return (moment if moment.tzinfo else moment.replace(tzinfo=zone)).timestamp()


def _within_reach(tr: Translator, when: float, zone: ZoneInfo, now: float) -> float:
    if when <= now:
        raise Refusal(
            "That time has passed. It is now {now} in {zone}.",
            now=spelled(tr, now, zone),
            zone=zone.key,
        )
    if when > now + FURTHEST_START:
        raise Refusal(
            "That is past, or too far off. A competition must start within {n} days.",
            n=FURTHEST_START // DAY,
        )
    return when
