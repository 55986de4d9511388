"""What a match was opened for, and the policies that follow from that.

| policy | meaning |
|---|---|
| `private` | It has no board, and its player can carry on in any channel of the server. |
| `hints` | The coach may advise in it. |
| `ladder` | The leaderboard of its own on which its results add up. |
| `day` | The day that it counts for, whenever it ends. |
| `closes_at` | When it ends as it stands. Until then it keeps its slot and its seed's secret. |
"""

from datetime import date
from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, Field

from bot.hosting.calendar import Calendar


class Casual(BaseModel):
    kind: Literal["casual"] = "casual"
    private: ClassVar[bool] = False
    hints: ClassVar[bool] = True
    ladder: ClassVar[None] = None
    day: ClassVar[None] = None
    closes_at: ClassVar[None] = None


class Daily(BaseModel):
    kind: Literal["daily"] = "daily"
    private: ClassVar[bool] = True
    hints: ClassVar[bool] = False
    ladder: ClassVar[str] = "daily"
    day: str
    closes: float | None = None  # the first release kept none: its days were those of UTC

    @property
    def closes_at(self) -> float:
        return self.closes or Calendar().closes_at(date.fromisoformat(self.day))


Origin = Annotated[Casual | Daily, Field(discriminator="kind")]
