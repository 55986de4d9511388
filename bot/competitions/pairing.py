"""Who sits with whom. Entrants are given best first, and tables come out best first."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, permutations
from random import Random
from statistics import fmean

import lap
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

FULL, LEAST = 4, 3  # seats at a table
REPEAT = 100_000  # what a second meeting costs, beside the square of a gap in points
PASSES = 300
SEARCH = 20_000  # tables that are tried in looking for a round with no second meeting

Table = list[int]


def swiss_rounds(entrants: int) -> int:
    """Enough for one entrant to be left unbeaten, and never fewer than two."""
    return max(2, math.ceil(math.log2(entrants) / 2))


def sizes(entrants: int) -> list[int]:
    """As few tables as will do, and even. Only two or five entrants leave a table of two."""
    tables = math.ceil(entrants / FULL)
    return [entrants // tables + (table < entrants % tables) for table in range(tables)]


def swiss(points: Mapping[int, int], earlier: Iterable[Sequence[int]], rng: Random) -> list[Table]:
    """Like with like, but first of all with no two who have shared an `earlier` table."""
    entrants = list(points)
    rng.shuffle(entrants)
    entrants.sort(key=lambda entrant: -points[entrant])
    own = np.array([points[entrant] for entrant in entrants], float)
    cost = (own[:, None] - own) ** 2
    index = {entrant: place for place, entrant in enumerate(entrants)}
    met = Counter(pair for table in earlier for pair in permutations(table, 2))
    for (one, other), times in met.items():
        if one in index and other in index:
            cost[index[one], index[other]] += REPEAT * times**2

    draws, places = np.random.default_rng(rng.getrandbits(64)), iter(range(len(entrants)))
    seated = [[next(places) for _ in range(size)] for size in sizes(len(entrants))]
    if met:
        seated = _improved(seated, cost, draws)
        # Those passes can settle where no single change removes the last second meeting.
        repeats = any(cost[pair] >= REPEAT for table in seated for pair in combinations(table, 2))
        if repeats and (clean := _clean_round(cost < REPEAT)):
            seated = _improved(clean, cost, draws)
    tables = [[entrants[place] for place in table] for table in seated]
    return sorted(tables, key=lambda table: -fmean(points[entrant] for entrant in table))


def _improved(tables: list[Table], cost: NDArray[np.float64], draws: Generator) -> list[Table]:
    """Each pass lifts one entrant from every table, and seats them again at the least cost."""
    nobody, seated = len(cost), [len(table) for table in tables]
    cost, rows = np.pad(cost, (0, 1)), np.arange(len(tables))
    seats = np.array([table + [nobody] * (FULL - len(table)) for table in tables])
    for chairs in draws.integers(seated, size=(PASSES, len(tables))):
        lifted, seats[rows, chairs] = seats[rows, chairs], nobody
        _, chosen, _ = lap.lapjv(cost[:, lifted][seats].sum(axis=1))
        seats[rows, chairs] = lifted[chosen]
    return [[int(place) for place in table if place != nobody] for table in seats]


def _clean_round(may_meet: NDArray[np.bool_]) -> list[Table] | None:
    """By backtracking, which seats first whoever has the fewest strangers left."""
    strangers = [set(np.flatnonzero(row).tolist()) - {own} for own, row in enumerate(may_meet)]
    tries = iter(range(SEARCH))

    def tables_with(table: Table, others: set[int], size: int) -> Iterator[Table]:
        if len(table) == size:
            yield table
        for other in sorted(others) if len(table) < size else ():
            later = {each for each in others & strangers[other] if each > other}
            yield from tables_with([*table, other], later, size)

    def seat(left: frozenset[int], free: Counter[int]) -> list[Table] | None:
        if not left:
            return []
        first = min(left, key=lambda entrant: len(strangers[entrant] & left))
        for size in free:
            for table in tables_with([first], strangers[first] & left, size):
                if next(tries, None) is None:
                    return None
                if (rest := seat(left.difference(table), free - Counter([size]))) is not None:
                    return [table, *rest]
        return None

    return seat(frozenset(range(len(strangers))), Counter(sizes(len(strangers))))


def balanced(strongest_first: Sequence[int]) -> list[Table]:
    """Dealt out to and fro, so that the tables are of about equal strength."""
    tables: list[Table] = [[] for _ in sizes(len(strongest_first))]
    for place, entrant in enumerate(strongest_first):
        sweep, table = divmod(place, len(tables))
        tables[~table if sweep % 2 else table].append(entrant)
    return tables
