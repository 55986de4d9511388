"""What makes the knight good company, and keeps it from being taken advantage of."""

import pytest

from bot.games.roundtable import history as h
from bot.games.roundtable.actions import Pass, Sponsor
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.games.roundtable.strength import pile_total
from bot.games.roundtable.suggestions import PassReason, suggest_sponsoring
from bot.games.simulation import simulate
from tests.games.roundtable.opponents.seated import THREE_STAGES, holding, move
from tests.games.roundtable.stacked import DECK, knight, stacked
from tools.benchmarks.habits import BOOK, HABITS

HAND = "Thieves + Saxons + Robber Knight + Evil Knight + Dragon + Sword + Lance + Excalibur"


def offered(*sponsors, rules="standard", rival=None):
    """Seat 0 draws a quest, after these seats each laid one that the other finished."""
    history = [
        happening
        for seat in sponsors
        for happening in (
            h.TurnBegan(0, seat, THREE_STAGES),
            h.Sponsored(seat, (1, 1, 1)),
            h.QuestEnded((1 - seat,)),
        )
    ]
    rival = rival or knight(spare=12, shields=1)
    return stacked(THREE_STAGES, holding(HAND), rival, rules=rules, history=history)


def hardest(layout):
    return max(pile_total(DECK, DECK.quest[THREE_STAGES], pile) for pile in layout)


def test_it_gives_first_and_lays_a_quest_that_can_be_won_or_lost():
    laid = move("knight", offered())
    assert isinstance(laid, Sponsor)
    assert 20 <= hardest(laid.stages) <= 50


def test_it_stops_giving_to_a_rival_who_does_not_and_resumes_when_they_do():
    assert suggest_sponsoring(offered(0).view(0)).pass_reason is PassReason.GIVES_TOO_MUCH
    assert move("knight", offered(0)) == Pass()
    assert isinstance(move("knight", offered(0, 1)), Sponsor)


def test_it_lays_a_wall_against_a_rival_who_needs_only_this_prize():
    laid = move("knight", offered(rival=knight(spare=12, rank=2, shields=9)))
    assert hardest(laid.stages) >= 80


def test_a_fee_makes_it_sponsor_whatever_it_has_given_and_spare_its_weapons():
    laid = move("knight", offered(0, 0, rules="swift"))
    assert sum(map(len, laid.stages)) <= 4
    assert hardest(laid.stages) >= 50


def test_it_spends_more_on_a_richer_tournament_and_something_on_the_poorest():
    def total(tournament):
        me = holding("Dagger + Horse + Sword + Battle-ax + Lance")
        game = stacked(tournament, me, knight(spare=12), knight(spare=12))
        return game.view(0).strength(0, move("knight", game).cards)

    assert 5 < total("Tournament at York") < total("Tournament at Camelot")


@pytest.mark.parametrize("seats", [2, 4])
def test_a_table_of_knights_is_lively(seats):
    report = simulate(ROUNDTABLE, DECK, "standard", ["knight"] * seats, 20, 7)
    assert report.median_turns <= 30
    assert report.shares["quests_unsponsored"] <= 0.35
    assert report.shares["quests_finished"] >= 0.45
    assert report.shares["tournament_plays_empty"] <= 0.25


def test_a_free_rider_loses_to_one_knight():
    assert simulate(BOOK, DECK, "standard", ["never sponsors", "knight"], 20, 7).wins[0] < 10


@pytest.mark.parametrize("rules", BOOK.rule_sets)
def test_every_habit_plays_a_legal_game(rules):
    habits = list(HABITS)
    for first in range(0, len(habits), 3):
        table = [*habits[first : first + 3], "knight"]
        assert simulate(BOOK, DECK, rules, table, 1, 7).unfinished == 0
