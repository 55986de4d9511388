"""Points, tie-breaks and places. Nothing here reads or writes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean

from bot.competitions.kinds import Competition, at_tables, final_round
from bot.hosting.match import Member
from bot.storage.competitions import Entrant as Entrant
from bot.storage.entries import Entry as Entry

FOR_PLAYING, FOR_BEATING_ALL = 1, 6


@dataclass
class Line:
    """One entrant in the standings."""

    entrant: int
    member: Member | None  # None once they have been forgotten
    rating: tuple[int, int] | None
    out: bool  # of any later round
    entries: list[Entry] = field(default_factory=list)  # of every round so far
    place: int = 0
    score: int = 0
    tiebreak: float = 0  # the runs' own added up, or the rivals' mean points
    wins: int = 0
    final: Entry | None = None  # their result at the final table

    @property
    def played(self) -> bool:
        return any(entry.outcome == "played" for entry in self.entries)


def points(place: int, rivals: Sequence[int]) -> int:
    """7, 5, 3, 1 at a table of four, and 7, 4, 1 at three. A tie shares them, rounded down."""
    halves = sum(2 * (place < rival) + (place == rival) for rival in rivals)
    return FOR_PLAYING + FOR_BEATING_ALL * halves // (2 * len(rivals) or 1)


def tables_of(entries: Sequence[Entry]) -> list[list[int]]:
    tables = defaultdict(list)
    for entry in entries:
        tables[entry.round, entry.table_number].append(entry.entrant)
    return list(tables.values())


def rank(
    competition: Competition, entrants: Sequence[Entrant], entries: Sequence[Entry]
) -> list[Line]:
    """Best first. A shared deal's scores count only once its round is over for everyone."""
    lines = {e.number: Line(e.number, e.member, e.rating, e.withdrawn) for e in entrants}
    tables, final = at_tables(competition), final_round(competition)
    for entry in entries:
        line = lines.setdefault(entry.entrant, Line(entry.entrant, None, None, out=True))
        line.entries.append(entry)
        line.out |= entry.outcome == "absent"
        if entry.outcome == "open":
            continue
        if entry.round == final:
            line.final = entry
        elif tables or entry.round < competition.round or competition.status == "finished":
            line.score += entry.score
            line.tiebreak += entry.tiebreak
            line.wins += entry.place == 1 and entry.outcome == "played"

    if tables:
        rivals: dict[int, list[int]] = defaultdict(list)
        for table in tables_of([e for e in entries if e.round != final and e.outcome != "open"]):
            for entrant in table:
                rivals[entrant] += [lines[rival].score for rival in table if rival != entrant]
        for line in lines.values():
            line.tiebreak = fmean(rivals[line.entrant] or [0])

    def merit(line: Line) -> tuple[float, ...]:
        if final is None:
            return (line.score,) if tables else (line.score, line.tiebreak)
        at_final = line.final.score if line.final else -1
        return at_final, line.score, line.tiebreak, line.wins, -line.entrant

    ranked = sorted(lines.values(), key=lambda line: (merit(line), -line.entrant), reverse=True)
    for place, line in enumerate(ranked):
        tied = place and merit(line) == merit(ranked[place - 1])
        line.place = ranked[place - 1].place if tied else place + 1
    return ranked


def winners(competition: Competition, ranked: Sequence[Line]) -> list[Line]:
    """A game night has one for each table. Nobody wins without playing."""
    if competition.status != "finished":
        return []
    if competition.kind == "night":
        return [line for line in ranked if line.wins]
    return [line for line in ranked if line.place == 1 and line.played and line.score]
