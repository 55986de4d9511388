import pytest

from bot.games.contract import Placing
from bot.games.roundtable import history
from bot.games.roundtable.actions import Join, Pass, Play
from tests.games.roundtable.stacked import (
    answer,
    asked,
    each,
    knight,
    play,
    refused,
    sponsor,
    stacked,
    told,
    totals,
)

PRIZES = [("Camelot", 4, 3), ("Orkney", 3, 2), ("Tintagel", 2, 1), ("York", 1, 0)]


def test_a_squire_with_a_horse_has_fifteen():
    game = stacked("Tournament at York", knight("Horse"), knight(rank=1), knight(rank=2))
    play(game, "Horse", "", "")
    assert totals(game) == {0: 15, 1: 10, 2: 20}


@pytest.mark.parametrize(("place", "shields", "_bonus"), PRIZES)
def test_under_standard_everyone_draws_and_the_best_gains_the_cards_shields(place, shields, _bonus):
    game = stacked(f"Tournament at {place}", knight(), knight("Sword"), knight())
    assert each(game, "hand_size") == [4, 5, 4]
    play(game, "", "Sword", "")
    assert each(game, "shields") == [0, shields, 0]


@pytest.mark.parametrize(("place", "_shields", "bonus"), PRIZES)
def test_under_full_the_prize_is_the_entrants_plus_the_bonus(place, _shields, bonus):
    game = stacked(f"Tournament at {place}", knight(rank=2), knight(), knight(), rules="full")
    answer(game, 0, 2)
    play(game, "", "")
    assert each(game, "shields") == [2 + bonus, 0, 0]


def test_entry_goes_from_the_drawer_and_only_entrants_draw_once_it_is_held():
    game = stacked("Tournament at York", knight(), knight(), knight(), rules="full", drawer=2)
    for seat, action in [(2, Join()), (0, Join()), (1, Pass())]:
        assert (asked(game), each(game, "hand_size")) == ({seat: "enter"}, [3, 3, 3])
        game.apply(seat, action)
    assert each(game, "hand_size") == [4, 3, 4]


@pytest.mark.parametrize("entrants", [(), (1,)])
def test_with_fewer_than_two_it_is_not_held_and_pays_nothing(entrants):
    game = stacked("Tournament at Camelot", knight(), knight(), rules="full")
    answer(game, *entrants)
    assert told(game, history.TournamentOff)
    assert (each(game, "shields"), each(game, "hand_size")) == ([0, 0], [3, 3])


def test_tied_leaders_play_again_without_drawing_keeping_allies_and_amour():
    rivals = knight("Amour + King Arthur"), knight("Lance + Dagger"), knight()
    game = stacked("Tournament at Orkney", *rivals)
    play(game, "Amour + King Arthur", "Lance", "")
    assert (asked(game), each(game, "hand_size")) == ({0: "play", 1: "play"}, [4, 5, 4])
    play(game, "", "Dagger")
    assert totals(game) == {0: 25, 1: 10}
    assert (each(game, "shields"), each(game, "amours")) == ([3, 0, 0], [(), (), ()])


@pytest.mark.parametrize(("rules", "prize"), [("standard", 2), ("full", 4)])
def test_those_still_tied_each_gain_the_whole_prize(rules, prize):
    game = stacked(
        "Tournament at Tintagel", knight("Sword"), knight("Horse"), knight(), rules=rules
    )
    answer(game, 0, 1, 2)
    play(game, "", "", "")
    play(game, "Sword", "Horse", "")
    assert each(game, "shields") == [prize, prize, 0]


def test_each_tournament_has_its_own_tie_break():
    game = stacked("Tournament at York + Tournament at York", knight(), knight())
    for _ in range(4):
        play(game, "", "")
    assert (game.turn, each(game, "shields")) == (3, [2, 2])


@pytest.mark.parametrize(
    ("rank", "shields", "after"), [(0, 0, (0, 4)), (0, 1, (1, 0)), (0, 4, (1, 3)), (1, 3, (2, 0))]
)
def test_promotion_is_automatic_and_the_surplus_carries_over(rank, shields, after):
    game = stacked("Tournament at Camelot", knight("Sword", rank=rank, shields=shields), knight())
    play(game, "Sword", "")
    assert game.view(None).knights[0][:2] == after


def test_one_prize_can_promote_twice():
    stages = "Thieves / Saxons / Robber Knight / Evil Knight"
    game = stacked(
        "Search for the Questing Beast",
        knight(stages.replace("/", "+")),
        knight("", "Sir Galahad", shields=4),
        waiting=("King's Recognition",) * 2,
    )
    sponsor(game, stages)
    for _ in range(4):
        play(game, "")
    assert told(game, history.Promoted) == [history.Promoted(1, 1), history.Promoted(1, 2)]
    assert each(game, "shields") == [0, 0]


def test_the_one_who_reaches_the_round_table_wins_and_the_rest_go_by_rank_then_shields():
    rest = knight(shields=4), knight(rank=1), knight(shields=4)
    game = stacked("Tournament at York", knight(rank=2, shields=9), *rest)
    play(game, "", "", "", "")
    assert game.result() == (Placing(1, 3, 0), Placing(3, 0, 4), Placing(2, 1, 0), Placing(3, 0, 4))
    assert game.decisions() == {}
    refused(game, 0, Play(), "over")


def final(rules="standard"):
    """Seats 1 to 3 finish a quest together and reach the Round Table."""
    game = stacked(
        "Boar Hunt",
        knight("Saxons", rank=2, shields=9),
        knight("Sword + Amour", rank=2, shields=8),
        knight("Horse", rank=2, shields=9),
        knight("Lance", rank=2, shields=8),
        rules=rules,
    )
    sponsor(game, "Thieves / Saxons")
    answer(game, 1, 2, 3)
    play(game, "Amour", "", "")
    play(game, "", "", "")
    return game


def places(game):
    return [placing.place for placing in game.result()]


@pytest.mark.parametrize("rules", ["standard", "full"])
def test_several_at_the_round_table_must_fight_a_final_as_champions(rules):
    game = final(rules)
    assert told(game, history.Drew) == [history.Drew(0, 4)]
    assert asked(game) == {1: "play", 2: "play", 3: "play"}
    assert each(game, "hand_size") == [6, 7, 7, 7]
    play(game, "", "Horse", "Lance")
    assert totals(game) == {1: 20, 2: 30, 3: 40}
    assert places(game) == [4, 2, 2, 1]


def test_a_tied_final_is_replayed_once():
    game = final()
    play(game, "", "", "")
    play(game, "Sword", "", "")
    assert places(game) == [4, 1, 2, 2]


def test_a_lasting_tie_in_the_final_shares_the_win():
    game = final()
    play(game, "Sword", "Horse", "")
    play(game, "", "")
    assert (places(game), game.view(None).winners) == ([4, 1, 1, 3], (1, 2))
