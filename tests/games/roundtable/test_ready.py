"""Ready choices and their odds."""

from random import Random

import pytest

from bot.games.roundtable import legality
from bot.games.roundtable.actions import Bid, Play
from bot.games.roundtable.ready import ready_bids, ready_plays, weigh
from bot.games.roundtable.strength import pile_total
from bot.games.roundtable.suggestions import suggest_move
from tests.art.scenes import positions
from tests.games.roundtable.stacked import answer, knight, play, sponsor, stacked
from tools.benchmarks.ready import stage_plays

ARMS = "Dagger + Horse + Sword + Battle-ax + Lance + Excalibur"


def offered(game, seat):
    view = game.view(seat)
    return ready_plays(view, suggest_move(view).cards)


def second_stage(hand, first="Excalibur"):
    game = stacked("Boar Hunt", knight("Saxon Knight + Giant"), knight(f"{first} + {hand}"))
    sponsor(game, "Saxon Knight / Giant")
    play(game, first)
    return game


def test_ready_plays_run_from_nothing_to_the_surest():
    plays = offered(second_stage(ARMS), 1)
    assert (len(plays), plays[0].cards, plays[0].chance) == (4, (), 0)
    chances = [each.chance for each in plays]
    assert chances == sorted(set(chances))
    assert chances[-1] >= 0.985


def test_a_hand_that_cannot_pass_is_offered_only_giving_up():
    assert [(each.cards, each.chance) for each in offered(second_stage("Dagger"), 1)] == [((), 0)]


def test_a_pass_that_a_mordred_could_undo_is_not_certain():
    def chance(rules):
        strong = knight("Lance", "Sir Galahad", rank=2)
        game = stacked("Boar Hunt", knight("Boar"), strong, knight(), rules=rules)
        sponsor(game, "Thieves / Boar")
        answer(game, 1, 2)
        return weigh(game.view(1), ("Lance",)).chance

    assert (chance("standard"), chance("full")) == (1, 0.99)


def test_a_fall_that_a_rivals_iseult_could_undo_is_not_certain():
    tristan = knight("Sword", "Sir Tristan")
    game = stacked("Boar Hunt", knight("Boar + Giant"), tristan, knight("Lance"))
    sponsor(game, "Boar / Giant")
    play(game, "", "Lance")
    assert weigh(game.view(1), ()).chance == 0.01


def test_a_tournament_play_below_a_rivals_own_strength_is_a_sure_loss():
    game = stacked("Tournament at York", knight("Dagger + Lance"), knight(rank=2))
    assert weigh(game.view(0), ("Dagger",)).chance == 0
    plays = offered(game, 0)
    assert [each.chance for each in plays if each.total >= 20] == [None, None]
    assert plays[-1].cards == ("Dagger", "Lance")


def test_no_ready_play_throws_a_card_into_a_tournament_that_it_is_sure_to_lose():
    game = stacked("Tournament at Camelot", knight("Dagger + Dagger"), knight(rank=2))
    assert [each.cards for each in ready_plays(game.view(0), ("Dagger",))] == [()]


def test_ready_bids_are_the_lowest_the_free_one_a_raise_and_the_highest():
    bidder = knight("Queen Guinevere", spare=5)
    game = stacked("Boar Hunt", knight("Test of Valor"), bidder, knight(), rules="full")
    sponsor(game, "Test of Valor / Thieves")
    answer(game, 1, 2)
    wanted = [Bid(n, allies=("Queen Guinevere",)) for n in (1, 3, 5, 9)]
    assert ready_bids(game.view(1), ()) == wanted


@pytest.mark.parametrize("rules", ["standard", "full", "swift"])
def test_every_ready_choice_is_legal_and_what_is_called_certain_happens(rules):
    certain = 0
    for game in positions("roundtable", rules, 3, 1, player="knight"):
        for seat, decision in game.decisions().items():
            view = game.view(seat)
            for bid in ready_bids(view, ()) if decision.kind == "bid" else ():
                legality.check(view, bid)
            if decision.kind != "play":
                continue
            plays = offered(game, seat)
            assert 1 <= len(plays) <= 4
            for each in plays:
                legality.check(view, Play(each.cards))
                if view.quest and each.chance in (0, 1):
                    pile = game.state.quest.piles[view.quest.stage]
                    foe = pile_total(view.deck, view.quest_card, pile)
                    assert (each.total >= foe) == each.chance
                    certain += 1
    assert certain > 10


def test_four_in_five_of_a_champions_stage_plays_are_ready():
    found = [
        any(sorted(each.cards) == sorted(chosen) for each in plays)
        for seed in Random(0).sample(range(100), 2)
        for plays, chosen, _ in stage_plays("champion", "swift", seed)
    ]
    assert sum(found) >= 0.8 * len(found) > 10
