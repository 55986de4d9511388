from random import Random

import pytest

from bot.games.roundtable import legality
from bot.games.roundtable.actions import Join, Look, Pass, Sponsor
from bot.games.roundtable.ahead import answer_ahead, asked_now, upcoming
from bot.games.roundtable.opponents import PLAYERS
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.games.roundtable.suggestions import PassReason, suggest_move, suggest_sponsoring
from tests.games.roundtable.opponents.seated import EASY, THREE_STAGES, holding
from tests.games.roundtable.opponents.test_levels import positions
from tests.games.roundtable.stacked import DECK, knight, sponsor, stacked

every_rule_set = pytest.mark.parametrize("rules", ROUNDTABLE.rule_sets)


def coming(game):
    seats = range(len(game.state.knights))
    return [[question.kind for question in upcoming(game.view(seat))] for seat in seats]


@every_rule_set
def test_a_suggestion_is_legal_and_is_the_knights_own_move(rules):
    for game, seat in positions(DECK, rules, 4, 5):
        view = game.view(seat)
        move, own = suggest_move(view), PLAYERS["knight"](view, Random(0))
        legality.check(view, move)
        assert not isinstance(move, Look)
        assert move == own or isinstance(own, Look)
        if view.decision.kind == "sponsor":
            layout, pass_reason = suggest_sponsoring(view)
            assert (pass_reason is None) == (move == Sponsor(layout))
            assert (layout is None) == (pass_reason is PassReason.NO_LAYOUT)
            if layout:
                legality.check(view, Sponsor(layout))


def test_passing_is_wiser_when_the_prize_would_hand_a_rival_the_game():
    leader = knight(spare=12, rank=2, shields=9)
    game = stacked(THREE_STAGES, holding("Thieves + Saxons + Robber Knight"), leader)
    layout, pass_reason = suggest_sponsoring(game.view(0))
    assert pass_reason is PassReason.RIVAL_COULD_WIN
    assert layout == (("Thieves",), ("Saxons",), ("Robber Knight",))


def test_only_those_yet_to_be_offered_a_quest_can_decline_it_ahead():
    game = stacked(THREE_STAGES, knight(), knight(), knight(spare=2), knight())
    assert coming(game) == [[], ["sponsor"], [], ["sponsor"]]
    assert upcoming(game.view(None)) == ()


def test_joining_can_be_answered_from_the_moment_the_quest_is_drawn():
    game = stacked(THREE_STAGES, knight(EASY.replace("/", "+")), knight(), knight(), rules="full")
    assert coming(game) == [["join"], ["sponsor", "join"], ["sponsor", "join"]]
    declining, joining = upcoming(game.view(2))
    sponsor(game, EASY)
    assert coming(game) == [[], [], ["join"]]
    assert answer_ahead(game.view(2), joining.key, yes=True) is None
    game.apply(1, Pass())
    assert answer_ahead(game.view(2), declining.key, yes=False) is None
    assert answer_ahead(game.view(2), joining.key, yes=True) == Join()
    assert answer_ahead(game.view(2), joining.key, yes=False) == Pass()


def test_a_yes_given_ahead_never_sponsors():
    game = stacked(THREE_STAGES, knight(), knight())
    (question,) = upcoming(game.view(1))
    game.apply(0, Pass())
    assert answer_ahead(game.view(1), question.key, yes=True) is None
    assert answer_ahead(game.view(1), question.key, yes=False) == Pass()


@every_rule_set
def test_a_key_belongs_to_one_question_and_lasts_until_it_is_asked(rules):
    owners, before, kept = {}, set(), 0
    for game, seat in positions(DECK, rules, 4, 2):
        view = game.view(seat)
        if (question := asked_now(view)) and question.key in owners:
            assert question in before
            legality.check(view, answer_ahead(view, question.key, yes=False))
            kept += 1
        before = {question}  # which stays open after a look
        for other in range(4):
            for question in upcoming(game.view(other)):
                owner = (view.turn, other, question.kind)
                assert question.key < 0
                assert owners.setdefault(question.key, owner) == owner
                before.add(question)
    assert kept
