"""How much choices matter in the daily's draws: `python -m tools.benchmarks.draws [DAYS]`."""

import sys
from datetime import date
from random import Random
from statistics import fmean

from bot.games.catalog import shipped_decks
from bot.games.chance import SeededChance
from bot.games.questathon.pool import draw
from bot.games.questathon.rules import Run
from bot.games.questathon.solver import solve
from bot.games.questathon.strategies import STRATEGIES

HABITS = ("slots+1", "most", "slots", "random")
FIRST_DAY = date(2027, 1, 2).toordinal()
RUNS = 4000  # of each habit, shared among the decks


def score(deck, habit, seed):
    run, rng = Run.start(deck, "standard", 1, SeededChance(seed)), Random(seed)
    while (view := run.view()).decision:
        run.apply(0, STRATEGIES[habit](view, rng))
    return view.score


def report(name, decks):
    perfect = [solve(deck, "standard").expected_stars for deck in decks]
    print(f"{name}: perfect {fmean(perfect):.2f} ({min(perfect):.2f} to {max(perfect):.2f})")
    for habit in HABITS:
        mean = fmean(score(decks[n % len(decks)], habit, str(n)) for n in range(RUNS))
        print(f"  {habit}: {mean:.2f}, which is {fmean(perfect) - mean:.2f} behind", flush=True)


if __name__ == "__main__":
    default, pool = shipped_decks("questathon")
    days = int(sys.argv[1]) if sys.argv[1:] else 16
    report("default deck", [default])
    report(f"{days} dailies", [draw(pool, FIRST_DAY + day) for day in range(days)])
