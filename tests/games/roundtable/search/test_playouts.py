"""The play-outs follow the rules, and know only the view."""

from itertools import islice
from random import Random

import numpy as np
import pytest

from bot.games.roundtable.actions import Bid, Join, Pass, Play, Sponsor
from bot.games.roundtable.history import Revealed, Showing
from bot.games.roundtable.opponents import knight as the_knight
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.games.roundtable.search.playouts import Playouts
from tests.games.hidden import resampled
from tests.games.roundtable.opponents.seated import holding, invited, questing
from tests.games.roundtable.opponents.test_levels import DECK, positions
from tests.games.roundtable.stacked import cards, knight, layout, play, stacked


def run(game, *moves, deals=40):
    return Playouts(game.view(0), "test").run(moves, deals)


@pytest.mark.parametrize("rules", ROUNDTABLE.rule_sets)
def test_changing_hidden_cards_changes_no_result(rules):
    for game, seat in islice(positions(DECK, rules, 3, 4, most=60), 0, None, 12):
        twin, move = resampled(game, seat, Random(0)), the_knight.answer(game.view(seat))
        results = [Playouts(each.view(seat), "test").run([move], 8) for each in (game, twin)]
        assert np.array_equal(*results)


def test_moves_are_tried_on_the_same_deals():
    game = stacked("Tournament at York", holding("Sword + Lance"), knight(), knight())
    chance = run(game, Play(("Sword",)), Play(("Sword",))).chance
    assert np.allclose(chance[0], chance[1], atol=1e-5)
    assert chance[0].std() > 0.001


def test_equal_strength_passes_a_stage_and_the_prize_can_win_the_game():
    me = holding("Sword + Dagger", "Merlin", rank=2, shields=8)
    game = questing(me, quest="Boar Hunt", stages="Thieves / Mordred")
    game.state.quest.looks[0] = 1
    play(game, "")
    results = run(game, Play(("Sword",)), Play(("Dagger",)))
    assert results.won.mean(1).tolist() == [1, 0]
    assert results.chance[0].min() == 1


def test_a_sponsor_earns_the_fee_for_falls_less_its_weapons():
    me = holding("Giant + Dragon + Excalibur + Lance")
    game = stacked("Boar Hunt", me, holding(shields=1), rules="swift")
    results = run(game, Sponsor(layout("Giant / Dragon + Lance")))
    assert set(results.shields[0]) == {2 + 1 - 1}
    assert set(results.rivals_shields[0]) == {0}


def test_whoever_stays_out_wins_nothing_and_a_lone_entrant_wins_nothing_either():
    me = holding("Excalibur + Lance + Battle-ax + Sword", "Sir Lancelot + Sir Galahad")
    joined, stayed = run(invited(me), Join(), Pass()).shields
    assert (joined.mean() > 2, stayed.max()) == (True, 0)
    game = stacked("Tournament at York", me, knight(), rules="full", drawer=1)
    game.apply(1, Pass())
    assert not run(game, Join()).shields.any()


def test_a_bid_that_nobody_can_top_passes_the_test():
    me = holding("Boar + Boar + Saxons + Saxons + Giant + Giant + Sword")
    game = questing(me, holding(), quest="Boar Hunt", stages="Thieves / Test of Valor")
    play(game, "", "")
    assert run(game, Bid(7), Pass()).shields.mean(1).tolist() == [2, 0]


def test_the_final_goes_to_the_highest_total():
    me = holding("Excalibur + Lance + Battle-ax + Sword", rank=2, shields=9)
    game = stacked("Chivalrous Deed", me, holding(rank=2, shields=9))
    all_in, idle = run(game, Play(cards("Excalibur + Lance + Battle-ax")), Play()).chance.mean(1)
    assert (game.state.final, all_in, idle < 0.6) == (True, 1, True)


def test_a_rival_who_has_sat_out_tournaments_is_expected_to_do_so_again():
    view = stacked("Tournament at York", holding("Dagger"), knight(spare=8)).view(0)

    def chance_of_the_prize(*played):
        earlier = Revealed((Showing(0, (), 5, False), Showing(1, played, 5, True)))
        seen = view._replace(history=(*[earlier] * 4, *view.history))
        return (Playouts(seen, "test").run([Play(("Dagger",))], 400).shields > 0).mean()

    assert chance_of_the_prize() > chance_of_the_prize("Amour") + 0.2
