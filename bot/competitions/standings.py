"""Places, and the one rule for who wins. Nothing here reads or writes.

A win goes only to an entrant who played for it and is still in. Anyone who is out is placed behind
everyone who is in, so staying away never does better than playing. Once a competition is over,
only its entries decide, so nothing that happens later changes its result.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean

from bot.competitions.kinds import Competition, final_round, format_of, last_round
from bot.competitions.lines import Line, best_members, tables_of
from bot.storage.competitions import Entrant
from bot.storage.entries import RoundEntry


def rank(
    competition: Competition, entrants: Sequence[Entrant], entries: Sequence[RoundEntry]
) -> list[Line]:
    """Best first."""
    kind, finished = format_of(competition), competition.status == "finished"
    lines = {each.number: Line(each.number, each.member, each.rating) for each in entrants}
    for entry in entries:
        _add(competition, lines.setdefault(entry.entrant, Line(entry.entrant, None, None)), entry)
    if kind.tables:
        _compare_tables(lines, entries, final_round(competition))

    def merit(line: Line) -> tuple[float, ...]:
        came = line.played or not finished
        return line.won, not line.out, came, *kind.merit(line)

    def order(line: Line) -> tuple[float, ...]:
        return *merit(line), -line.entrant

    if finished:
        still_in = sorted((line for line in lines.values() if not line.out), key=order)[::-1]
        for line in kind.winners(still_in):
            line.won = line.played
    ranked = sorted(lines.values(), key=order, reverse=True)
    for place, line in enumerate(ranked):
        tied = place and merit(line) == merit(ranked[place - 1])
        line.place = ranked[place - 1].place if tied else place + 1
    return ranked


def _add(competition: Competition, line: Line, entry: RoundEntry) -> None:
    line.entries.append(entry)
    walked_away = entry.outcome == "forfeit" and entry.round == last_round(competition)
    line.out |= bool(entry.withdrawn) or entry.outcome == "absent" or walked_away
    # A shared deal's scores count only once its round is over for everyone.
    known = entry.round < competition.round or competition.status == "finished"
    if entry.outcome == "open":
        return
    if entry.round == final_round(competition):
        line.final = entry
    elif known or format_of(competition).tables:
        line.score += entry.score
        line.tiebreak += entry.tiebreak


def _compare_tables(
    lines: Mapping[int, Line], entries: Sequence[RoundEntry], final: int | None
) -> None:
    rivals: dict[int, list[int]] = defaultdict(list)
    for table in tables_of(entry for entry in entries if entry.outcome != "open"):
        for entry in best_members(table):
            lines[entry.entrant].wins += 1
        for entry in table if table[0].round != final else ():
            rivals[entry.entrant] += [lines[e.entrant].score for e in table if e is not entry]
    for line in lines.values():
        line.tiebreak = fmean(rivals[line.entrant] or [0])
