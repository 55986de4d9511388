from itertools import pairwise
from random import Random

import pytest

from bot.games.chance import SeededChance
from bot.games.records import Move
from bot.games.roundtable.actions import Play, Sponsor
from bot.games.roundtable.review import report
from bot.games.roundtable.review.course import course
from bot.games.roundtable.review.secrets import secrets
from bot.games.roundtable.rulebook import ROUNDTABLE
from tests.games.roundtable.opponents.odd_decks import odd_deck
from tests.games.roundtable.opponents.seated import THREE_STAGES, holding
from tests.games.roundtable.stacked import DECK, knight, layout, play, stacked


def played(rules, deck=DECK, most=1000, level="knight"):
    game, moves, rng = ROUNDTABLE.start(deck, rules, 3, SeededChance("review")), [], Random(0)
    while (awaited := game.decisions()) and len(moves) < most:
        moves.append(Move(min(awaited), ROUNDTABLE.players[level](game.view(min(awaited)), rng)))
        game.apply(*moves[-1])
    return report.Played(deck, rules, 3, "review", moves)


@pytest.mark.parametrize("rules", ROUNDTABLE.rule_sets)
def test_the_chart_has_every_turn_and_ends_on_the_winner(rules):
    game = played(rules)
    ending, found = game.ending(), course(*game)
    assert len(found.chances) == found.turns + 1 == ending.turn + 1
    assert all(sum(turn) == pytest.approx(1, abs=1e-3) for turn in found.chances)
    assert max(found.chances[0]) < 0.7
    (winner,) = ending.winners
    own = [turn[winner] for turn in found.chances]
    rises = [after - before for before, after in pairwise(own)]
    point = found.turning_point
    assert (own[-1], point.seat, point.turn) == (1, winner, 1 + rises.index(max(rises)))


def test_a_game_that_was_ended_early_has_no_result_on_its_chart():
    found = course(*played("swift", most=12))
    assert len(found.chances) == found.turns


@pytest.mark.parametrize("seed", range(3))
def test_any_deck_and_any_moves_can_be_reviewed(seed, monkeypatch):
    monkeypatch.setattr(report, "MOST_FOR_ONE_CHOICE", 40)
    game = played(ROUNDTABLE.rule_sets[seed], odd_deck(Random(seed)), most=12, level="random")
    review = report.review(game, 0)
    assert review.judged == sum(move.seat == 0 for move in game.moves)
    assert all(game.moves[each.move] == (0, each.made) for each in review.mistakes)


def test_the_work_is_bounded_however_long_the_game_and_leaves_out_a_stand_ins_moves():
    plan = report.plan([Move(n % 2, Play()) for n in range(5000)], 1, covered={4999})
    assert (len(plan.numbers), plan.numbers[-1], plan.skipped) == (120, 4997, 2379)
    assert plan.budget * len(plan.numbers) <= report.MOST_PLAYOUTS


def told(stages):
    game = stacked(THREE_STAGES, knight(stages.replace("/", "+")), holding("Boar"))
    view, laid = game.view(0), Sponsor(layout(stages))
    game.apply(0, laid)
    while game.state.quest:
        play(game, "")
    found = secrets(view, laid, game.view(None).history)
    return [(each.stage, each.total, each.reached, each.trick) for each in found]


def test_the_secrets_are_the_stages_nobody_reached_and_the_piles_that_misled():
    assert told("Thieves / Robber Knight / Mordred") == [(2, 30, False, None)]
    assert told("Thieves / Saxons / Thieves + Dagger + Horse") == [(2, 20, False, "bluff")]
    assert told("Mordred / Giant / Dragon")[0] == (0, 30, True, "trap")
