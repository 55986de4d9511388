"""One entrant's line in the standings, and the points that a place at a table earns."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bot.matches.match import Member
from bot.storage.entries import RoundEntry

FOR_PLAYING, FOR_BEATING_ALL = 1, 6


@dataclass
class Line:
    entrant: int
    member: Member | None  # None once they have been forgotten
    rating: tuple[int, int] | None
    entries: list[RoundEntry] = field(default_factory=list)  # of every round so far
    out: bool = False  # they withdrew, missed a round, or walked away from the last
    place: int = 0
    score: int = 0
    tiebreak: float = 0  # the runs' own added up, or the rivals' mean points
    wins: int = 0  # tables at which they were the best member
    final: RoundEntry | None = None  # their result at the final table
    won: bool = False

    @property
    def played(self) -> bool:
        return any(entry.outcome == "played" for entry in self.entries)


def points(place: int, rivals: Sequence[int]) -> int:
    """7, 5, 3, 1 at a table of four, and 7, 4, 1 at three. A tie shares them, rounded down."""
    halves = sum(2 * (place < rival) + (place == rival) for rival in rivals)
    return FOR_PLAYING + FOR_BEATING_ALL * halves // (2 * len(rivals) or 1)


def tables_of(entries: Iterable[RoundEntry]) -> list[list[RoundEntry]]:
    tables = defaultdict(list)
    for entry in entries:
        tables[entry.round, entry.table_number].append(entry)
    return list(tables.values())


def best_members(table: Iterable[RoundEntry]) -> list[RoundEntry]:
    """Computers do not count. A table that was stopped while its leaders were level has none."""
    stayed = [entry for entry in table if entry.outcome in ("played", "excused")]
    best = min((entry.place for entry in stayed), default=0)
    leaders = [entry for entry in stayed if entry.place == best]
    decided = len(leaders) == 1 or all(entry.played_out for entry in leaders)
    return [entry for entry in leaders if decided and entry.outcome == "played"]
