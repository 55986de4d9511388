import pytest

from bot.games.questathon.actions import Roll
from bot.games.questathon.forced import is_forced
from bot.games.questathon.strategies import at_random
from tests.games.questathon.test_coach import play, position
from tests.games.questathon.test_solver import RULES


@pytest.mark.parametrize("rules", RULES)
def test_a_forced_roll_never_costs_anything(rules):
    beyond_the_rules = 0
    for seed in range(60):
        solution, moves, _ = play(rules, seed, at_random)
        for view in (view for view, _ in moves if is_forced(view)):
            options = solution.options(view)
            assert options[Roll(1)] == pytest.approx(max(options.values()))
            beyond_the_rules += len(options) > 1
    assert beyond_the_rules


@pytest.mark.parametrize(("rules", "forced"), [("standard", True), ("second-wind", False)])
def test_a_star_out_of_reach_is_a_choice_while_a_second_wind_could_meet_it(rules, forced):
    _, view = position("any / any / 6 6 6", rules=rules, star=2, supply=2, pool=(2, 3), lost=6)
    assert is_forced(view) == forced
