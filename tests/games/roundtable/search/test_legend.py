from itertools import islice
from random import Random

import pytest

from bot.games.catalog import shipped_decks
from bot.games.roundtable import legality
from bot.games.roundtable.actions import Play, Sponsor
from bot.games.roundtable.deck import Deck
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.games.roundtable.search import legend
from bot.games.simulation import simulate
from tests.games.hidden import resampled
from tests.games.roundtable.opponents.odd_decks import odd_deck
from tests.games.roundtable.opponents.seated import THREE_STAGES, holding, questing
from tests.games.roundtable.opponents.test_levels import DECK, positions
from tests.games.roundtable.stacked import knight, play, stacked

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(legend, "BUDGET", 60)


def choice(game, seat=0, seed=0):
    return ROUNDTABLE.players["legend"](game.view(seat), Random(seed))


@pytest.mark.parametrize("rules", ROUNDTABLE.rule_sets)
def test_a_position_always_gets_the_same_move_whatever_is_hidden(hasty, rules):
    for game, seat in islice(positions(DECK, rules, 4, 5, most=50), 0, None, 10):
        assert choice(resampled(game, seat, Random(0)), seat, seed=1) == choice(game, seat)


def check_legal(deck, seed, most, step):
    for rules in ROUNDTABLE.rule_sets:
        for game, seat in islice(positions(deck, rules, 2 + seed % 3, seed, most), 1, None, step):
            legality.check(game.view(seat), choice(game, seat))


@pytest.mark.parametrize("seed", range(6))
def test_it_is_legal_with_an_odd_deck(hasty, seed):
    check_legal(odd_deck(Random(seed)), seed, most=12, step=4)


def test_it_is_legal_with_more_kinds_of_weapon_than_it_tells_apart(hasty):
    weapons = [{"name": f"Arm {n}", "strength": 3 * n, "copies": 3} for n in range(15)]
    check_legal(Deck.model_validate(DECK.model_dump() | {"weapons": weapons}), 1, most=12, step=4)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(60))
def test_it_is_legal_with_many_decks(hasty, seed):
    decks = shipped_decks("roundtable")
    check_legal(decks[seed] if seed < len(decks) else odd_deck(Random(seed)), seed, 60, step=5)


def test_it_holds_nothing_back_for_a_prize_that_wins_the_game():
    me = holding("Sword + Lance + Excalibur", rank=2, shields=9)
    game = questing(me, quest="Boar Hunt", stages="Thieves / Giant + Lance", rules="standard")
    play(game, "")
    assert {"Lance", "Excalibur"} <= set(choice(game).cards)


def test_it_does_not_hand_the_leader_an_easy_winning_quest():
    leader = knight(spare=12, rank=2, shields=9)
    game = stacked(THREE_STAGES, holding("Thieves + Saxons + Robber Knight"), leader)
    assert not isinstance(choice(game), Sponsor)


def test_it_spends_nothing_on_a_last_stage_that_it_cannot_pass():
    me = holding("Sword + Dagger + Lance")
    game = questing(me, quest="Boar Hunt", stages="Mordred / Dragon + Horse", rules="standard")
    play(game, "Lance + Dagger")
    assert choice(game) == Play()


@pytest.mark.slow
def test_it_wins_far_more_than_its_share_against_knights():
    report = simulate(ROUNDTABLE, DECK, "swift", ["legend", *["knight"] * 3], 40, 1)
    assert report.intervals[0][0] > 0.25
