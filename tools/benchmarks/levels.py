"""Each computer level's strength for the solo rating: `python -m tools.benchmarks.levels`.

Every level plays two seats against two of each other level, under every rule set. The strengths
are the Elo ratings that best fit how often one finished ahead of the other, with the first level
held at the newcomer's rating.
"""

import argparse
from itertools import combinations, product
from math import log, sqrt
from statistics import fmean, stdev
from time import process_time

from bot.games.catalog import default_deck
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.games.simulation import play_game

SEED = 2026
FIRST = 1000


def ahead(one, other, rules, number):
    """The share of its four comparisons that the first level won in one game. A tie is half."""
    table = (one, other, one, other)
    placings = play_game(
        ROUNDTABLE, default_deck("roundtable"), rules, table, SEED, number
    ).placings
    places = [each.place for each in placings] if placings else [1] * 4
    return fmean((a < b) + (a == b) / 2 for a, b in product(places[::2], places[1::2]))


def fitted(levels, shares):
    ratings = dict.fromkeys(levels, 0.0)
    for _ in range(2000):
        for (one, other), share in shares.items():
            surprise = share - 1 / (1 + 10 ** ((ratings[other] - ratings[one]) / 400))
            ratings[one] += 10 * surprise
            ratings[other] -= 10 * surprise
    return {level: round(FIRST + ratings[level] - ratings[levels[0]]) for level in levels}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=120, help="for each pair and rule set")
    parser.add_argument("--levels", nargs="+", default=list(ROUNDTABLE.levels))
    asked, shares = parser.parse_args(), {}
    for pair in combinations(asked.levels, 2):
        games = {
            rules: [ahead(*pair, rules, number) for number in range(asked.games)]
            for rules in ROUNDTABLE.rule_sets
        }
        every = [each for some in games.values() for each in some]
        share = shares[pair] = fmean(every)
        margin = 1.96 * stdev(every) / sqrt(len(every))
        points = 400 / log(10) * margin / (share * (1 - share))
        apart = ", ".join(f"{rules} {fmean(some):.0%}" for rules, some in games.items())
        print(f"{pair[0]} ahead of {pair[1]}: {share:.1%} ± {margin:.1%} (± {points:.0f}); {apart}")
    print(fitted(asked.levels, shares), f"in {process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
