"""What only the full rules have beside Tests: trimming, open Allies, Mordred and Merlin."""

import pytest

from bot.games.roundtable import history
from bot.games.roundtable.actions import Bid, Discard, Join, Look, Pass, Play, Sponsor, Strike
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

PROSPERITY = "Prosperity Throughout the Realm"
YORK = "Tournament at York"


def mordred(victim, ally):
    return (Strike("Mordred", victim, ally),)


def test_under_standard_a_hand_has_no_limit():
    game = stacked(PROSPERITY, knight(spare=30), knight())
    assert (game.turn, each(game, "hand_size")) == (2, [32, 5])


def test_hands_over_twelve_trim_at_the_same_time_and_show_only_a_count():
    game = stacked(PROSPERITY, knight(spare=12), knight(spare=10), knight(spare=11), rules="full")
    assert asked(game) == {0: "trim", 2: "trim"}
    refused(game, 0, Discard(("Thieves",)), "exactly 2")
    refused(game, 0, Discard(("Thieves",) * 3), "exactly 2")
    assert game.apply(2, Discard(("Thieves",))) == [history.Trimmed(2, 1)]
    game.apply(0, Discard(("Thieves",) * 2))
    assert (each(game, "hand_size"), game.view(1).discards) == ([12, 12, 12], ())


def test_playing_an_ally_counts_as_trimming():
    game = stacked(PROSPERITY, knight("Merlin + Sword", spare=10), knight(), rules="full")
    refused(game, 0, Discard(("Thieves",), allies=("Sword",)), "not an Ally")
    refused(game, 0, Discard(("Merlin",), allies=("Merlin",)), "you hold 1")
    game.apply(0, Discard(("Thieves",), allies=("Merlin",)))
    assert (each(game, "hand_size")[0], each(game, "allies")[0]) == (12, ("Merlin",))


def test_a_trim_comes_before_the_play_that_follows_the_draw():
    game = stacked(YORK, knight(spare=12), knight(), rules="full")
    answer(game, 0, 1)
    assert asked(game) == {0: "trim"}
    game.apply(0, Discard(("Thieves",)))
    assert asked(game) == {0: "play", 1: "play"}


def test_allies_go_into_play_with_any_open_decision():
    seats = knight("Merlin"), knight("Saxons + King Arthur"), knight("Sir Gawain")
    game = stacked("Boar Hunt", *seats, rules="full")
    game.apply(0, Pass(allies=("Merlin",)))
    game.apply(1, Sponsor(layout("Thieves / Saxons"), allies=("King Arthur",)))
    game.apply(2, Join(allies=("Sir Gawain",)))
    assert each(game, "allies") == [("Merlin",), ("King Arthur",), ("Sir Gawain",)]


def test_the_standard_rules_have_no_open_allies_strikes_or_looks():
    game = stacked("Boar Hunt", knight("Mordred + King Arthur"), knight("", "Merlin"))
    refused(game, 0, Pass(allies=("King Arthur",)), "standard rules")
    refused(game, 0, Pass(strikes=mordred(1, "Merlin")), "full rules")
    sponsor(game, "Thieves / Mordred")
    refused(game, 1, Look(1), "A look needs")


def test_mordred_strikes_on_his_holders_turn_and_both_cards_are_discarded_face_up():
    game = stacked("Boar Hunt", knight("Mordred"), knight("", "Merlin + Sir Gawain"), rules="full")
    game.apply(0, Pass(strikes=mordred(1, "Merlin")))
    assert (each(game, "allies")[1], each(game, "hand_size")[0]) == (("Sir Gawain",), 3)
    assert game.view(None).discards == ("Mordred", "Merlin")


def test_mordred_cannot_strike_on_anothers_turn_outside_the_contest():
    game = stacked(YORK, knight("", "Merlin"), knight("Mordred"), rules="full")
    game.apply(0, Join())
    refused(game, 1, Join(strikes=mordred(0, "Merlin")), "own turn or in a contest")


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Pass(strikes=mordred(0, "Sir Gawain")), "no Sir Gawain in play"),
        (Pass(strikes=mordred(1, "King Arthur")), "no King Arthur in play"),
        (Pass(strikes=mordred(-1, "Merlin")), "no Merlin in play"),
        (Pass(strikes=mordred(1, "Merlin") * 2), "no Merlin in play"),
        (Pass(strikes=(Strike("Thieves", 1, "Merlin"),)), "Thieves cannot strike"),
        (Sponsor(layout("Mordred / Mordred + Sword"), strikes=mordred(1, "Merlin")), "hold 2"),
    ],
)
def test_a_strike_needs_a_spare_mordred_and_a_rivals_ally_in_play(action, reason):
    seats = knight("Mordred + Mordred + Sword", "Sir Gawain"), knight("King Arthur", "Merlin")
    refused(stacked("Boar Hunt", *seats, rules="full"), 0, action, reason)


def test_a_reveal_resolves_allies_then_mordreds_then_totals():
    seats = knight("Mordred"), knight("Sir Tristan", "Queen Iseult")
    game = stacked(YORK, *seats, rules="full")
    answer(game, 0, 1)
    game.apply(0, Play(strikes=mordred(1, "Queen Iseult")))
    assert each(game, "allies")[1] == ("Queen Iseult",)
    game.apply(1, Play(("Sir Tristan",)))
    assert totals(game) == {0: 5, 1: 15}


def test_mordreds_strike_from_the_drawer_and_one_whose_target_is_gone_stays_in_hand():
    seats = knight("Mordred"), knight("", "Sir Galahad"), knight("Mordred + Sword")
    game = stacked(YORK, *seats, rules="full", drawer=1)
    answer(game, 0, 1, 2)
    game.apply(0, Play(strikes=mordred(1, "Sir Galahad")))
    game.apply(1, Play())
    game.apply(2, Play(("Sword",), mordred(1, "Sir Galahad")))
    assert told(game, history.Struck) == [history.Struck(2, "Mordred", 1, "Sir Galahad")]
    assert ["Mordred" in game.view(seat).hand for seat in (0, 2)] == [True, False]


def merlins_quest(stages="Thieves / Saxons + Sword", merlin=None):
    host = knight(stages.replace("/", "+"))
    seats = host, merlin or knight("", "Merlin"), knight()
    game = stacked("Boar Hunt + Boar Hunt", *seats, rules="full")
    sponsor(game, stages)
    return game


def test_merlin_shows_one_stage_to_his_player_alone_and_the_decision_stays_open():
    game = merlins_quest()
    before = game.decisions()
    game.apply(1, Look(1))
    assert game.decisions() == before
    assert game.view(1).quest.piles == (None, cards("Saxons + Sword"))
    assert game.view(2).quest.piles == game.view(None).quest.piles == (None, None)
    refused(game, 1, Look(0), "one look")


def test_merlin_must_be_in_play():
    game = merlins_quest(merlin=knight("Merlin"))
    refused(game, 1, Look(0), "A look needs")
    game.apply(1, Join(allies=("Merlin",)))
    answer(game)
    game.apply(1, Look(0))
    assert game.view(1).quest.piles == (("Thieves",), None)


@pytest.mark.parametrize("stage", [-1, 0, 2])
def test_merlin_looks_only_at_a_stage_still_face_down(stage):
    game = merlins_quest()
    answer(game, 1)
    play(game, "")
    refused(game, 1, Look(stage), "not a face-down stage")


def test_merlin_may_look_while_bidding_and_paying():
    game = merlins_quest("Test of Valor / Giant")
    answer(game, 1)
    refused(game, 1, Look(0), "not a face-down stage")
    game.apply(1, Bid(3))
    game.apply(1, Look(1))
    assert (asked(game), game.view(1).quest.piles[1]) == ({1: "pay"}, ("Giant",))


def test_merlin_looks_again_on_the_next_quest():
    game = merlins_quest()
    game.apply(1, Look(0))
    answer(game)
    game.apply(1, Pass())
    game.apply(2, Pass())
    game.state.knights[0].hand.append("Giant")
    sponsor(game, "Thieves / Giant")
    game.apply(1, Look(1))
    assert game.view(1).quest.piles == (None, ("Giant",))
