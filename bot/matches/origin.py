"""What a match was opened for, and the policies that follow from that.

| policy | meaning |
|---|---|
| `private` | It has no board, and its player can carry on in any channel of the server. |
| `hints` | The coach may advise in it. |
| `ladder` | The leaderboard of its own on which its results add up. |
| `day` | The day that it counts for, whenever it ends. |
| `closes_at` | When it ends as it stands. Until then it keeps its slot and its seed's secret. |
| `refereed` | A competition times it and scores it. Its players can neither pause it nor end it. |
| `shared` | Others are playing its deal. It stays sealed until its competition frees its slot. |
"""

from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, Field


class Unscheduled(BaseModel):
    hints: ClassVar[bool] = True
    ladder: ClassVar[None] = None
    day: ClassVar[None] = None
    closes_at: ClassVar[None] = None
    refereed: ClassVar[bool] = False
    shared: ClassVar[bool] = False


class Casual(Unscheduled):
    kind: Literal["casual"] = "casual"
    private: ClassVar[bool] = False


class Solo(Unscheduled):
    """One member's game against computers, dealt with no lobby."""

    kind: Literal["solo"] = "solo"
    private: ClassVar[bool] = True


class PastDaily(Unscheduled):
    """The deal of a daily that has closed. It is never ranked."""

    kind: Literal["past-daily"] = "past-daily"
    private: ClassVar[bool] = True
    dealt_on: str


class Daily(BaseModel):
    kind: Literal["daily"] = "daily"
    private: ClassVar[bool] = True
    hints: ClassVar[bool] = False
    ladder: ClassVar[str] = "daily"
    refereed: ClassVar[bool] = False
    shared: ClassVar[bool] = False  # it has `closes_at` for that
    day: str
    closes: float

    @property
    def closes_at(self) -> float:
        return self.closes


class Refereed(BaseModel):
    hints: ClassVar[bool] = False
    ladder: ClassVar[None] = None
    day: ClassVar[None] = None
    closes_at: ClassVar[None] = None
    refereed: ClassVar[bool] = True
    competition: int
    round: int = 1
    ends_at: float  # to be shown. The competition keeps the time, and moves it after an outage.


class Race(Refereed):
    kind: Literal["race"] = "race"
    private: ClassVar[bool] = True
    shared: ClassVar[bool] = True


class Competition(Refereed):
    kind: Literal["competition"] = "competition"
    name: str
    private: bool  # a run is, and a table is not
    seated_by: float  # before which no clock at a table runs out

    @property
    def shared(self) -> bool:
        return self.private


Origin = Annotated[
    Casual | Solo | PastDaily | Daily | Race | Competition, Field(discriminator="kind")
]
