import pytest

from bot.games.roundtable import history, options
from bot.games.roundtable.actions import Bid, Discard, Join, Pass, Sponsor, Strike
from tests.games.roundtable.stacked import (
    answer,
    asked,
    cards,
    each,
    knight,
    layout,
    play,
    refused,
    sponsor,
    stacked,
    told,
)


def at_a_test(*rivals, stages="Test of Valor / Giant", quest="Boar Hunt", **rest):
    game = stacked(quest, knight(stages.replace("/", "+")), *rivals, rules="full", **rest)
    sponsor(game, stages)
    answer(game, 1, 2, 3)
    return game


def test_the_rulebooks_dragon_quest_is_five_test_ninety_and_draws_eight():
    stages = "Thieves / Test of Temptation / Dragon + Sword + Horse"
    game = at_a_test(knight(), stages=stages, quest="Slay the Dragon")
    assert not told(game, history.TestRevealed)
    play(game, "")
    game.apply(1, Bid(5))
    play(game, "")
    assert [reveal.foe_total for reveal in told(game, history.Revealed)] == [5, 90]
    assert told(game, history.Drew) == [history.Drew(0, 8)]


def test_the_ordering_looks_past_a_test():
    game = stacked("Slay the Dragon", knight("Giant + Test of Valor"), knight(), rules="full")
    refused(game, 0, Sponsor(layout("Giant / Test of Valor / Thieves")), "stage 1's 40")


def test_a_bid_of_nine_with_guinevere_costs_six_cards():
    game = at_a_test(knight("Sword", "Queen Guinevere", spare=7))
    game.apply(1, Bid(9))
    assert asked(game) == {1: "pay"}
    refused(game, 1, Discard(("Thieves",) * 5), "exactly 6, not 5")
    game.apply(1, Discard(("Thieves",) * 6))
    assert told(game, history.TestPassed) == [history.TestPassed(1, 6)]
    assert (game.view(0).discards, each(game, "face_down")) == ((), [0, 6])


@pytest.mark.parametrize(
    ("test", "quest", "in_company", "alone"),
    [
        ("Test of Valor", "Defend the Queen's Honor", 1, 3),
        ("Test of Temptation", "Search for the Questing Beast", 1, 3),
        ("Test of Morgan Le Fey", "Defend the Queen's Honor", 3, 3),
        ("Test of the Questing Beast", "Defend the Queen's Honor", 1, 3),
        ("Test of the Questing Beast", "Search for the Questing Beast", 4, 4),
    ],
)
def test_the_opening_bid(test, quest, in_company, alone):
    for rivals, least in ([knight(), knight()], in_company), ([knight()], alone):
        game = at_a_test(*rivals, stages=f"{test} / Thieves / Saxons / Giant", quest=quest)
        refused(game, 1, Bid(least - 1), f"lowest bid now is {least}")
        game.apply(1, Bid(least))


def test_being_left_alone_by_the_bidding_does_not_raise_the_opening_bid():
    game = at_a_test(knight(), knight())
    game.apply(1, Pass())
    assert options.legal_bids(game.view(2)) == range(1, 5)


def test_bidding_goes_round_until_only_the_highest_bidder_remains():
    game = at_a_test(knight(spare=8), knight(spare=8), knight(spare=8))
    for seat, action in [(1, Bid(1)), (2, Pass()), (3, Bid(2)), (1, Bid(4)), (3, Bid(5))]:
        assert asked(game) == {seat: "bid"}
        game.apply(seat, action)
    refused(game, 1, Bid(5), "lowest bid now is 6")
    game.apply(1, Pass())
    assert (asked(game), game.view(None).contenders) == ({3: "pay"}, (3,))
    assert each(game, "hand_size")[1:] == [9, 9, 9]


def test_bidding_starts_at_the_sponsors_left_not_the_drawers():
    game = stacked("Boar Hunt", knight(), knight("Test of Valor"), knight(), rules="full")
    game.apply(0, Pass())
    sponsor(game, "Test of Valor / Thieves")
    answer(game, 0, 2)
    assert asked(game) == {2: "bid"}


def test_with_no_bid_the_quest_ends():
    game = at_a_test(knight(), knight())
    game.apply(1, Pass())
    game.apply(2, Pass())
    assert told(game, history.QuestEnded) == [history.QuestEnded(())]
    assert game.view(None).discards == ("Test of Valor",)


def test_the_highest_bid_is_the_hand_left_plus_free_bids():
    game = at_a_test(knight("King Arthur + Amour"), knight())
    refused(game, 1, Bid(7), "at most 6")
    refused(game, 1, Bid(8, "Amour", allies=("King Arthur",)), "at most 7")
    refused(game, 1, Bid(1, "Thieves"), "not an Amour")
    game.apply(1, Bid(7, "Amour", allies=("King Arthur",)))
    assert game.view(2).free_bids(1) == 3


def test_a_second_amour_cannot_go_with_a_bid():
    game = at_a_test(knight("Amour + Amour"), knight())
    game.apply(1, Bid(1, "Amour"))
    game.apply(2, Bid(2))
    refused(game, 1, Bid(3, "Amour"), "already have an Amour")


def test_free_bids_beyond_the_bid_cost_nothing_and_ask_nothing():
    game = at_a_test(knight("", "Queen Guinevere + King Arthur"))
    game.apply(1, Bid(3))
    assert told(game, history.TestPassed) == [history.TestPassed(1, 0)]
    assert asked(game) == {1: "play"}


def test_nothing_is_played_until_the_bid_is_paid():
    game = at_a_test(knight("King Arthur + Mordred"), knight("", "Merlin"))
    game.apply(1, Bid(1))
    game.apply(2, Pass())
    refused(game, 1, Discard(("Thieves",), allies=("King Arthur",)), "until your bid is paid")
    refused(game, 1, Discard(("Thieves",), strikes=(Strike("Mordred", 2, "Merlin"),)), "unpaid")
    refused(game, 1, Join(), "pay for your bid")


@pytest.mark.parametrize(("bid", "paid"), [(4, 4), (7, 4)])
def test_the_cost_is_fixed_at_the_close_and_is_at_most_the_whole_hand(bid, paid):
    game = at_a_test(knight("", "Queen Guinevere"), knight("Mordred"))
    game.apply(1, Bid(bid))
    game.apply(2, Pass(strikes=(Strike("Mordred", 1, "Queen Guinevere"),)))
    assert told(game, history.TestPassed) == [history.TestPassed(1, paid)]


def test_winning_a_last_stage_test_finishes_the_quest():
    game = at_a_test(knight("Sword", spare=1), stages="Saxons / Test of Valor")
    play(game, "Sword")
    game.apply(1, Bid(3))
    assert each(game, "shields") == [0, 2]


@pytest.mark.parametrize(("allies", "bidder"), [("", 2), ("King Arthur", 1)])
def test_an_empty_hand_is_asked_only_if_its_free_bids_suffice(allies, bidder):
    game = at_a_test(knight("", allies, spare=0), knight(), fillers=0)
    assert asked(game) == {bidder: "bid"}


def test_a_tests_amour_fights_at_the_next_stage():
    game = at_a_test(knight("Amour", "King Arthur"))
    game.apply(1, Bid(3, "Amour"))
    assert game.view(1).strength(1) == 25
    assert each(game, "amours")[1] == cards("Amour")
