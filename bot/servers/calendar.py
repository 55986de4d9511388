"""A server's days: when each begins and ends in its time zone, and streaks."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from pydantic import BaseModel

ONE_DAY = timedelta(days=1)
LATE_FINISH = 2 * 3600  # seconds after its day, in which a daily can still be finished
EXCUSED_KEPT = 100


class Handover(BaseModel, frozen=True):
    """The day on which the zone was last changed. It keeps the hours that it began with."""

    day: date
    starts: float
    ends: float


class Calendar(BaseModel, frozen=True):
    zone: ZoneInfo = ZoneInfo("UTC")
    handover: Handover | None = None
    excused: tuple[date, ...] = ()  # days that a change of zone cut short. They break no streak.

    def day_of(self, now: float) -> date:
        local, kept = datetime.fromtimestamp(now, self.zone).date(), self.handover
        if kept is None:
            return local
        if now < kept.starts:
            return min(local, kept.day - ONE_DAY)
        return kept.day if now < kept.ends else max(local, kept.day + ONE_DAY)

    def start_of(self, day: date) -> float:
        midnight, kept = self._local(day, 0), self.handover
        if kept is None:
            return midnight
        if day <= kept.day:
            return kept.starts if day == kept.day else min(midnight, kept.starts)
        return kept.ends if day == kept.day + ONE_DAY else max(midnight, kept.ends)

    def end_of(self, day: date) -> float:
        return self.start_of(day + ONE_DAY)

    def closes_at(self, day: date) -> float:
        return self.end_of(day) + LATE_FINISH

    def hour_of(self, day: date, hour: int) -> float:
        """When the clocks first show that hour, or the start of a day too short to have it."""
        starts, ends = self.start_of(day), self.end_of(day)
        times = (self._local(day + shift * ONE_DAY, hour) for shift in (-2, -1, 0, 1))
        return next((moment for moment in times if starts <= moment < ends), starts)

    def moved_to(self, zone: ZoneInfo, now: float) -> "Calendar":
        """Today ends when it was going to, and tomorrow is as long or short as it must be.

        So no day comes twice, or early.
        """
        if zone.key == self.zone.key:
            return self
        today = self.day_of(now)
        kept = Handover(day=today, starts=self.start_of(today), ends=self.end_of(today))
        moved = Calendar(zone=zone, handover=kept)
        following = (today + ONE_DAY, today + 2 * ONE_DAY)  # zones are up to 26 hours apart
        short = [day for day in following if moved._local(day, 0) < kept.ends]
        excused = (*(day for day in self.excused if day <= today), *short)
        return moved.model_copy(update={"excused": excused[-EXCUSED_KEPT:]})

    def streak(self, days: Iterable[str], today: date) -> int:
        """Days in a row up to today, or up to yesterday while today can still be played."""
        played, day, length = set(days), today, 0
        while day.isoformat() in played or day == today or day in self.excused:
            length += day.isoformat() in played
            day -= ONE_DAY
        return length

    def _local(self, day: date, hour: int) -> float:
        return datetime.combine(day, time(hour), self.zone).timestamp()
