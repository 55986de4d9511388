"""When a weekly night comes round again."""

from datetime import datetime
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

from bot.competitions.weekly import move_to_next_week


def weeks_after(first, zone, count):
    when = datetime.fromisoformat(first).replace(tzinfo=zone).timestamp()
    night, starts = SimpleNamespace(starts_at=when, weekly_at=when, weekly_from=None), []
    for _ in range(count):
        move_to_next_week(night, zone, night.starts_at - 3600)  # as after an early start
        starts.append(f"{datetime.fromtimestamp(night.starts_at, zone):%m-%d %H:%M}")
    return starts


@pytest.mark.parametrize(
    ("zone", "first", "following"),
    [
        ("Europe/Berlin", "2027-03-21 02:30", ["03-28 03:30", "04-04 02:30", "04-11 02:30"]),
        ("Europe/Berlin", "2027-03-21 20:00", ["03-28 20:00", "04-04 20:00", "04-11 20:00"]),
        ("Europe/Berlin", "2027-10-24 02:30", ["10-31 02:30", "11-07 02:30", "11-14 02:30"]),
        ("America/Nuuk", "2027-03-20 23:30", ["03-28 00:30", "04-03 23:30", "04-10 23:30"]),
    ],
)
def test_a_night_keeps_its_usual_time_across_a_change_of_the_clocks(zone, first, following):
    assert weeks_after(first, ZoneInfo(zone), 3) == following


def test_weeks_that_have_passed_are_left_out():
    night = SimpleNamespace(starts_at=1000, weekly_at=1000, weekly_from=1000)
    move_to_next_week(night, ZoneInfo("UTC"), 1000 + 20 * 86400)
    assert night.starts_at == 1000 + 21 * 86400
