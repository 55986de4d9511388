from bot.games.roundtable.stakes import handed_the_game, sure_to_pass, without_handing_over
from tests.games.roundtable.stacked import knight, layout, stacked

WEAK = layout("Thieves / Boar")


def offered(hand, rules="standard", **own):
    leader = knight(rank=2, shields=6 if rules == "swift" else 9)
    return stacked("Boar Hunt", knight(hand, **own), leader, knight(), rules=rules).view(0)


def test_those_who_match_a_pile_with_no_card_are_sure_to_pass_it():
    view = offered("Boar")
    assert [sure_to_pass(view, pile) for pile in (*WEAK, ("Giant",))] == [(1, 2), (1,), ()]
    assert sure_to_pass(view, ("Test of Valor",)) == ()


def test_a_layout_that_a_leader_walks_through_hands_them_the_game():
    assert handed_the_game(offered("Boar"), WEAK) == (1,)
    assert handed_the_game(offered("Giant"), layout("Thieves / Giant")) == ()


def test_a_sponsor_whose_fee_reaches_the_round_table_too_hands_nobody_the_game():
    assert handed_the_game(offered("Boar", "swift"), WEAK) == (1,)
    assert handed_the_game(offered("Boar", "swift", rank=2, shields=6), WEAK) == ()


def test_a_sponsor_starts_from_a_layout_that_hands_nobody_the_game_if_there_is_one():
    view = offered("Boar + Lance", "swift")
    assert without_handing_over(view, WEAK) == layout("Thieves / Boar + Lance")
    assert without_handing_over(offered("Boar"), WEAK) == WEAK
