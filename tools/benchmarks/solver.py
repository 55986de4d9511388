"""The figures in docs/solver.md: `python -m tools.benchmarks.solver cost|habits|hints`."""

import argparse
import resource
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from multiprocessing import get_context
from random import Random
from statistics import fmean, stdev
from time import process_time

from bot.games.catalog import default_deck
from bot.games.chance import SeededChance
from bot.games.questathon.coach import hint, review
from bot.games.questathon.rulebook import QUESTATHON
from bot.games.questathon.rules import Run
from bot.games.questathon.solver import MAX_QUESTS, Solution, solve
from bot.games.questathon.strategies import STRATEGIES
from tests.games.questathon.test_solver import deck_of

BUILT_IN = default_deck("questathon")
# The card with the most arithmetic that a short hill-climbing search found.
HEAVY = deck_of(*["4 / any 5- any 3+ / 5+ 6 3+ 4+"] * MAX_QUESTS)


def play(deck, rules, seed, choose):
    run, rng, moves = Run.start(deck, rules, 1, SeededChance(str(seed))), Random(seed), []
    while (view := run.view()).decision:
        moves.append((view, choose(view, rng)))
        run.apply(0, moves[-1][1])
    return moves, run.view()


def mean_score(rules, choose, runs):
    scores = [play(BUILT_IN, rules, seed, choose)[1].score for seed in range(runs)]
    return f"{fmean(scores):.2f} ± {1.96 * stdev(scores) / sqrt(runs):.2f} over {runs} runs"


def _timed(work, *arguments):
    start = process_time()
    result = work(*arguments)
    return result, process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def from_cold(work, *arguments):
    """The result, CPU seconds and peak megabytes (on Linux) in a process with empty caches."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_timed, work, *arguments).result()


def _with_stored(ask, text, *arguments):
    return ask(Solution.loads(text), *arguments)


def cost(rules):
    for name, deck in (("built-in", BUILT_IN), ("heavy", HEAVY)):
        solution, seconds, megabytes = from_cold(solve, deck, rules)
        text = solution.dumps()
        runs = (play(deck, rules, seed, STRATEGIES["one"]) for seed in range(50))
        moves, final = max(runs, key=lambda run: run[1].turn)
        print(
            f"{rules}, {name}: {solution.expected_stars:.9f} Stars in {seconds:.1f} s,",
            f"{megabytes:.0f} MB, stored in {len(text) / 1000:.0f} kB;",
            f"hint {from_cold(_with_stored, hint, text, moves[0][0])[1]:.2f} s,",
            f"review of {final.turn} Quests",
            f"{from_cold(_with_stored, review, text, moves, final)[1]:.2f} s",
        )


def habits(rules):
    for name, habit in STRATEGIES.items():
        print(f"{rules}, {name}: {mean_score(rules, habit, 5000)}")


def hints(rules):
    solution = solve(BUILT_IN, rules)
    mean = mean_score(rules, lambda view, _: hint(solution, view).action, 500)
    print(f"{rules}: expected {solution.expected_stars:.2f}, following the hints {mean}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (cost, habits, hints)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    part = parts[parser.parse_args().part]
    for rule_set in QUESTATHON.rule_sets:
        part(rule_set)
