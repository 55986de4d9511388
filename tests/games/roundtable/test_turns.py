import json
from copy import deepcopy
from random import Random

import pytest

from bot.games.catalog import default_deck
from bot.games.chance import SeededChance
from bot.games.roundtable import history
from bot.games.roundtable.actions import Discard, Pass, Play
from bot.games.roundtable.deck import Deck
from bot.games.roundtable.game import RoundTable
from bot.games.roundtable.rulebook import ROUNDTABLE
from tests.games.playout import play_checked
from tests.games.roundtable.stacked import DECK, asked, each, knight, play, refused, stacked, told

PROSPERITY = "Prosperity Throughout the Realm"


def deck_with(**changes):
    return Deck.model_validate(json.loads(DECK.canonical) | changes)


def test_a_game_opens_with_squires_of_twelve_cards_and_any_seat_first():
    deck = deck_with(events=[], tournaments=[])
    games = [RoundTable.start(deck, "standard", 4, SeededChance(str(n))) for n in range(30)]
    assert {game.view(None).drawer for game in games} == {0, 1, 2, 3}
    assert {seat[:3] for game in games for seat in game.view(None).knights} == {(0, 0, 12)}


def test_an_empty_adventure_deck_is_refilled_from_every_discard():
    seats = knight(spare=0, face_down=("Lance",)), knight()
    game = stacked(PROSPERITY, *seats, draws="Sword", fillers=0, discards=["Horse", "Giant"])
    assert told(game, history.Reshuffled) == [history.Reshuffled("adventure")]
    drawn = game.view(0).fresh + game.view(1).fresh
    assert (drawn[0], sorted(drawn[1:])) == ("Sword", ["Giant", "Horse", "Lance"])
    assert (game.view(None).discards, each(game, "face_down")) == ((), [0, 0])


def test_with_no_discards_either_the_draw_is_skipped():
    game = stacked(PROSPERITY, knight(), knight(), fillers=1)
    assert (game.turn, each(game, "hand_size")) == (2, [4, 3])


def test_an_empty_story_deck_is_refilled_without_a_waiting_recognition():
    game = stacked("King's Recognition + Pox", knight(), knight())
    while not told(game, history.Reshuffled):
        game.apply(min(game.decisions()), Pass())
    state = game.state
    assert sorted([*state.story, *state.story_discards, state.card])[:-1] == ["Pox"]
    assert state.waiting == ("King's Recognition",)


def test_an_empty_hand_plays_nothing_without_being_asked():
    game = stacked("Tournament at York", knight(spare=0, rank=1), knight(), fillers=0)
    play(game, "")
    assert each(game, "shields") == [1, 0]


def test_an_opening_hand_over_the_limit_is_trimmed_first():
    game = RoundTable.start(deck_with(opening_hand=13), "full", 2, SeededChance("a"))
    assert (game.turn, asked(game)) == (1, {0: "trim", 1: "trim"})
    game.apply(0, Discard(game.view(0).hand[:1]))
    assert each(game, "hand_size") == [12, 13]


@pytest.mark.parametrize("event", [None, "Pox", "King's Recognition"])
def test_a_game_in_which_nothing_can_happen_ends_with_the_leaders_winning(event):
    events = [card for card in json.loads(DECK.canonical)["events"] if card["name"] == event]
    deck = deck_with(quests=[], tournaments=[], events=events)
    game = RoundTable.start(deck, "standard", 3, SeededChance("a"))
    assert [placing.place for placing in game.result()] == [1, 1, 1]


def test_a_game_whose_hands_are_too_small_to_sponsor_does_not_hang():
    game = stacked("", knight(spare=2, rank=1), knight(spare=2, shields=4))
    assert [placing.place for placing in game.result()] == [1, 2]


@pytest.mark.parametrize("rules", ["standard", "full"])
def test_the_engine_never_branches_on_a_cards_name(rules):
    text = DECK.canonical
    for number, name in enumerate([*DECK.adventure, *DECK.story]):
        text = text.replace(f'"{name}"', f'"Card {number}"')
    renamed = Deck.model_validate_json(text)
    assert play_checked(ROUNDTABLE, rules, 4, "a", 0, renamed) == play_checked(
        ROUNDTABLE, rules, 4, "a", 0, DECK
    )


def test_a_move_is_never_checked_against_a_view_from_before_the_last_move():
    game = stacked("Tournament at York", knight(), knight())
    game.view(0)
    game.apply(0, Play())
    refused(game, 0, Play(), "already in")


def test_a_copy_of_a_game_keeps_its_own_history():
    game = stacked("Boar Hunt", knight(), knight())
    assert deepcopy(game).apply(0, Pass()) == [history.Declined(0, "sponsor")]
    assert not told(game, history.Declined)


@pytest.mark.parametrize("rules", ROUNDTABLE.rule_sets)
def test_playing_on_a_copy_of_the_state_leaves_the_first_as_it_was(rules):
    deck, chance, rng = default_deck("roundtable"), SeededChance("copy"), Random(0)
    state = ROUNDTABLE.start(deck, rules, 3, chance).state
    while state.open and len(state.history) < 600:
        saved, copied = ROUNDTABLE.state.dump_json(state), state.copy()
        assert copied == ROUNDTABLE.state.validate_json(saved)
        game, seat = ROUNDTABLE.resume(deck, rules, copied, chance), min(state.open)
        game.apply(seat, ROUNDTABLE.players["random"](game.view(seat), rng))
        assert ROUNDTABLE.state.dump_json(state) == saved
        state = copied
