"""Whether puzzles are what they claim: `python -m tools.benchmarks.puzzles [COUNT]`.

The ratings are tried on simulated members who share nothing with the rating's model. None of them
uses the solver.
"""

import math
import sys
import time
from collections import Counter
from random import Random
from statistics import correlation, fmean, median, quantiles

from bot.games.catalog import default_deck
from bot.games.chance import SeededChance
from bot.games.questathon import puzzles
from bot.games.questathon.actions import Assign, Roll
from bot.games.questathon.coach import best_of
from bot.games.questathon.dice import STARS, chances, without
from bot.games.questathon.rules import Run
from bot.games.questathon.solver import solve
from bot.games.questathon.strategies import STRATEGIES

TARGETS = range(600, 1900, 100)
MEMBERS = 100  # of each skill
SKILLS = {"weak": 0.0, "middling": 0.5, "strong": 1.0}


def by_rule_of_thumb(view, skill, rng):
    """Plans the Stars in sight by their odds, at a price for each die rolled.

    With skill, the price follows the dice and the Quests that are left, the member looks further
    down the card, and slips less.
    """
    fair = min(0.3, 0.017 * len(view.to_come) * (10 / view.dice_left))
    price = (skill * fair + (1 - skill) * 0.08) * math.exp(rng.gauss(0, 0.7 - 0.4 * skill))
    sight = STARS if rng.random() < 0.25 + 0.7 * skill else view.star + 2

    def ahead(pool, supply):
        later = view.card.stars[view.star + 1 : sight]
        each = max(1, supply // max(1, len(later)))
        odds = (enumerate(chances(star, pool, each), 1) for star in later)
        return sum(max(chance - price * n for n, chance in rolls) for rolls in odds)

    if view.decision.kind == "assign":
        worths = {Assign(way): ahead(without(view.pool, way), view.supply) for way in view.ways}
    else:
        worths = {
            Roll(n): chance - price * n + skill * ahead(view.pool, view.supply - n)
            for n, chance in enumerate(view.chances, 1)
        }
    return max(worths, key=lambda move: worths[move] + rng.gauss(0, 0.05 - 0.035 * skill))


def ranks(values):
    ordered = sorted(values)
    return [ordered.index(value) + ordered.count(value) / 2 for value in values]


def holds_for_other_quests(solution, lesson, rng):
    """A member sees how many Quests are to come, but not which."""
    view = lesson.view
    others = [quest for quest in range(len(view.deck.quests)) if quest != view.quest]
    to_come = tuple(sorted(rng.sample(others, len(view.to_come))))
    return best_of(solution.options(view._replace(to_come=to_come))) == lesson.best


def mistakes_found(solution, deck, seed):
    run, rng, moves = Run.start(deck, "standard", 1, SeededChance(seed)), Random(seed), []
    while (view := run.view()).decision:
        moves.append((view, by_rule_of_thumb(view, 0.5, rng)))
        run.apply(0, moves[-1][1])
    return bool(puzzles.from_mistakes(solution, moves, 1))


def report(count):
    deck, rng = default_deck("questathon"), Random(0)
    solution = solve(deck, "standard")
    made, costs, misses = [], [], []
    for number in range(count):
        target, began = TARGETS[number % len(TARGETS)], time.process_time()
        made.append(puzzles.make(solution, deck, target, f"benchmark {number}"))
        costs.append(time.process_time() - began)
        misses.append(abs(made[-1][1] - target))
    lessons, ratings = zip(*made, strict=True)
    margins = [puzzles.margin(lesson.worths) for lesson in lessons]
    print(f"CPU for a puzzle: median {median(costs):.2f} s, most {max(costs):.2f} s")
    print(f"Lead of the best move: least {min(margins):.3f}, median {median(margins):.3f} Stars")
    print(f"Ratings: {min(ratings)} to {max(ratings)}, quartiles {quantiles(ratings)}")
    print(f"Distance from the rating asked for: median {median(misses)}, most {max(misses)}")
    print(f"Different positions: {len({repr(lesson.options) for lesson in lessons})} of {count}")
    same = fmean(holds_for_other_quests(solution, lesson, rng) for lesson in lessons)
    print(f"Same answer with other Quests to come: {same:.0%}")
    answers = Counter(
        getattr(lesson.best, "dice", 0) if lesson.best.type == "roll" else 0 for lesson in lessons
    )
    print(f"Answers by dice rolled, with 0 for assigning: {sorted(answers.items())}")
    for name, habit in {**STRATEGIES, "obvious": lambda view, _: puzzles.obvious(view)}.items():
        print(f"  solved by {name}: {fmean(habit(e.view, rng) == e.best for e in lessons):.0%}")

    order = sorted(range(count), key=ratings.__getitem__)
    fifths = [order[count * n // 5 : count * (n + 1) // 5] for n in range(5)]
    print("Mean rating of each fifth:", [round(fmean(ratings[n] for n in part)) for part in fifths])
    for name, skill in SKILLS.items():
        solved = [
            fmean(by_rule_of_thumb(each.view, skill, rng) == each.best for _ in range(MEMBERS))
            for each in lessons
        ]
        shares = " ".join(f"{fmean(solved[n] for n in part):.0%}" for part in fifths)
        agreement = correlation(ranks(ratings), ranks(solved))
        settled = median(_settles(ratings, solved, rng) for _ in range(30))
        print(f"  {name}: solve {shares}; rank correlation {agreement:.2f}; rated {settled:.0f}")
    found = fmean(mistakes_found(solution, deck, str(seed)) for seed in range(count // 10))
    print(f"Runs by a middling member that give a puzzle: {found:.0%}")


def _settles(ratings, solved, rng):
    """A member's rating after 60 puzzles, each one of the 20 nearest to it."""
    rating = puzzles.NEWCOMER
    for tried in range(60):
        n = rng.choice(sorted(range(len(ratings)), key=lambda n: abs(ratings[n] - rating))[:20])
        rating = puzzles.rated(rating, tried, ratings[n], solved=rng.random() < solved[n])
    return rating


if __name__ == "__main__":
    report(int(sys.argv[1]) if sys.argv[1:] else 260)
