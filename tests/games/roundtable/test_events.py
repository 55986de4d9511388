import pytest

from bot.games.roundtable import history
from bot.games.roundtable.actions import Discard, Pass
from tests.games.roundtable.stacked import (
    asked,
    cards,
    each,
    knight,
    play,
    refused,
    sponsor,
    stacked,
    told,
)

CALL = "King's Call to Arms"
RECOGNITION = "King's Recognition"


def test_queens_favor_gives_two_cards_to_all_of_the_lowest_rank():
    game = stacked("Queen's Favor", knight(rank=1), knight(rank=2), knight(rank=1, shields=6))
    assert each(game, "hand_size") == [5, 3, 5]


def test_prosperity_gives_everyone_two_cards_from_the_drawer_leftwards():
    draws = "Sword + Horse + Lance + Dagger"
    game = stacked("Prosperity Throughout the Realm", knight(), knight(), draws=draws, drawer=1)
    assert (game.view(1).fresh, game.view(0).fresh) == (cards(draws)[:2], cards(draws)[2:])


def test_court_discards_allies_in_play_and_not_those_in_hand():
    game = stacked(
        "Court Called to Camelot", knight("Merlin", "King Arthur"), knight("", "Sir Gawain")
    )
    assert (each(game, "allies"), each(game, "hand_size")) == ([(), ()], [4, 3])
    assert game.view(None).discards == ("King Arthur", "Sir Gawain")


def test_pox_takes_a_shield_from_all_but_the_drawer_and_demotes_nobody():
    game = stacked("Pox", knight(shields=2), knight(shields=2), knight(rank=1), drawer=1)
    assert (each(game, "shields"), each(game, "rank")) == ([1, 2, 0], [0, 0, 1])


@pytest.mark.parametrize(("before", "after"), [(3, 1), (1, 0), (0, 0)])
def test_plague_takes_two_shields_from_the_drawer_or_what_they_have(before, after):
    game = stacked("Plague", knight(rank=1, shields=before), knight(shields=4))
    assert (each(game, "shields"), each(game, "rank")) == ([after, 4], [1, 0])


def test_chivalrous_deed_rewards_the_fewest_shields_of_the_lowest_rank():
    seats = knight(shields=2), knight(shields=3), knight(rank=1), knight(shields=2)
    game = stacked("Chivalrous Deed", *seats)
    assert (each(game, "rank"), each(game, "shields")) == ([1, 0, 1, 1], [0, 3, 0, 0])


def test_an_event_can_bring_on_the_final():
    game = stacked("Chivalrous Deed", knight(rank=2, shields=7), knight(rank=2, shields=7))
    assert (game.view(None).final, asked(game)) == (True, {0: "play", 1: "play"})


def test_the_call_to_arms_asks_all_of_the_highest_rank_at_once_for_a_weapon():
    game = stacked(CALL, knight("Sword + Lance", rank=1), knight("Sword"), knight(rank=1))
    assert asked(game) == {0: "tribute", 2: "tribute"}
    refused(game, 0, Discard(cards("Thieves + Thieves")), "takes a weapon")
    refused(game, 0, Discard(cards("Sword + Lance")), "exactly 1")
    refused(game, 0, Pass(), "discard what the Event asks")
    game.apply(0, Discard(("Lance",)))
    assert game.view(1).discards == ("Lance",)


@pytest.mark.parametrize(("foes", "owed"), [(3, 2), (1, 1), (0, 0)])
def test_with_no_weapon_the_call_takes_two_foes_or_as_many_as_are_held(foes, owed):
    game = stacked(CALL, knight("Amour", spare=foes, rank=1), knight())
    refused(game, 0, Discard(("Amour",)), "takes a foe" if owed else "discard nothing")
    if owed:
        refused(game, 0, Discard(("Thieves",) * (owed - 1)), f"exactly {owed}")
    game.apply(0, Discard(("Thieves",) * owed))
    assert told(game, history.GaveUp) == [history.GaveUp(0, ("Thieves",) * owed)]


def test_the_call_skips_only_an_empty_hand():
    assert asked(stacked(CALL, knight(spare=0), knight("Amour", spare=0))) == {1: "tribute"}


@pytest.mark.parametrize("count", [1, 2])
def test_recognitions_add_up_and_pay_every_finisher_of_one_quest(count):
    seats = [knight("Saxons", rank=2) for _ in range(3)]
    game = stacked(f"{RECOGNITION} + " * count + "Boar Hunt", *seats, drawer=3 - count)
    assert (game.view(None).quest_bonus, game.view(None).story_discards) == (2 * count, ())
    sponsor(game, "Thieves / Saxons")
    play(game, "", "")
    play(game, "", "")
    assert each(game, "shields") == [0, 2 + 2 * count, 2 + 2 * count]
    assert game.view(None).quest_bonus == 0
    assert game.view(None).story_discards.count(RECOGNITION) == count


def test_recognition_waits_through_a_failed_quest_and_a_tournament():
    story = f"{RECOGNITION} + Boar Hunt + Tournament at York"
    game = stacked(story, knight("Sword"), knight("Saxons + Giant"))
    sponsor(game, "Saxons / Giant")
    play(game, "")
    play(game, "Sword", "")
    assert (each(game, "shields"), game.view(None).waiting) == ([1, 0], (RECOGNITION,))
