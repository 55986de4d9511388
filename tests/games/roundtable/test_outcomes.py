"""What the history says of each contest, and of a whole game."""

import pytest

from bot.games.roundtable.history import Revealed
from bot.games.roundtable.honours import Honour, honours
from bot.games.roundtable.outcomes import outcomes, shields_by_turn
from tests.art.scenes import positions
from tests.games.roundtable.stacked import knight, play, sponsor, stacked


def hunt():
    hunter = knight("Horse + Lance", shields=2)
    game = stacked("Boar Hunt", knight("Saxons + Giant + Boar"), hunter, knight())
    sponsor(game, "Saxons / Boar")
    play(game, "Lance", "")
    return game


def test_a_quest_has_no_end_until_its_last_stage():
    (going,) = outcomes(hunt().view(None).history)
    assert (going.end, going.fell, going.players) == (0, {2: 0}, {1, 2})


def test_each_seat_is_shown_the_last_stage_that_it_played():
    game = hunt()
    play(game, "Horse")
    ended = next(outcomes(game.view(None).history))
    assert (ended.winners, ended.shields, ended.drew) == ((1,), {1: 2}, 4)
    assert [ended.deciding(seat).stage for seat in range(3)] == [1, 1, 0]


def test_a_tie_does_not_end_a_tournament_until_it_is_played_again():
    game = stacked("Tournament at York", knight(), knight())
    play(game, "", "")
    assert not next(outcomes(game.view(None).history)).end
    play(game, "", "")
    assert next(outcomes(game.view(None).history)).shields == {0: 1, 1: 1}


def test_honours_name_the_mightiest_play_and_a_sponsors_victims():
    game = hunt()
    play(game, "Horse")
    assert honours(game.view(None).history, 3) == [
        Honour("felled", 1),
        Honour("mightiest", 25),
        Honour("played", 2),
    ]


@pytest.mark.parametrize("rules", ["standard", "full", "swift"])
def test_the_chart_ends_on_the_standings_and_every_honour_is_true(rules):
    *_, game = positions("roundtable", rules, 4, 2, player="knight")
    view = game.view(None)
    turns = shields_by_turn(view.history, 4)
    spent = [sum(rank.shields for rank in view.deck.ranks[: k.rank]) for k in view.knights]
    assert len(turns) == view.turn + 1
    assert turns[-1] == tuple(k.shields + paid for k, paid in zip(view.knights, spent, strict=True))
    plays = [(s, r) for r in view.history if isinstance(r, Revealed) for s in r.showings]
    given = honours(view.history, 4)
    assert len({each.deed for each in given}) == 4
    for seat, honour in enumerate(given):
        if honour.deed == "mightiest":
            assert honour.n == max(s.total for s, _ in plays)
        if honour.deed == "close-call":
            own = [
                (s.total, r.foe_total) for s, r in plays if s.seat == seat and r.pile and s.passed
            ]
            assert (honour.n, honour.against) in own
            assert honour.n - honour.against == min(total - foe for total, foe in own)
