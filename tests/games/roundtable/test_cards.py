"""The shipped deck has the published figures, and the engine plays them."""

import pytest

from bot.games.roundtable import history
from bot.games.roundtable.actions import Bid, Pass
from bot.games.roundtable.rule_sets import FULL, STANDARD
from tests.games.roundtable.stacked import (
    DECK,
    answer,
    knight,
    play,
    sponsor,
    stacked,
    told,
    totals,
)

FOES = {
    "Thieves": (8, 5, 5),
    "Boar": (4, 5, 15),
    "Saxons": (5, 10, 20),
    "Robber Knight": (7, 15, 15),
    "Saxon Knight": (8, 15, 25),
    "Evil Knight": (6, 20, 30),
    "Black Knight": (3, 25, 35),
    "Green Knight": (2, 25, 40),
    "Mordred": (4, 30, 30),
    "Giant": (2, 40, 40),
    "Dragon": (1, 50, 70),
}
QUESTS = {
    "Boar Hunt": (2, 2, ["Boar"]),
    "Repel the Saxon Raiders": (2, 2, ["Saxons", "Saxon Knight"]),
    "Vanquish King Arthur's Enemies": (2, 3, []),
    "Journey through the Enchanted Forest": (1, 3, ["Evil Knight"]),
    "Rescue the Fair Maiden": (1, 3, ["Black Knight"]),
    "Slay the Dragon": (1, 3, ["Dragon"]),
    "Search for the Questing Beast": (1, 4, []),
    "Test of the Green Knight": (1, 4, ["Green Knight"]),
    "Defend the Queen's Honor": (1, 4, FOES),
    "Search for the Holy Grail": (1, 5, FOES),
}
ARMS = ["Dagger", "Sword", "Battle-ax", "Lance"]


def test_the_decks_have_the_published_counts():
    full, standard = DECK.adventure_cards(FULL), DECK.adventure_cards(STANDARD)
    assert (len(full), len(standard), len(DECK.story_cards(STANDARD))) == (125, 115, 28)
    assert set(full) - set(standard) == {*DECK.test, "Queen Guinevere", "Merlin"}
    assert {foe.name: foe.copies for foe in DECK.foes} == {k: v[0] for k, v in FOES.items()}
    assert [card.copies for card in (*DECK.amours, *DECK.tests)] == [8, 2, 2, 2, 2]
    assert [event.copies for event in DECK.events] == [2, 2, 2, 1, 1, 1, 1, 1]
    assert [(rank.strength, rank.shields) for rank in DECK.ranks] == [(5, 5), (10, 7), (20, 10)]
    assert {weapon.name: (weapon.copies, weapon.strength) for weapon in DECK.weapons} == {
        "Dagger": (6, 5),
        "Horse": (11, 10),
        "Sword": (16, 10),
        "Battle-ax": (8, 15),
        "Lance": (6, 20),
        "Excalibur": (2, 30),
    }


def at_first_stage(quest, foe, *rivals, rules="standard"):
    stages = " / ".join([foe, *(f"Dragon + Excalibur + {arm}" for arm in ARMS)][: QUESTS[quest][1]])
    game = stacked(quest, knight(stages.replace("/", "+")), *rivals, rules=rules)
    sponsor(game, stages)
    return game


@pytest.mark.parametrize("quest", QUESTS)
def test_a_quest_raises_just_the_foes_that_it_names(quest):
    copies, stages, named = QUESTS[quest]
    card = DECK.quest[quest]
    assert (card.copies, card.stages, card.shields) == (copies, stages, stages)
    for foe, (_, plain, raised) in FOES.items():
        game = at_first_stage(quest, foe, knight())
        play(game, "")
        assert told(game, history.Revealed)[0].foe_total == (raised if foe in named else plain)


@pytest.mark.parametrize(
    ("ally", "usual", "own_quest", "there"),
    [
        ("Sir Galahad", 15, None, None),
        ("Sir Lancelot", 15, "Defend the Queen's Honor", 25),
        ("King Arthur", 10, None, None),
        ("Sir Gawain", 10, "Test of the Green Knight", 20),
        ("Sir Tristan", 10, None, None),
        ("King Pellinore", 10, "Search for the Questing Beast", 10),
        ("Sir Percival", 5, "Search for the Holy Grail", 20),
        ("Queen Guinevere", 0, None, None),
        ("Queen Iseult", 0, None, None),
        ("Merlin", 0, None, None),
    ],
)
def test_an_ally_is_stronger_only_on_its_own_quest(ally, usual, own_quest, there):
    for quest in QUESTS:
        game = at_first_stage(quest, "Thieves", knight(ally))
        expected = 5 + (there if quest == own_quest else usual)
        assert game.view(1).strength(1, (ally,)) == expected
        play(game, ally)
        assert totals(game) == {1: expected}


@pytest.mark.parametrize(
    ("plays", "total"),
    [(("", ""), 15), (("Queen Iseult", ""), 25), (("", "Queen Iseult"), 25)],
)
def test_tristan_doubles_while_anyone_has_iseult_in_play(plays, total):
    game = stacked(
        "Tournament at York", knight("Queen Iseult", "Sir Tristan"), knight("Queen Iseult")
    )
    play(game, *plays)
    assert totals(game)[0] == total


@pytest.mark.parametrize(
    ("ally", "rival", "quest", "free"),
    [
        ("King Arthur", "", "Boar Hunt", 2),
        ("Queen Guinevere", "", "Boar Hunt", 3),
        ("Queen Iseult", "", "Boar Hunt", 2),
        ("Queen Iseult", "Sir Tristan", "Boar Hunt", 4),
        ("Queen Iseult + Sir Tristan", "", "Boar Hunt", 4),
        ("King Pellinore", "", "Boar Hunt", 0),
        ("King Pellinore", "", "Search for the Questing Beast", 4),
        ("Sir Galahad + Sir Lancelot + Sir Gawain + Sir Percival + Merlin", "", "Boar Hunt", 0),
    ],
)
def test_free_bids_follow_each_allys_condition(ally, rival, quest, free):

    rivals = knight("", ally, spare=8), knight("", rival)
    game = at_first_stage(quest, "Test of Valor", *rivals, rules="full")
    answer(game, 1, 2)
    assert game.view(1).free_bids(1) == free
    game.apply(1, Bid(9 + free))
    game.apply(2, Pass())
    assert told(game, history.TestPassed) == [history.TestPassed(1, 9)]
