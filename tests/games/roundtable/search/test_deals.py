"""An imagined deal is one that the game could really have."""

from collections import Counter
from itertools import islice
from random import Random

import numpy as np
import pytest

from bot.games.roundtable.layout import check_layout
from bot.games.roundtable.opponents.survey import survey
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.games.roundtable.search.deals import Dealer
from bot.games.roundtable.strength import pile_total
from tests.games.roundtable.opponents.odd_decks import odd_deck
from tests.games.roundtable.opponents.seated import holding, questing
from tests.games.roundtable.opponents.test_levels import DECK, positions
from tests.games.roundtable.stacked import knight, play, stacked
from tools.benchmarks.redealt import redealt


def deal(view, deals):
    return Dealer(view).deal(deals, np.random.default_rng(0))


def check_deals(game, seat):
    view = game.view(seat)
    deals = deal(view, 3)
    for number in range(3):
        twin = redealt(game, seat, deals, number, number)
        state = twin.state
        assert twin.view(seat)._replace(awaited={}) == view._replace(awaited={})
        cards = [*state.adventure, *state.discards]
        for each in state.knights:
            cards += [*each.hand, *each.allies, *each.amours, *each.face_down]
        if state.quest:
            piles = state.quest.piles
            cards += sum(piles, ())
            check_layout(view.deck, view.quest_card, piles)
            totals = [pile_total(view.deck, view.quest_card, pile) for pile in piles]
            assert totals == deals.totals[number].clip(0).tolist()
        assert Counter(cards) == survey(view).copies


@pytest.mark.parametrize("rules", ROUNDTABLE.rule_sets)
def test_a_deal_looks_the_same_to_its_seat_with_every_card_once_and_legal_stages(rules):
    for game, seat in islice(positions(DECK, rules, 4, 2, most=160), 0, None, 7):
        check_deals(game, seat)


@pytest.mark.parametrize("seed", range(12))
def test_so_does_a_deal_of_an_odd_deck(seed):
    rules = ROUNDTABLE.rule_sets[seed % 3]
    for game, seat in islice(positions(odd_deck(Random(seed)), rules, 3, seed, 24), 0, None, 4):
        check_deals(game, seat)


def test_stages_that_hardly_any_hand_could_lay_are_still_imagined():
    stages = "Thieves + Dagger + Horse + Sword + Battle-ax + Lance / Dragon"
    game = questing(holding("Sword"), quest="Slay the Dragon", stages=f"Saxons / {stages}")
    deals = deal(game.view(0), 50)
    assert (np.diff(deals.totals)[deals.totals[:, 2] > 0, 1] > 0).all()
    assert (deals.stages.sum(2) == [1, 6, 1]).all()


def test_a_strong_first_stage_makes_the_next_one_stronger():
    def second_stage(stages):
        me = holding("Lance + Excalibur")
        game = questing(me, quest="Boar Hunt", stages=stages, rules="standard")
        play(game, "Lance + Excalibur")
        return deal(game.view(0), 200).totals[:, 1]

    assert second_stage("Mordred / Giant").min() >= 40
    assert second_stage("Thieves / Giant").mean() < 35


def test_a_rival_who_lost_without_playing_a_weapon_is_dealt_fewer():
    def weapons_a_card(game):
        hands = deal(game.view(0), 400).hands[:, 2]
        return hands[:, [DECK.order[card] for card in DECK.weapon]].sum() / hands.sum()

    seats = holding("Sword"), holding("Lance"), knight(spare=6)
    game = stacked("Tournament at York + Tournament at Orkney", *seats)
    before = weapons_a_card(game)
    play(game, "", "Lance", "")
    assert weapons_a_card(game) < 0.85 * before
