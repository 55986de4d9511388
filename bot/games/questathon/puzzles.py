"""Puzzles: positions with one clearly best move that is not the obvious one, and their ratings."""

import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import Literal, NamedTuple

from bot.games.chance import SeededChance
from bot.games.questathon.actions import Action, Assign, Roll
from bot.games.questathon.coach import best_of
from bot.games.questathon.deck import Deck
from bot.games.questathon.dice import STARS, Dice, chances, without
from bot.games.questathon.lesson import Lesson
from bot.games.questathon.rules import Run, State
from bot.games.questathon.solver import Solution
from bot.games.questathon.strategies import STRATEGIES
from bot.games.questathon.view import View

RULES = "standard"
CLEAR = 0.05  # Stars by which the best move must beat every other
DIE_PRICE = 0.1  # at a glance, a die is worth rolling if it adds this much to the chance

NEWCOMER = 1000
SCALE = 400  # a lead of so many points means odds of ten to one
DOUBT = 0.04  # Stars, the noise in a newcomer's judgement
INSIGHT = 0.6  # how much of that judgement is a move's true worth. The rest is the glance.

RUNS = 10  # played to each Quest that is searched, since they share the solver's plan of it
SEARCHES = 8  # Quests, after which the nearest puzzle so far will do
MOST_SEARCHES = 200
NEAR = 100  # rating points

# Left to chance, most answers would be to roll one die.
Theme = Literal["one", "fewer", "more", "assign"]
THEMES: tuple[Theme, ...] = ("one", "fewer", "more", "assign")
OFF_THEME = 300  # rating points that are given up to keep to the theme


class Found(NamedTuple):
    view: View
    rating: int
    theme: Theme


def glance(view: View) -> dict[Action, float]:
    """How good each roll or assignment looks to someone who sees one Star ahead."""
    if view.decision and view.decision.kind == "roll":
        odds = enumerate(view.chances, 1)
        return {Roll(n): float(chance) - DIE_PRICE * n for n, chance in odds}

    def next_star(pool: Dice) -> float:
        odds = chances(view.card.stars[view.star + 1], pool, view.most_dice + 1)
        return max(float(chance) - DIE_PRICE * n for n, chance in enumerate(odds, 1))

    return {Assign(way): next_star(without(view.pool, way)) for way in view.ways}


def obvious(view: View) -> Action:
    return best_of(glance(view))


def margin(worths: dict[Action, float]) -> float:
    """Of the best move over the next."""
    ranked = sorted(worths.values(), reverse=True)
    return ranked[0] - ranked[1] if len(ranked) > 1 else 0


def difficulty(view: View, worths: dict[Action, float]) -> int:
    """The rating at which a member has an even chance, from a model of a newcomer's choice."""
    looks, best = glance(view), best_of(worths)
    judged = {move: INSIGHT * worths[move] + (1 - INSIGHT) * looks[move] for move in worths}
    against = sum(
        math.exp((judged[move] - judged[best]) / DOUBT) for move in judged if move != best
    )
    return min(2400, max(400, 10 * round((NEWCOMER + SCALE * math.log10(against)) / 10)))


def rated(rating: int, tried: int, puzzle: int, *, solved: bool) -> int:
    """A member's Elo rating after one more puzzle. It moves faster over their first twenty."""
    expected = 1 / (1 + 10 ** ((puzzle - rating) / SCALE))
    change = max(32, 96 - 3.2 * tried) * (solved - expected)
    return max(100, rating + (max(1, round(change)) if solved else min(-1, round(change))))


def make(solution: Solution, deck: Deck, rating: int, seed: str) -> tuple[Lesson, int]:
    """A puzzle near that rating, and its own. The seed deals runs that nobody else plays."""
    rng = Random(seed)
    theme = rng.choice(THEMES)

    def distance(puzzle: Found) -> int:
        return abs(puzzle.rating - rating) + OFF_THEME * (puzzle.theme != theme)

    found: list[Found] = []
    for searched in range(1, MOST_SEARCHES + 1):
        found += search(solution, deck, rng, late=theme == "more")
        nearest = min(found, key=distance, default=None)
        if nearest and (distance(nearest) <= NEAR or searched >= SEARCHES):
            return Lesson.of(solution, nearest.view), nearest.rating
    raise ValueError("This deck has too few close choices to make puzzles from.")


def search(solution: Solution, deck: Deck, rng: Random, *, late: bool) -> Iterator[Found]:
    """The puzzles on one Quest. A larger roll than the obvious one is mostly right `late`."""
    quests = len(deck.quests)
    order, turn = rng.sample(range(quests), quests), rng.randint(1 + late * quests // 2, quests)
    for _ in range(RUNS):
        run = Run(deck, RULES, State(order), SeededChance(str(rng.getrandbits(64))))
        habits = rng.choice([("one", "slots"), ("slots", "slots+1")])
        while (view := run.view()).decision and view.turn <= turn:
            if view.turn == turn and (puzzle := _as_puzzle(solution, view, rng)):
                yield puzzle
            habit = rng.choice(habits) if view.turn < turn else "slots+1"
            run.apply(0, STRATEGIES[habit](view, rng))


def _as_puzzle(solution: Solution, view: View, rng: Random) -> Found | None:
    if view.star == STARS - 1 and not view.to_come:  # nothing is left to save dice for
        return None
    worths = solution.options(view)
    if margin(worths) < CLEAR:
        return None
    best, tempting = best_of(worths), obvious(view)
    if best in (tempting, STRATEGIES["slots+1"](view, rng)):
        return None
    theme: Theme = "assign"
    if isinstance(best, Roll) and isinstance(tempting, Roll):
        theme = "more" if best.dice > tempting.dice else "one" if best.dice == 1 else "fewer"
    return Found(view, difficulty(view, worths), theme)


def from_mistakes(
    solution: Solution, moves: Sequence[tuple[View, Action]], most: int
) -> list[Lesson]:
    """A run's costliest positions, of those in which one move was clearly best."""
    costs = []
    for view, made in moves:
        worths = solution.options(view)
        action = Assign(tuple(sorted(made.dice))) if isinstance(made, Assign) else made
        if action in worths and margin(worths) >= CLEAR and action != best_of(worths):
            costs.append((max(worths.values()) - worths[action], view))
    costs.sort(key=lambda each: each[0], reverse=True)
    return [Lesson.of(solution, view) for _, view in costs[:most]]
