import pickle
from decimal import Decimal
from math import sqrt
from random import Random
from statistics import fmean, stdev

import pytest

from bot.games.chance import SeededChance
from bot.games.contract import Decision, Refusal
from bot.games.questathon.actions import Assign, Quit, Roll, SecondWind
from bot.games.questathon.coach import Review, hint, review
from bot.games.questathon.rules import Run, State
from bot.games.questathon.strategies import at_random
from bot.i18n import ENGLISH
from tests.games.questathon.test_solver import EXAMPLE, RULES, solved

CARDS = (EXAMPLE, "3+ / 4+ / 6 6")


def position(card, kind="roll", rules="standard", **state):
    deck, solution = solved(rules, card)
    run = Run(deck, rules, State([0], decision=Decision(1, kind), **state), SeededChance("a"))
    return solution, run.view()


def play(rules, seed, choose):
    deck, solution = solved(rules, *CARDS)
    run, rng, moves = Run.start(deck, rules, 1, SeededChance(str(seed))), Random(seed), []
    while (view := run.view()).decision:
        moves.append((view, choose(view, rng)))
        run.apply(0, moves[-1][1])
    return solution, moves, run.view()


def why(given):
    return " ".join(map(ENGLISH, given.why))


def review_of_one(solution, view, action):
    return review(solution, [(view, action)], view._replace(decision=None, ending="day-out"))


def test_a_hint_gives_the_chance_the_expected_stars_and_the_runner_up():
    # 1 - (2/3)^3 = 70%, which is 0.15 more than 1 - (2/3)^2.
    given = hint(*position("any / any / 5+", star=2, supply=3, lost=7, score=2))
    assert (given.action, ENGLISH(given.advice)) == (Roll(3), "Roll 3 dice.")
    assert why(given) == (
        "That roll meets this Star 70% of the time. Perfect play from here averages "
        "2.7 Stars in all. The next best, rolling 2, costs 0.1 Stars."
    )


def test_a_forced_roll_has_no_runner_up():
    given = hint(*position(EXAMPLE, supply=3, lost=9))
    assert ENGLISH(given.advice) == "Roll 1 die."
    assert "next best" not in why(given)


def test_of_equal_rolls_the_hint_is_the_smallest():
    given = hint(*position("any / any / 5+", star=2, supply=4, pool=(6,), lost=5, score=2))
    assert given.action == Roll(1)
    assert why(given).startswith("Your pool already meets this Star")
    assert why(given).endswith("is just as good.")


def test_a_likely_roll_is_not_called_certain():
    assert "over 99%" in why(hint(*position("any / any / any", star=2, supply=10, score=2)))


def test_a_hint_says_when_the_star_is_out_of_reach():
    assert "No roll can meet" in why(hint(*position("6 6 / any / any", supply=3, lost=9)))


def test_a_hint_keeps_the_die_that_a_later_star_needs():
    given = hint(*position("any / 2 / 2", "assign", supply=2, pool=(2, 6), lost=8))
    assert (given.action, ENGLISH(given.advice)) == (Assign((6,)), "Assign a 6.")
    assert "leaves a 2 in the pool" in why(given)


@pytest.mark.parametrize(
    ("card", "take", "advice"),
    [("2 / 5+ / 5+", False, "Keep the pool."), ("5- / 2 / 2", True, "Take your Second Wind.")],
)
def test_a_second_wind_is_advised_unless_the_pool_is_worth_more(card, take, advice):
    given = hint(*position(card, "second-wind", "second-wind", supply=2, pool=(6, 6), lost=8))
    assert (given.action, ENGLISH(given.advice)) == (SecondWind(take), advice)


def test_a_finished_run_gets_no_hint_and_a_running_one_no_review():
    solution, moves, final = play("standard", 0, at_random)
    with pytest.raises(Refusal, match="over"):
        hint(solution, final)
    with pytest.raises(Refusal, match="over"):
        review(solution, moves[:1], moves[1][0])


@pytest.mark.parametrize("rules", RULES)
def test_expectation_luck_and_decisions_add_up_and_luck_averages_nothing(rules):
    lucks = []
    for seed in range(200):
        solution, moves, final = play(rules, seed, at_random)
        found = review(solution, moves, final)
        assert found.expectation + found.luck + found.decisions == pytest.approx(final.score)
        assert (
            sum(Decimal(str(part)) for part in found.shown)
            == found.score
            == final.score
            == found.course[-1]
        )
        assert found.expectation == solution.expected_stars
        assert len(found.course) == len(moves) + 1
        assert 0 <= found.accuracy <= 100
        costs = [mistake.cost for mistake in found.costliest]
        assert costs == sorted(costs, reverse=True)[:3]
        for mistake in found.costliest:
            view, action = moves[mistake.move]
            assert (mistake.turn, mistake.quest, mistake.star) == (view.turn, view.quest, view.star)
            assert mistake.cost == found.course[mistake.move] - solution.options(view)[action]
            assert "0.00" not in ENGLISH(mistake.words)
        lucks.append(found.luck)
    assert fmean(lucks) == pytest.approx(0, abs=3 * stdev(lucks) / sqrt(len(lucks)))


@pytest.mark.parametrize("rules", RULES)
def test_following_the_hints_is_perfectly_accurate(rules):
    solution = solved(rules, *CARDS)[1]
    for seed in range(20):
        found = review(*play(rules, seed, lambda view, _: hint(solution, view).action))
        assert (found.accuracy, found.decisions, found.costliest) == (100, 0, ())
        assert found.shown[2] == 0


def test_a_mistake_is_told_in_plain_words():
    solution, view = position("any / any / 5+", star=2, supply=3, lost=7, score=2)
    found = review_of_one(solution, view, Roll(1))
    [mistake] = found.costliest
    assert mistake.cost == pytest.approx(19 / 27 - 1 / 3)
    assert ENGLISH(mistake.words) == "Rolled 1; rolling 3 was worth 0.4 more Stars."
    assert found.accuracy == pytest.approx(100 * (2 + 1 / 3) / (2 + 19 / 27))
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_mistake_too_small_to_show_counts_but_is_not_listed():
    found = review_of_one(*position("any / any / any", star=2, supply=10, score=2), Roll(4))
    assert found.decisions < 0
    assert found.costliest == ()


def test_assigned_dice_may_be_given_in_any_order():
    solution, view = position("any any / 2 / 2", "assign", supply=2, pool=(2, 5, 6), lost=7)
    [mistake] = review_of_one(solution, view, Assign((5, 2))).costliest
    assert ENGLISH(mistake.words).startswith("Assigned 2 and 5; assigning 5 and 6 was worth")


def test_quitting_at_once_loses_everything():
    found = review(*play("standard", 0, lambda *_: Quit()))
    assert (found.score, found.accuracy) == (0, 0)
    assert found.course == (-found.decisions, 0)
    assert ENGLISH(found.costliest[0].words).startswith("Stopped early; playing on was worth")


def test_quitting_later_loses_only_what_remained():
    solution = solved("standard", *CARDS)[1]
    found = review(
        *play("standard", 1, lambda v, _: Quit() if v.turn == 2 else hint(solution, v).action)
    )
    assert found.score > 0
    assert found.decisions == pytest.approx(found.score - found.course[-2])


def test_luck_takes_up_the_rounding():
    found = Review(20, 25.04, -2.08, -2.96, 88, (), ())
    assert found.shown == (25.0, -2.0, -3.0)
