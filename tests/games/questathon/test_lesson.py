from statistics import fmean

import pytest

from bot.games.chance import SeededChance
from bot.games.questathon.actions import Roll
from bot.games.questathon.coach import Habit, hint, review
from bot.games.questathon.lesson import Lesson
from bot.games.questathon.rules import Run, State
from bot.games.questathon.strategies import STRATEGIES, at_random
from tests.games.questathon.test_coach import CARDS, play, position
from tests.games.questathon.test_solver import RULES, solved


def test_a_last_stars_outlook_is_its_chance_and_the_dice_that_miss_a_1():
    lesson = Lesson.of(*position("any / any / 5+", star=2, supply=3, lost=7, score=2))
    assert lesson.outlook(Roll(3)) == pytest.approx((2 + 19 / 27, 19 / 27, 0, 5 - 3 / 6))
    assert lesson.lead_over(Roll(1)) == (0.37, 0.37, 0, 0)


@pytest.mark.parametrize("rules", RULES)
def test_an_outlook_is_what_perfect_play_averages(rules):
    deck, solution = solved(rules, *CARDS)
    met, later, kept = [], [], []
    for seed in range(500):
        run = Run(deck, rules, State([0, 1], supply=6, lost=6), SeededChance(str(seed)))
        start = run.view()
        run.apply(0, Roll(3))
        while (view := run.view()).decision:
            run.apply(0, hint(solution, view).action)
        won = [(each.turn, each.star) for each in view.attempts if each.outcome == "met"]
        met.append((1, 0) in won)
        later.append(sum(turn == 2 for turn, _ in won))
        kept.append(6 - sum(each.rolled.count(1) for each in view.attempts if each.turn == 1))
    outlook = solution.outlooks(start)[Roll(3)]
    assert outlook.this_star == pytest.approx(fmean(met), abs=0.06)
    assert outlook[2:] == pytest.approx((fmean(later), fmean(kept)), abs=0.12)


@pytest.mark.parametrize("rules", RULES)
def test_the_costliest_choices_and_the_rest_account_for_all_the_loss(rules):
    for seed in range(40):
        found = review(*play(rules, seed, at_random))
        told = sum(each.cost for each in (*found.costliest, *found.rest))
        assert told == pytest.approx(-found.decisions)


@pytest.mark.parametrize(
    ("player", "never"),
    [("one", {Habit.MANY_EARLY, Habit.MANY_LATE}), ("most", {Habit.FEW_EARLY, Habit.FEW_LATE})],
)
def test_a_mistake_is_filed_under_its_habit(player, never):
    found = [review(*play("standard", seed, STRATEGIES[player])) for seed in range(10)]
    mistakes = [mistake for each in found for mistake in each.costliest]
    assert mistakes
    assert not never & {mistake.habit for mistake in mistakes}
    for mistake in mistakes:
        assert not mistake.habit.name.endswith("LATE" if mistake.turn == 1 else "EARLY")
