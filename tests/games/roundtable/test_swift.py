"""The house rules."""

import pytest

from bot.games.roundtable.actions import Pass
from bot.games.roundtable.deck import Deck
from bot.games.roundtable.rule_sets import FULL, STANDARD, SWIFT
from tests.games.roundtable.stacked import DECK, asked, each, knight, play, sponsor, stacked

THREE_STAGES = "Vanquish King Arthur's Enemies"


def laid(stages, *rivals, story=THREE_STAGES, rules="swift", **standing):
    game = stacked(story, knight(stages.replace("/", "+"), **standing), *rivals, rules=rules)
    while 0 not in asked(game):
        game.apply(min(asked(game)), Pass())
    sponsor(game, stages)
    return game


def progress(game):
    ranks = game.view(None).deck.ranks
    knights = game.state.knights
    return [sum(rank.shields for rank in ranks[: k.rank]) + k.shields for k in knights]


def test_ranks_cost_a_third_less_and_the_deck_itself_is_unchanged():
    game = stacked(THREE_STAGES, knight(), knight(), rules="swift")
    assert [rank.shields for rank in game.view(0).deck.ranks] == [3, 5, 7]
    assert [rank.shields for rank in game.deck.ranks] == [5, 7, 10]
    assert DECK.canonical != DECK.under(SWIFT).canonical
    assert DECK.under(STANDARD) is DECK.under(FULL) is DECK


@pytest.mark.parametrize(("printed", "cost"), [(1, 1), (2, 1), (3, 2), (4, 3), (50, 33)])
def test_a_cheap_rank_is_rounded_to_the_nearest_and_is_never_free(printed, cost):
    ranks = [{"name": "Page", "strength": 5, "shields": printed}]
    deck = Deck.model_validate(DECK.model_dump() | {"ranks": ranks})
    assert deck.under(SWIFT).ranks[0].shields == cost


@pytest.mark.parametrize(("rules", "order"), [("swift", [3, 0, 2, 1]), ("standard", [1, 2, 3, 0])])
def test_a_quest_is_offered_from_last_place_up(rules, order):
    table = knight(shields=1), knight(rank=1), knight(shields=2), knight()
    game = stacked(THREE_STAGES, *table, rules=rules, drawer=1)
    for seat in order:
        assert asked(game) == {seat: "sponsor"}
        game.apply(seat, Pass())


def test_equals_are_offered_a_quest_in_an_order_drawn_by_lot():
    def first_asked(turn):
        table = knight(), knight(), knight(shields=1), knight()
        return min(asked(stacked(THREE_STAGES, *table, rules="swift", turn=turn)))

    assert set(map(first_asked, range(20))) == {0, 1, 3}


def test_the_fee_is_the_shields_plus_the_fallen_less_the_weapons():
    game = laid(
        "Saxons / Robber Knight / Evil Knight + Dagger",
        knight("Sir Galahad + Sword"),
        knight(),
        knight(),
    )
    play(game, "Sir Galahad", "", "")
    play(game, "")
    play(game, "Sword")
    assert progress(game) == [3 + 2 - 1, 3, 0, 0]
    assert each(game, "rank") == [1, 1, 0, 0]


@pytest.mark.parametrize(
    ("last", "rules", "fee"),
    [
        ("Giant", "swift", 4),
        ("Giant + Sword + Lance", "swift", 2),
        ("Giant + Sword + Lance + Horse + Dagger + Excalibur", "swift", 0),
        ("Giant", "standard", 0),
    ],
)
def test_weapons_that_nobody_reached_count_and_a_fee_is_never_a_loss(last, rules, fee):
    game = laid(f"Saxons / Robber Knight / {last}", knight(shields=1), rules=rules, shields=1)
    play(game, "")
    assert progress(game) == [1 + fee, 1]


def test_kings_recognition_goes_to_the_finishers_alone():
    story = "King's Recognition + Boar Hunt"
    game = stacked(story, knight("Sword", shields=1), knight("Saxons"), rules="swift")
    sponsor(game, "Thieves / Saxons")
    play(game, "")
    play(game, "Sword")
    assert progress(game) == [1 + 2 + 2, 2]


def test_a_fee_can_bring_the_sponsor_to_the_final():
    rival = knight(rank=2, shields=6)
    game = laid("Thieves / Saxons", rival, story="Boar Hunt", rank=2, shields=6)
    play(game, "")
    play(game, "")
    assert game.view(None).final
    assert asked(game) == {0: "play", 1: "play"}
