"""The CPU time of each level's decisions: `python -m tools.benchmarks.computers`."""

from dataclasses import replace
from statistics import fmean
from time import thread_time

from bot.games.catalog import default_deck
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.games.simulation import simulate

LEVELS = ("squire", "knight", "champion")
GAMES = 100


def timed(choose, times):
    def player(view, rng):
        start = thread_time()
        action = choose(view, rng)
        times.append(1000 * (thread_time() - start))
        return action

    return player


def main():
    for rules in ROUNDTABLE.rule_sets:
        times = {level: [] for level in LEVELS}
        players = {level: timed(ROUNDTABLE.players[level], times[level]) for level in LEVELS}
        book = replace(ROUNDTABLE, players=players)
        simulate(book, default_deck("roundtable"), rules, [*LEVELS, "knight"], GAMES, 0)
        for level, taken in times.items():
            print(f"{rules} {level}: mean {fmean(taken):.2f} ms, slowest {max(taken):.1f} ms")


if __name__ == "__main__":
    main()
