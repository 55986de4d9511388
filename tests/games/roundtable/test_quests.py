import pytest

from bot.games.roundtable import history
from bot.games.roundtable.actions import Discard, Join, Pass, Play, Sponsor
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
    totals,
)

HOST = "Saxons + Boar + Dagger + Sword"
STAGES = "Saxons / Boar + Dagger + Sword"  # 10 / 30


def boar_hunt(*rivals, **options):
    game = stacked("Boar Hunt", knight(HOST), *rivals, **options)
    sponsor(game, STAGES)
    return game


def test_the_worked_boar_hunt():
    game = stacked(
        "Boar Hunt + Chivalrous Deed",
        knight(HOST, spare=8),
        knight(spare=12),
        knight("Horse + Excalibur", spare=10),
        knight("Battle-ax + Lance", spare=10),
    )
    sponsor(game, STAGES)
    play(game, "", "Horse", "Battle-ax")
    assert totals(game) == {1: 5, 2: 15, 3: 20}
    assert asked(game) == {2: "play", 3: "play"}
    play(game, "Excalibur", "Lance")
    assert totals(game) == {2: 35, 3: 25}
    assert [reveal.foe_total for reveal in told(game, history.Revealed)] == [10, 30]
    assert each(game, "hand_size") == [14, 14, 12, 12]
    assert told(game, history.ShieldsChanged)[0] == history.ShieldsChanged(2, 2)
    assert each(game, "shields") == [3, 3, 2, 3]


def test_sponsoring_is_offered_from_the_drawer_leftwards_until_all_decline():
    game = stacked("Boar Hunt", knight(), knight(), knight(), drawer=1)
    for seat in (1, 2, 0):
        assert (game.turn, asked(game)) == (1, {seat: "sponsor"})
        game.apply(seat, Pass())
    assert told(game, history.Unsponsored)
    assert (game.turn, game.view(None).drawer) == (2, 2)


def test_the_turn_passes_from_the_drawer_whoever_sponsored():
    game = stacked("Boar Hunt", knight(), knight(HOST), knight())
    game.apply(0, Pass())
    sponsor(game, STAGES)
    play(game, "", "")
    assert game.view(None).drawer == 1


def test_a_hand_with_no_foe_is_still_asked_and_one_too_small_is_not():
    game = stacked("Boar Hunt", knight("Giant", spare=0), knight("Sword + Horse", spare=0))
    assert asked(game) == {1: "sponsor"}


@pytest.mark.parametrize(
    ("stages", "reason"),
    [
        ("Saxons + Sword / Evil Knight", "Stage 2 totals 20, but must be higher than .* 20"),
        ("Boar / Saxons", "Stage 2 totals 10, but must be higher than .* 15"),
        ("Thieves / Saxons + Battle-ax + Battle-ax", "more than one Battle-ax"),
        ("Thieves / Saxons + Boar", "exactly one foe, and has 2"),
        ("Thieves / Sword", "exactly one foe, and has 0"),
        ("Thieves / ", "exactly one foe, and has 0"),
        ("Thieves / Saxons + Amour", "neither a foe nor a weapon"),
        ("Thieves", "exactly 2 stages"),
        ("Thieves / Saxons / Boar", "exactly 2 stages"),
        ("Thieves / Dragon", "hold no Dragon"),
        ("Thieves + Sword / Saxons + Sword", "Sword 2 times, and you hold 1"),
        ("Test of Valor / Test of Temptation", "only one Test"),
        ("Thieves / Test of Valor + Sword", "Test stands alone"),
    ],
)
def test_an_illegal_layout_is_refused_with_its_fault(stages, reason):
    hand = f"{HOST} + Evil Knight + Battle-ax + Battle-ax + Amour"
    host = knight(f"{hand} + Test of Valor + Test of Temptation", spare=1)
    refused(stacked("Boar Hunt", host, knight(), rules="full"), 0, Sponsor(layout(stages)), reason)


@pytest.mark.parametrize(
    "stages",
    [
        "Saxons + Sword / Evil Knight + Dagger",
        "Thieves / Thieves + Dagger",
        "Saxons / Boar",
        "Thieves + Sword / Saxons + Sword",
    ],
)
def test_totals_rise_by_weapons_and_named_figures(stages):
    game = stacked("Boar Hunt", knight(stages.replace("/", "+")), knight())
    sponsor(game, stages)
    assert game.view(0).quest.piles == layout(stages)
    assert game.view(1).quest.piles == (None, None)
    assert game.view(1).quest.sizes == tuple(map(len, layout(stages)))


def test_equal_strength_passes_the_stage_and_less_falls():
    game = boar_hunt(knight("Dagger"), knight())
    play(game, "Dagger", "")
    assert asked(game) == {1: "play"}


def test_a_sealed_play_shows_only_that_it_is_ready():
    views = []
    for text in ("", "Sword + Amour + King Arthur"):
        game = boar_hunt(knight("Sword + Amour + King Arthur"), knight())
        theirs = game.decisions()[2]
        assert game.apply(1, Play(cards(text))) == []
        assert game.decisions() == {2: theirs}
        refused(game, 1, Play(), "already in")
        views.append([game.view(seat) for seat in (0, 2, None)])
    assert views[0] == views[1]


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Play(cards("Sword + Sword")), "only one Sword"),
        (Play(cards("Amour + Amour")), "Only one Amour"),
        (Play(cards("Thieves")), "for sponsors"),
        (Play(cards("Lance")), "hold no Lance"),
        (Pass(), "choose cards to play"),
    ],
)
def test_an_illegal_play_is_refused(action, reason):
    refused(boar_hunt(knight("Sword + Sword + Amour + Amour")), 1, action, reason)


@pytest.mark.parametrize("seat", [0, -1, 2])
def test_only_an_awaited_seat_may_move(seat):
    game = boar_hunt(knight())
    game.view(1)
    refused(game, seat, Play(), "not your turn")


def test_weapons_last_a_stage_amours_a_quest_and_allies_stay():
    game = boar_hunt(knight("Lance + Amour + Amour + Sir Galahad"))
    play(game, "Lance + Amour + Sir Galahad")
    assert totals(game) == {1: 50}
    play(game, "Amour")
    assert totals(game) == {1: 40}
    assert (each(game, "amours"), each(game, "allies")) == ([(), ()], [(), ("Sir Galahad",)])
    assert sorted(game.view(None).discards) == sorted(cards(f"{HOST} + Lance + Amour + Amour"))


def test_under_full_one_amour_serves_the_whole_quest():
    game = boar_hunt(knight("Amour + Amour"), rules="full")
    answer(game, 1)
    play(game, "Amour")
    refused(game, 1, Play(("Amour",)), "already have an Amour")
    play(game, "")
    assert totals(game) == {1: 15}


def test_draws_go_from_the_drawer_leftwards():
    game = stacked("Boar Hunt", knight(), knight(HOST), knight(), draws="Lance + Horse")
    game.apply(0, Pass())
    sponsor(game, STAGES)
    assert [game.view(seat).fresh for seat in range(3)] == [("Lance",), (), ("Horse",)]


def test_under_full_only_those_still_on_the_quest_draw():
    game = boar_hunt(knight(), knight(), knight("Sword"), rules="full")
    answer(game, 2, 3)
    play(game, "", "Sword")
    assert each(game, "hand_size") == [3, 3, 4, 5]


def test_under_full_each_rival_chooses_once_from_the_sponsors_left():
    game = stacked("Boar Hunt", knight(), knight(HOST), knight(), rules="full")
    game.apply(0, Pass())
    sponsor(game, STAGES)
    for seat in (2, 0):
        assert asked(game) == {seat: "join"}
        game.apply(seat, Join())
    assert asked(game) == {0: "play", 2: "play"}


def test_the_sponsor_draws_in_full_when_all_fall_and_unreached_piles_stay_secret():
    game = boar_hunt(knight())
    play(game, "")
    assert told(game, history.Drew) == [history.Drew(0, 6)]
    assert (each(game, "shields"), each(game, "face_down")) == ([0, 0], [3, 0])
    assert game.view(1).discards == ("Saxons",)


def test_the_sponsor_draws_even_when_nobody_joins():
    game = boar_hunt(knight(), rules="full")
    answer(game)
    assert (each(game, "hand_size"), game.view(1).discards) == ([9, 3], ())


def test_a_quest_ends_with_shields_then_the_sponsors_draw_then_trimming():
    game = stacked("Boar Hunt", knight(HOST, spare=8), knight("Sword + Excalibur"), rules="full")
    sponsor(game, STAGES)
    answer(game, 1)
    play(game, "Sword")
    ending = game.apply(1, Play(("Excalibur",)))
    assert [each.type for each in ending] == ["revealed", "quest-ended", "shields", "drew"]
    assert (game.turn, asked(game), each(game, "hand_size")) == (1, {0: "trim"}, [14, 5])
    game.apply(0, Discard(cards("Thieves + Thieves")))
    assert game.turn == 2


def test_the_sponsor_can_draw_the_quests_own_discards():
    game = boar_hunt(knight(), fillers=1)
    play(game, "")
    assert sorted(game.view(0).fresh) == sorted(cards(HOST))
    assert told(game, history.Drew) == [history.Drew(0, 4)]
