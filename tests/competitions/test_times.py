"""Start times, as people type them."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.competitions import times
from bot.games.contract import Refusal
from bot.i18n import ENGLISH, Translator

BERLIN = ZoneInfo("Europe/Berlin")


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=BERLIN).timestamp()


FRIDAY = at("2026-10-23 18:30")  # the clocks go back on Sunday at 03:00


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("fri 20:00", "2026-10-23 20:00"),
        ("Fri 17:00", "2026-10-30 17:00"),
        ("mon 20:00", "2026-10-26 20:00"),
        ("in 2h", "2026-10-23 20:30"),
        ("in 1h30m", "2026-10-23 20:00"),
        ("in 48 hours", "2026-10-25 17:30"),
        ("tomorrow 8pm", "2026-10-24 20:00"),
        ("tomorrow 8:30 pm", "2026-10-24 20:30"),
        ("sat 08:00", "2026-10-24 08:00"),
        ("19:00", "2026-10-23 19:00"),
        ("18:00", "2026-10-24 18:00"),
        ("ｆｒｉ　２０：００", "2026-10-23 20:00"),  # noqa: RUF001
        ("2026-11-05 19:30", "2026-11-05 19:30"),
        ("5 nov 19:00", "2026-11-05 19:00"),
        ("31/10 19:00", "2026-10-31 19:00"),
        ("sat 20:00 UTC", "2026-10-24 22:00"),
    ],
)
def test_a_time_is_read_in_the_servers_zone(typed, meant):
    assert times.read(ENGLISH, typed, BERLIN, FRIDAY) == at(meant)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("banana 20:00", "cannot read"),
        ("tomorrow", "a day and a time"),
        ("friday at 8", "cannot read"),
        ("31 feb 20:00", "cannot read"),
        ("25:00", "cannot read"),
        ("in 99999999999 hours", "cannot read"),
        ("3/11 20:00", "day from the month"),
        ("sat 8:00", "morning or evening"),
        ("20h", "a time or a wait"),
        ("sun 02:30", "clocks change"),
        ("today 17:00", "has passed. It is now Friday, 23 October 2026, 18:30 in Europe/Berlin"),
        ("yesterday 20:00", "has passed"),
        ("2 hours ago", "has passed"),
        ("24 dec 20:00", "within 30 days"),
        ("x" * 61, "60 characters"),
    ],
)
def test_a_time_that_will_not_do_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        times.read(ENGLISH, typed, BERLIN, FRIDAY)


def test_a_time_can_be_typed_in_the_members_language():
    assert times.read(Translator("de"), "Samstag 20:00", BERLIN, FRIDAY) == at("2026-10-24 20:00")


def test_a_weekly_time_keeps_its_hour_over_a_change_of_clocks_and_skips_lost_weeks():
    assert times.next_week(FRIDAY, BERLIN, FRIDAY) == at("2026-10-30 18:30")
    assert times.next_week(FRIDAY, BERLIN, at("2026-11-07 12:00")) == at("2026-11-13 18:30")


@pytest.mark.parametrize(
    ("language", "typed"), [("de", "in 2h"), ("es", "en 2h"), ("fr", "dans 2h"), ("pt_BR", "em 2h")]
)
def test_a_wait_can_be_typed_in_the_members_language(language, typed):
    assert times.read(Translator(language), typed, BERLIN, FRIDAY) == FRIDAY + 2 * 3600
