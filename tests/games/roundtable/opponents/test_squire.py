import pytest

from bot.games.roundtable.actions import Bid, Discard, Join, Pass, Play, Sponsor
from tests.games.roundtable.opponents.seated import (
    THREE_STAGES,
    holding,
    invited,
    move,
    questing,
)
from tests.games.roundtable.stacked import answer, cards, knight, layout, stacked

TEST_FIRST = "Test of Valor / Saxons / Robber Knight"


def squire(game):
    return move("squire", game)


def played(game):
    return sorted(squire(game).cards)


def these(text):
    return sorted(cards(text))


def test_it_enters_every_tournament():
    game = stacked("Tournament at York", holding("Boar"), knight(rank=2), rules="full")
    assert squire(game) == Join()


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("Dagger + Horse + Sword + Battle-ax + Lance + Excalibur", "Battle-ax + Excalibur"),
        ("Dagger + Horse + Sword + Battle-ax + Lance", "Horse + Battle-ax + Lance"),
        ("Lance + Excalibur + Horse + Dagger", "Lance + Excalibur"),
        ("Sir Tristan + Queen Iseult + Excalibur", "Sir Tristan + Queen Iseult + Excalibur"),
    ],
    ids=["lowest total", "deck order", "fewest cards", "an Ally's partner"],
)
def test_it_reaches_fifty_in_a_tournament(hand, expected):
    assert played(stacked("Tournament at York", holding(hand), knight())) == these(expected)


def test_it_goes_all_in_when_fifty_is_out_of_reach():
    hand = "Sword + Sword + Dagger + Amour + Amour + Sir Percival + Queen Iseult"
    game = stacked("Tournament at York", holding(hand), knight())
    assert played(game) == these("Sword + Dagger + Amour + Sir Percival + Queen Iseult")


@pytest.mark.parametrize(
    ("shields", "waiting", "sponsors"),
    [(1, (), True), (2, (), False), (1, ("King's Recognition",), False)],
)
def test_it_does_not_sponsor_a_prize_that_would_promote_a_rival(shields, waiting, sponsors):
    me = holding("Thieves + Saxons + Giant", shields=4)
    game = stacked(THREE_STAGES, me, knight(), knight(shields=shields), waiting=waiting)
    assert isinstance(squire(game), Sponsor) == sponsors


@pytest.mark.parametrize(
    ("hand", "quest", "sponsors"),
    [
        ("Thieves + Boar + Dagger", "Repel the Saxon Raiders", False),
        ("Thieves + Boar + Dagger", "Boar Hunt", True),
        ("Thieves + Saxons + Test of Valor", THREE_STAGES, True),
        ("Thieves + Test of Temptation + Test of Valor", THREE_STAGES, False),
    ],
)
def test_it_sponsors_with_foes_of_different_strengths_and_one_test(hand, quest, sponsors):
    game = stacked(quest, holding(hand), knight(), rules="full")
    assert isinstance(squire(game), Sponsor) == sponsors


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ("Dagger + Sword + Battle-ax", "Thieves / Saxons / Evil Knight + Battle-ax + Sword"),
        ("Dagger + Dagger", "Thieves / Saxons / Evil Knight + Dagger"),
        ("Giant + Lance", "Thieves / Saxons / Giant"),
        ("Test of Valor + Lance + Sword", "Thieves / Test of Valor / Evil Knight + Lance"),
    ],
)
def test_it_lays_low_foes_then_a_test_then_its_top_foe_armed_to_forty(more, expected):
    hand = holding(f"Thieves + Thieves + Saxons + Robber Knight + Evil Knight + {more}")
    assert squire(stacked(THREE_STAGES, hand, knight(), rules="full")) == Sponsor(layout(expected))


@pytest.mark.parametrize(
    ("hand", "joins"),
    [
        ("Thieves + Evil Knight + Amour + Sword + Lance", True),
        ("Thieves + Black Knight + Amour + Sword + Lance", False),
        ("Thieves + Evil Knight + Amour + Sword + Battle-ax", False),
        ("Thieves + Thieves + Sword + Lance + Excalibur", True),
    ],
)
def test_it_joins_with_two_small_foes_and_ten_more_for_each_stage(hand, joins):
    assert squire(invited(holding(hand))) == (Join() if joins else Pass())


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("Amour + Sir Gawain + Sword", "Amour"),
        ("Sir Galahad + Sir Gawain + Sword", "Sir Gawain"),
        ("Sir Percival + Merlin + Dagger + Sword", "Sir Percival + Dagger"),
        ("Dagger + Sword + Lance", "Sword"),
    ],
)
def test_it_adds_ten_with_an_amour_before_allies_before_weapons(hand, expected):
    assert played(questing(holding(hand, "King Arthur"))) == these(expected)


def test_it_aims_ten_above_its_last_total_and_goes_all_in_on_the_last_stage():
    hand = "Battle-ax + Battle-ax + Lance + Lance + Lance + Dagger + Excalibur + Merlin"
    game = questing(holding(hand))
    assert played(game) == these("Battle-ax")
    assert played(game) == these("Excalibur")
    assert played(game) == these("Battle-ax + Lance + Dagger + Merlin")


def test_it_goes_all_in_when_short_at_a_stage():
    assert played(questing(holding("Dagger + Dagger + Merlin"))) == these("Dagger + Merlin")


def bidding_war():
    me = holding("Boar + Saxons + Giant + Sword + Sword + Sword + Lance + Lance + Dagger")
    return questing(me, knight(spare=11), stages=TEST_FIRST)


def test_it_bids_its_small_foes_then_its_duplicates_too_then_leaves():
    game = bidding_war()
    assert squire(game) == Bid(3)  # with the Thieves that it drew
    game.apply(1, Bid(4))
    assert squire(game) == Bid(6)
    game.apply(1, Bid(7))
    assert squire(game) == Pass()


def test_it_leaves_when_its_count_is_not_a_legal_bid():
    game = bidding_war()
    squire(game)
    game.apply(1, Bid(6))
    assert squire(game) == Pass()


def test_it_pays_with_what_it_counted():
    game = bidding_war()
    squire(game)
    game.apply(1, Bid(4))
    squire(game)
    game.apply(1, Pass())
    assert played(game) == these("Thieves + Boar + Saxons + Sword + Sword + Lance")


@pytest.mark.parametrize(
    ("three", "expected"),
    [
        ("Sir Gawain + Giant + Saxons", Discard(("Saxons",), allies=("Sir Gawain",))),
        ("Amour + Dagger + Giant", Discard(("Giant", "Dagger"))),
    ],
)
def test_it_trims_allies_into_play_then_lowest_foes_then_lowest_weapons(three, expected):
    me = holding(three + " + Sword" * 9)
    story = "Prosperity Throughout the Realm"
    assert squire(stacked(story, me, knight(), rules="full", draws="Lance + Lance")) == expected


@pytest.mark.parametrize(
    ("hand", "expected"),
    [("Lance + Sword + Thieves", "Sword"), ("Giant + Saxons + Boar", "Boar + Saxons")],
)
def test_it_gives_an_event_its_lowest_cards(hand, expected):
    game = stacked("King's Call to Arms", holding(hand, rank=1), knight())
    assert played(game) == these(expected)


def test_it_uses_neither_merlin_nor_mordred():
    game = invited(holding("Mordred + Sword", "Merlin"), knight(allies="Sir Galahad"))
    answer(game, 0, 1)
    assert squire(game) == Play(("Sword",))
