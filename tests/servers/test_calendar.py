from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.servers.calendar import ONE_DAY, Calendar

HOUR = 3600
NAMES = "UTC Pacific/Kiritimati Pacific/Pago_Pago Europe/London America/Santiago Asia/Kathmandu"
ZONES = st.sampled_from([ZoneInfo(name) for name in NAMES.split()])
SPRING = datetime(2026, 3, 25, tzinfo=UTC).timestamp()


def hours_in(zone, day):
    calendar = Calendar(zone=ZoneInfo(zone))
    return (calendar.end_of(day) - calendar.start_of(day)) / HOUR


def test_summer_time_shortens_one_day_and_lengthens_another():
    assert hours_in("Europe/London", date(2026, 3, 29)) == 23
    assert hours_in("Europe/London", date(2026, 10, 25)) == 25
    assert hours_in("America/Santiago", date(2026, 9, 6)) == 23  # it has no midnight


@settings(max_examples=100, derandomize=True, deadline=None)
@given(ZONES, st.lists(st.tuples(st.integers(0, 60), ZONES), max_size=6))
def test_no_change_of_zone_repeats_a_day_hastens_one_or_breaks_a_streak(zone, changes):
    calendar, now = Calendar(zone=zone), SPRING
    whole_days, today = set(), calendar.day_of(now)
    for hours, next_zone in [*changes, (80, None)]:
        for _ in range(hours):
            now += HOUR
            assert calendar.day_of(now) >= today
            today = calendar.day_of(now)
            assert calendar.start_of(today) <= now < calendar.end_of(today)
            assert calendar.start_of(today) <= calendar.hour_of(today, 18) < calendar.end_of(today)
            if calendar.end_of(today) - calendar.start_of(today) >= 23 * HOUR:
                whole_days.add(today.isoformat())
        if next_zone:
            moved = calendar.moved_to(next_zone, now)
            assert (moved.day_of(now), moved.end_of(today)) == (today, calendar.end_of(today))
            calendar = Calendar.model_validate_json(moved.model_dump_json())
    assert today == datetime.fromtimestamp(now, calendar.zone).date()
    assert calendar.streak(whole_days, today) == len(whole_days)
    assert calendar.streak(whole_days, today + 2 * ONE_DAY) == 0
