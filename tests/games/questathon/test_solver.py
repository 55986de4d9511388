import pickle
from collections import Counter
from functools import cache
from itertools import combinations, permutations, product
from math import sqrt
from random import Random
from statistics import fmean, stdev

import pytest

from bot.games.catalog import default_deck
from bot.games.chance import SeededChance
from bot.games.contract import Refusal
from bot.games.questathon.actions import Assign, Roll, SecondWind
from bot.games.questathon.coach import hint
from bot.games.questathon.deck import Deck
from bot.games.questathon.rules import Run
from bot.games.questathon.solver import MAX_QUESTS, Solution, solve
from bot.games.questathon.strategies import at_random

RULES = ("standard", "second-wind")
EXAMPLE = "3 / 3- any / any 5 3+"
SLOTS = ["any", *(f"{number}{sign}" for number in range(2, 7) for sign in ("", "+", "-"))]


def deck_of(*cards):
    quests = [
        {"name": f"Errand {number}", "stars": [star.split() for star in card.split("/")]}
        for number, card in enumerate(cards)
    ]
    return Deck(format=1, game="questathon", name="Test Isle", quests=quests)


@cache
def solved(rules, *cards):
    deck = deck_of(*cards)
    return deck, solve(deck, rules)


def random_card(rng):
    return " / ".join(" ".join(rng.choices(SLOTS, k=rng.choice([1, 1, 2, 2, 3, 4]))) for _ in "123")


@cache
def rolls(dice):
    return Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=dice))


def fits(die, slot):
    if slot == "any":
        return True
    number = int(slot[0])
    return {"": die == number, "+": die >= number, "-": die <= number}[slot[1:]]


class Naive:
    """The rules enumerated roll by roll, sharing no code with the solver."""

    def __init__(self, deck, rules):
        self.deck, self.rules = deck, rules
        self.before_roll, self.after_roll = cache(self.before_roll), cache(self.after_roll)

    def before_roll(self, to_come, stars, supply, left, pool, wind_used):
        if stars:
            return max(self.by_dice(to_come, stars, supply, left, pool, wind_used).values())
        if left < 3 or not to_come:
            return 0
        return fmean(
            self.before_roll(to_come - {q}, self.deck.quests[q].stars, left, left, (), False)
            for q in to_come
        )

    def by_dice(self, to_come, stars, supply, left, pool, wind_used):
        worth = Counter()
        for dice in range(1, supply - len(stars) + 2):
            for roll, times in rolls(dice).items():
                kept = tuple(sorted(die for die in pool + roll if die != 1))
                after = (to_come, stars, supply - dice, left - roll.count(1), kept, wind_used)
                worth[Roll(dice)] += times / 6**dice * max(self.after_roll(*after).values())
        return worth

    def after_roll(self, to_come, stars, supply, left, pool, wind_used):
        worth = {}
        for dice in set(combinations(pool, len(stars[0]))):
            if any(all(map(fits, order, stars[0])) for order in permutations(dice)):
                rest = tuple(sorted((Counter(pool) - Counter(dice)).elements()))
                worth[Assign(dice)] = 1 + self.before_roll(
                    to_come, stars[1:], supply, left, rest, False
                )
        if worth:
            return worth
        worth[SecondWind(False)] = self.before_roll(to_come, stars[1:], supply, left, pool, False)
        if self.rules == "second-wind" and not wind_used and len(set(pool)) < len(pool):
            supply += len(pool)
            worth[SecondWind(True)] = self.before_roll(to_come, stars, supply, left, (), True)
        return worth

    def options(self, view):
        ask = self.by_dice if view.decision.kind == "roll" else self.after_roll
        stars = view.card.stars[view.star :]
        worth = ask(
            frozenset(view.to_come), stars, view.supply, view.dice_left, view.pool, view.wind_used
        )
        return {action: view.score + stars for action, stars in worth.items()}


@pytest.mark.parametrize(
    ("rules", "expected"), [("standard", 2.685461138), ("second-wind", 2.904825719)]
)
def test_the_example_card_has_its_known_worth(rules, expected):
    assert solved(rules, EXAMPLE)[1].expected_stars == pytest.approx(expected, abs=1e-9)


def test_the_built_in_deck_has_its_known_worth():
    solution = solve(default_deck("questathon"), "standard")
    assert solution.expected_stars == pytest.approx(25.003484027, abs=1e-9)


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULES)
def test_every_option_agrees_with_a_naive_enumeration(rules):
    kinds = set()
    for seed in range(2):
        rng = Random(seed)
        deck, solution = solved(rules, random_card(rng), random_card(rng))
        naive = Naive(deck, rules)
        for number in range(8):
            run = Run.start(deck, rules, 1, SeededChance(f"{seed}/{number}"))
            run.state.supply = run.state.lost = 6
            while (view := run.view()).decision:
                assert solution.options(view) == pytest.approx(naive.options(view), abs=1e-9)
                kinds.add(view.decision.kind)
                run.apply(0, at_random(view, rng))
    assert kinds == {"roll", "assign", rules} - {"standard"}


@pytest.mark.parametrize("rules", RULES)
def test_runs_that_follow_the_hints_average_the_expected_stars(rules):
    deck, solution = solved(rules, EXAMPLE, "3+ / 4+ / 6 6")
    scores = []
    for seed in range(600):
        run = Run.start(deck, rules, 1, SeededChance(str(seed)))
        while run.decisions():
            run.apply(0, hint(solution, run.view()).action)
        scores.append(run.state.score)
    error = stdev(scores) / sqrt(len(scores))
    assert fmean(scores) == pytest.approx(solution.expected_stars, abs=3 * error)


def test_progress_rises_from_nothing_to_the_total():
    reports = []
    solve(deck_of(EXAMPLE, "6 / 6 / 6"), "standard", lambda *report: reports.append(report))
    done, totals = zip(*reports, strict=True)
    assert list(done) == sorted(set(done))
    assert done[0] == 0
    assert set(totals) == {done[-1]}


def test_a_larger_deck_is_refused():
    with pytest.raises(Refusal, match="up to 12 Quests, and this deck has 13"):
        solve(deck_of(*[EXAMPLE] * (MAX_QUESTS + 1)), "standard")


def test_unknown_rules_are_refused():
    with pytest.raises(Refusal, match="standard or second-wind"):
        solve(deck_of(EXAMPLE), "house")


def test_a_solution_survives_storage_and_the_trip_to_a_worker():
    deck, solution = solved("second-wind", EXAMPLE, "3+ / 4+ / 6 6")
    view = Run.start(deck, "second-wind", 1, SeededChance("a")).view()
    assert solution.dumps().isascii()
    for copy in (Solution.loads(solution.dumps()), pickle.loads(pickle.dumps(solution))):
        assert copy.expected_stars == solution.expected_stars
        assert copy.options(view) == solution.options(view)


def test_another_format_version_is_not_loaded():
    text = solved("standard", EXAMPLE)[1].dumps()
    with pytest.raises(ValueError, match="format"):
        Solution.loads(text.replace("-1:", "-2:"))


def test_a_damaged_solution_is_not_loaded():
    text = solved("standard", EXAMPLE)[1].dumps()
    for place in range(0, len(text) - 4, 3):
        for damaged in (
            text[:place],
            f"{text[:place]}é{text[place:]}",
            text[:place] + text[place + 4 :],
        ):
            with pytest.raises(ValueError, match="This solution is"):
                Solution.loads(damaged)


@pytest.mark.parametrize(("card", "rules"), [(EXAMPLE, "second-wind"), ("6 / 6 / 6", "standard")])
def test_a_solution_answers_only_for_its_own_deck_and_rules(card, rules):
    view = Run.start(deck_of(card), rules, 1, SeededChance("a")).view()
    with pytest.raises(ValueError, match="another deck or rule set"):
        solved("standard", EXAMPLE)[1].options(view)
