from copy import deepcopy
from random import Random

import pytest

from bot.games.catalog import default_deck
from bot.games.chance import SeededChance
from bot.games.contract import Placing, Refusal
from bot.games.questathon.actions import Assign, Quit, Roll, SecondWind
from bot.games.questathon.deck import Deck
from bot.games.questathon.rules import Run
from bot.games.questathon.strategies import STRATEGIES
from tests.games.scripted import ScriptedDice

EXAMPLE = [["3"], ["3-", "any"], ["any", "5", "3+"]]
SIXES = [["6"]] * 3
ANYS = [["any"]] * 3


def start(*cards, rules="standard"):
    quests = [{"name": f"Quest {number}", "stars": stars} for number, stars in enumerate(cards)]
    deck = Deck(format=1, game="questathon", name="Test", quests=quests)
    return Run.start(deck, rules, 1, ScriptedDice())


def roll(run, *faces):
    run.chance.rolls.append(faces)
    return run.apply(0, Roll(len(faces)))


def standing(run):
    view = run.view()
    return view.supply, view.pool, view.score


def asked(run):
    return run.decisions()[0].kind


def refused(run, action, reason, seat=0):
    before = deepcopy(run.state)
    with pytest.raises(Refusal, match=reason):
        run.apply(seat, action)
    assert run.state == before


def test_the_example_step_by_step():
    run = start(EXAMPLE, ANYS, rules="second-wind")
    roll(run, 3, 4)
    assert standing(run) == (10, (4,), 1)
    roll(run, 1, 4, 5)
    assert standing(run) == (7, (4, 4, 5), 1)
    assert (run.view().lost, asked(run)) == (1, "second-wind")
    run.apply(0, SecondWind(take=True))
    assert standing(run) == (10, (), 1)
    roll(run, 2, 3, 5)
    assert (asked(run), run.view().ways) == ("assign", ((2, 3), (2, 5), (3, 5)))
    run.apply(0, Assign((2, 3)))
    assert standing(run) == (7, (5,), 2)
    (last,) = roll(run, 3, 4)
    assert (last.outcome, last.assigned) == ("met", (3, 5, 4))
    assert (run.turn, *standing(run)) == (2, 11, (), 3)
    assert [each.outcome for each in run.view().attempts] == ["met", "taken-back", "met", "met"]


def test_the_examples_last_roll_leaves_five_in_the_supply():
    run = start(EXAMPLE, rules="second-wind")
    roll(run, 3, 4)
    roll(run, 1, 4, 5)
    run.apply(0, SecondWind(take=True))
    roll(run, 2, 3, 5)
    run.apply(0, Assign((3, 2)))
    roll(run, 3, 4)
    assert standing(run) == (5, (), 3)


def test_under_standard_the_example_misses_star_two_and_carries_the_pool():
    run = start(EXAMPLE)
    roll(run, 3, 4)
    roll(run, 1, 4, 5)
    assert standing(run) == (7, (4, 4, 5), 1)
    assert (run.view().star, run.view().assigned, asked(run)) == (2, ((3,), ()), "roll")


def test_the_built_in_deck_has_twelve_quests_and_opens_with_the_example():
    quests = default_deck("questathon").quests
    assert len({quest.name for quest in quests}) == len({quest.stars for quest in quests}) == 12
    assert [list(star) for star in quests[0].stars] == EXAMPLE


@pytest.mark.parametrize("count", [-1, 0, 11, 12, 13])
def test_the_first_roll_is_of_one_to_ten_dice(count):
    refused(start(SIXES), Roll(count), "from 1 to 10 dice")


def test_every_later_star_keeps_a_die():
    run = start(SIXES)
    roll(run, *[2] * 10)
    refused(run, Roll(2), "1 die: each later Star needs a die")
    roll(run, 2)
    assert run.view().most_dice == 1


def test_a_die_must_be_rolled_even_when_the_pool_would_do():
    run = start(ANYS)
    roll(run, 4, 4)
    refused(run, Assign((4,)), "how many dice to roll")
    roll(run, 1)
    assert standing(run) == (9, (), 2)


@pytest.mark.parametrize("slot", ["any", "3-"])
def test_a_one_is_lost_and_never_assigned(slot):
    run = start([[slot]] * 3)
    roll(run, 1)
    assert (*standing(run), run.view().lost) == (11, (), 0, 1)


def test_a_star_is_all_or_nothing_and_stays_missed():
    run = start([["6", "6"], ["2"], ["2"]])
    roll(run, 6, 5)
    assert standing(run) == (10, (5, 6), 0)
    roll(run, 6)
    assert standing(run) == (9, (5, 6, 6), 0)


def test_nothing_is_asked_when_every_way_leaves_the_same_pool():
    run = start(ANYS)
    roll(run, 4, 4, 4)
    assert (asked(run), *standing(run)) == ("roll", 9, (4, 4), 1)


def test_nothing_is_asked_on_the_last_star():
    run = start(ANYS, ANYS)
    for faces in [(2,), (2,), (3, 4, 5)]:
        roll(run, *faces)
    assert (asked(run), run.turn, *standing(run)) == ("roll", 2, 12, (), 3)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Assign(()), "exactly 2"),
        (Assign((2, 4, 5)), "exactly 2"),
        (Assign((2, 2)), "pool holds only 2 4 5"),
        (Assign((1, 2)), "pool holds only"),
        (Assign((4, 5)), "does not meet"),
        (Roll(1), "which dice to assign"),
        (SecondWind(take=True), "which dice to assign"),
    ],
)
def test_a_star_that_can_be_met_must_be_met_from_the_pool(action, reason):
    run = start([["3-", "any"]] * 3, rules="second-wind")
    roll(run, 1, 2, 4, 5)
    refused(run, action, reason)


@pytest.mark.parametrize("faces", [(2, 3), (1, 1, 2), (6, 2, 2)])
def test_second_wind_needs_a_miss_and_a_pair_in_the_pool(faces):
    run = start(SIXES, rules="second-wind")
    roll(run, *faces)
    assert (asked(run), run.view().star) == ("roll", 1)


def test_second_wind_comes_once_for_each_star():
    run = start(SIXES, rules="second-wind")
    roll(run, 2, 2)
    run.apply(0, SecondWind(take=True))
    roll(run, 3, 3)
    assert (asked(run), run.view().star) == ("roll", 1)
    roll(run, 4)
    assert asked(run) == "second-wind"


def test_declining_second_wind_keeps_the_pool_and_misses_the_star():
    run = start(SIXES, rules="second-wind")
    roll(run, 2, 2, 5)
    (attempt,) = run.apply(0, SecondWind(take=False))
    assert (attempt.outcome, run.view().star, *standing(run)) == ("missed", 1, 9, (2, 2, 5), 0)


def test_quitting_keeps_the_stars_met_and_counts_every_die_not_lost():
    run = start(SIXES)
    roll(run, 6, 1, 3)
    run.apply(0, Quit())
    assert (run.result(), run.view().ending) == ((Placing(1, 1, 11),), "quit")
    assert run.decisions() == {}
    refused(run, Roll(1), "over")
    refused(run, Quit(), "over")


def test_exhaustion_waits_for_the_start_of_a_quest():
    run = start(ANYS, ANYS)
    roll(run, *[1] * 10)
    roll(run, 2)
    assert run.result() is None
    roll(run, 2)
    assert (run.result(), run.view().ending) == ((Placing(1, 2, 2),), "exhausted")


def test_three_dice_are_enough_for_another_quest():
    run = start(ANYS, ANYS)
    for faces in [[1] * 9, [2], [2]]:
        roll(run, *faces)
    assert (run.turn, run.view().supply, run.view().most_dice) == (2, 3, 1)


def test_the_day_is_out_when_no_card_is_left():
    run = start(ANYS)
    for _ in range(3):
        roll(run, 2)
    assert (run.result(), run.view().ending) == ((Placing(1, 3, 12),), "day-out")


def test_a_run_has_one_player():
    refused(start(ANYS), Roll(1), "one player", seat=1)


def test_a_star_has_the_same_dice_whatever_was_chosen_before():
    def rolls(habit):
        run = Run.start(default_deck("questathon"), "standard", 1, SeededChance("daily"))
        while run.decisions():
            run.apply(0, STRATEGIES[habit](run.view(), Random(0)))
        return run.view().attempts

    pairs = list(zip(rolls("one"), rolls("slots+1"), strict=False))
    assert len(pairs) > 12
    assert all((few.quest, few.rolled) == (more.quest, more.rolled[:1]) for few, more in pairs)


def test_second_wind_rolls_new_dice():
    def rolled(wind_used):
        run = Run.start(default_deck("questathon"), "second-wind", 1, SeededChance("wind"))
        run.state.wind_used = wind_used
        return run.apply(0, Roll(10))[0].rolled

    assert rolled(wind_used=True) != rolled(wind_used=False)
