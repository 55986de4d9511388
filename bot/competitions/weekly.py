"""When a weekly game night comes round again."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.storage.competitions import Competition

WEEK = timedelta(weeks=1)


def move_to_next_week(night: Competition, zone: ZoneInfo, now: float) -> None:
    """To its usual day and hour on the server's clocks, in the first week still to come."""
    planned = night.weekly_at or night.starts_at
    night.weekly_from = night.weekly_from or planned
    moment = datetime.fromtimestamp(night.weekly_from, zone)
    while moment.timestamp() <= max(now, planned + WEEK.total_seconds() / 2):
        moment += WEEK
    night.starts_at = night.weekly_at = moment.timestamp()
    # In the hour that a change of the clocks skips, this one week starts an hour later.
    if datetime.fromtimestamp(night.starts_at, zone).time() == moment.time():
        night.weekly_from = night.starts_at
