"""The simulation's time."""

import time
from datetime import UTC, datetime


class Clock:
    """The real time, plus whatever has been skipped."""

    def __init__(self) -> None:
        self.skipped = 0.0  # seconds

    def time(self) -> float:
        return time.time() + self.skipped

    def now(self) -> datetime:
        return datetime.fromtimestamp(self.time(), UTC)

    def skip_to(self, when: float) -> None:
        """It never goes back."""
        self.skipped += max(0, when - self.time())
