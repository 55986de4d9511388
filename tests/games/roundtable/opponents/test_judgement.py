"""What both the knight and the champion must get right."""

import pytest

from bot.games.roundtable.actions import Bid, Join, Look, Play, Sponsor, Strike
from tests.games.roundtable.opponents.seated import THREE_STAGES, holding, invited, move, questing
from tests.games.roundtable.stacked import answer, knight, stacked

pytestmark = pytest.mark.parametrize("level", ["knight", "champion"])

ARMS = "Dagger + Horse + Sword + Battle-ax + Lance + Excalibur"


def test_it_brings_merlin_into_play_and_looks_at_the_last_stage(level):
    game = invited(holding(f"Merlin + {ARMS}"))
    assert move(level, game) == Join(allies=("Merlin",))
    assert move(level, game) == Look(2)


def test_it_spends_just_enough_on_a_stage_that_merlin_has_seen(level):
    game = questing(holding(ARMS, "Merlin"), quest="Boar Hunt", stages="Thieves / Black Knight")
    game.apply(0, Look(1))
    game.apply(0, Play())
    assert 25 <= game.view(0).strength(0, move(level, game).cards) <= 30


def test_it_strikes_the_ally_of_a_rival_in_a_close_tournament(level):
    me = holding("Mordred + Mordred + Giant + Sword + Lance + Battle-ax")
    game = stacked("Tournament at Camelot", me, knight(allies="Sir Galahad", spare=9), rules="full")
    answer(game, 0, 1)
    assert move(level, game).strikes == (Strike("Mordred", 1, "Sir Galahad"),)


def test_it_does_not_hand_the_leader_an_easy_winning_quest(level):
    leader = knight(spare=12, rank=2, shields=9)
    game = stacked(THREE_STAGES, holding("Thieves + Saxons + Robber Knight"), leader)
    assert not isinstance(move(level, game), Sponsor)


def test_it_bids_spare_foes_for_a_quest_that_it_can_finish(level):
    me = holding(f"{ARMS} + Thieves + Boar + Boar")
    assert isinstance(move(level, questing(me, stages="Test of Valor / Saxons / Giant")), Bid)


def test_it_trims_a_small_foe_rather_than_a_weapon(level):
    me = holding(f"{ARMS} + Thieves + Thieves + Saxons + Giant + Evil Knight")
    game = stacked("Prosperity Throughout the Realm", me, knight(), rules="full")
    assert move(level, game).cards in {("Thieves",), ("Saxons",)}
