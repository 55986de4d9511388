from dataclasses import replace

import pytest

from bot.games.roundtable.actions import Pass
from bot.games.roundtable.ahead import answer_ahead, upcoming
from bot.games.roundtable.liveliness import tallies
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.games.simulation import play_game
from tests.games.roundtable.stacked import DECK, knight, play, sponsor, stacked


def test_each_quest_and_tournament_play_is_counted_and_the_winner_by_its_first_draw():
    story = "Boar Hunt + Boar Hunt + Boar Hunt + Tournament at York"
    last_shield = knight("Sword", rank=2, shields=7)
    game = stacked(story, last_shield, knight("Giant + Saxons", spare=5), drawer=1)
    game.apply(1, Pass())
    game.apply(0, Pass())
    game.apply(0, Pass())
    sponsor(game, "Thieves / Giant")
    play(game, "")
    play(game, "")
    sponsor(game, "Thieves / Saxons")
    play(game, "")
    play(game, "")
    play(game, "Sword", "")
    assert tallies(game.view(None)) == {
        "quests_unsponsored": (1, 3),
        "quests_finished": (1, 3),
        "tournament_plays_empty": (1, 2),
        "games_won_by_drawer_1": (0, 1),
        "games_won_by_drawer_2": (1, 1),
    }


@pytest.mark.parametrize("rules", ["standard", "full"])
def test_the_waits_saved_are_those_that_a_seat_could_really_have_answered_ahead(rules):
    games, foreseen, saved = [], set(), []

    def start(*arguments):
        games.append(ROUNDTABLE.start(*arguments))
        return games[0]

    def watcher(view, rng):
        move = ROUNDTABLE.players["squire"](view, rng)
        stored = [answer_ahead(view, key, yes=yes) for key in foreseen for yes in (True, False)]
        saved.append(move in stored)
        foreseen.update(each.key for seat in range(4) for each in upcoming(games[0].view(seat)))
        return move

    book = replace(ROUNDTABLE, start=start, players={"watcher": watcher})
    assert play_game(book, DECK, rules, ["watcher"] * 4, 1, 0).waits_saved == sum(saved) > 0
