"""A daily at a table is ranked by place, then by how soon it was won or how near the win was."""

from typing import Any, NamedTuple

from bot.games.contract import DailyTable, Placing

POINTS = (7, 5, 3, 1)  # by place, which add up over a week. Giving up scores none.
FAR = 1000  # a tie-break is this less the margin, since a higher one is better


class Finish(NamedTuple):
    place: int | None  # None for a member who gave up
    margin: int  # the turns that a winner took, or how far short anyone else was

    @classmethod
    def of(cls, table: DailyTable[Any, Any], view: Any, place: int | None) -> "Finish":
        """For the first seat, which is the member's."""
        return cls(place, view.turn if place == 1 else table.short_by(view, 0))

    @classmethod
    def stored(cls, score: int, tiebreak: int) -> "Finish":
        return cls(POINTS.index(score) + 1 if score else None, FAR - tiebreak)

    def placing(self) -> Placing:
        if self.place is None:
            return Placing(len(POINTS), 0, 0)
        return Placing(self.place, POINTS[self.place - 1], FAR - self.margin)
