"""Who sits with whom. Entrants are given best first, and tables come out best first."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations
from random import Random
from statistics import fmean

import lap
import numpy as np

FULL, LEAST = 4, 3  # seats at a table
REPEAT = 100_000  # what a second meeting costs, beside the square of a gap in points
PASSES = 300

Table = list[int]


def swiss_rounds(entrants: int) -> int:
    """Enough for one entrant to be left unbeaten, and never fewer than two."""
    return max(2, math.ceil(math.log2(entrants) / 2))


def sizes(entrants: int) -> list[int]:
    """As few tables as will do, and even. Only two or five entrants leave a table of two."""
    tables = math.ceil(entrants / FULL)
    return [entrants // tables + (table < entrants % tables) for table in range(tables)]


def swiss(points: Mapping[int, int], earlier: Iterable[Sequence[int]], rng: Random) -> list[Table]:
    """Like with like, but first of all with no two who have shared an `earlier` table.

    Each pass lifts one entrant from every table, and seats them again by an optimal assignment.
    """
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

    nobody, seated = len(entrants), np.array(sizes(len(entrants)))
    cost, rows = np.pad(cost, (0, 1)), np.arange(len(seated))
    seats = np.full((len(seated), FULL), nobody)
    seats[np.arange(FULL) < seated[:, None]] = np.arange(nobody)
    draws = np.random.default_rng(rng.getrandbits(64))
    for chairs in draws.integers(seated, size=(PASSES if met else 0, len(seated))):
        lifted, seats[rows, chairs] = seats[rows, chairs], nobody
        _, chosen, _ = lap.lapjv(cost[:, lifted][seats].sum(axis=1))
        seats[rows, chairs] = lifted[chosen]
    tables = [[entrants[place] for place in table if place != nobody] for table in seats]
    return sorted(tables, key=lambda table: -fmean(points[entrant] for entrant in table))


def balanced(strongest_first: Sequence[int]) -> list[Table]:
    """Dealt out to and fro, so that the tables are of about equal strength."""
    tables: list[Table] = [[] for _ in sizes(len(strongest_first))]
    for place, entrant in enumerate(strongest_first):
        sweep, table = divmod(place, len(tables))
        tables[~table if sweep % 2 else table].append(entrant)
    return tables
