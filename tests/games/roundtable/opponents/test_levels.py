"""What holds for every level, in any position."""

import re
from random import Random

import pytest

from bot.games.catalog import default_deck, shipped_decks
from bot.games.chance import SeededChance
from bot.games.roundtable import legality
from bot.games.roundtable.deck import Deck
from bot.games.roundtable.opponents import PLAYERS, champion
from bot.games.roundtable.opponents.position import Position
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.games.simulation import simulate
from tests.games.hidden import resampled
from tests.games.roundtable.opponents.odd_decks import odd_deck

LEVELS = ("squire", "knight", "champion")
DECK = default_deck("roundtable")
both_rules = pytest.mark.parametrize("rules", ROUNDTABLE.rule_sets)


def positions(deck, rules, seats, seed, most=400):
    """Each decision of a game in which a different player makes each move, as a stand-in might."""
    game, rng = ROUNDTABLE.start(deck, rules, seats, SeededChance(str(seed))), Random(seed)
    for _ in range(most):
        if not game.decisions():
            return
        seat = rng.choice(list(game.decisions()))
        yield game, seat
        game.apply(seat, PLAYERS[rng.choice(list(PLAYERS))](game.view(seat), rng))


def check_every_level(view):
    for level in LEVELS:
        legality.check(view, PLAYERS[level](view, Random(0)))
    if not champion.is_routine(view):
        for considered in champion.weigh(Position(view))[0]:
            legality.check(view, considered)


@both_rules
def test_changing_hidden_cards_never_changes_a_choice(rules):
    rng, kinds = Random(1), set()
    for game, seat in positions(DECK, rules, 4, 3):
        twin = resampled(game, seat, rng)
        assert twin.state != game.state
        kinds.add(game.decisions()[seat].kind)
        for level in LEVELS:
            choose = PLAYERS[level]
            assert choose(twin.view(seat), Random(0)) == choose(game.view(seat), Random(0))
    assert kinds >= {"sponsor", "play", *(("join", "bid", "trim") if rules == "full" else ())}


@both_rules
def test_every_level_is_legal_with_the_shipped_decks(rules):
    for deck in shipped_decks("roundtable"):
        for game, seat in positions(deck, rules, 3, 1):
            check_every_level(game.view(seat))


@pytest.mark.parametrize("seed", range(30))
def test_every_level_is_legal_with_an_odd_deck(seed):
    for rules in ROUNDTABLE.rule_sets:
        for game, seat in positions(odd_deck(Random(seed)), rules, 2 + seed % 3, seed, most=30):
            check_every_level(game.view(seat))


@both_rules
def test_renaming_every_card_changes_no_game(rules):
    names = "|".join(map(re.escape, [*DECK.adventure, *DECK.story]))
    # A prefix keeps the alphabetical order, which settles ties between equal cards.
    renamed = Deck.model_validate_json(re.sub(f'"({names})"', r'"X \1"', DECK.canonical))
    assert not renamed.adventure.keys() & DECK.adventure.keys()
    reports = [simulate(ROUNDTABLE, deck, rules, LEVELS, 3, 1) for deck in (DECK, renamed)]
    assert reports[0] == reports[1]


@both_rules
@pytest.mark.parametrize("level", ["knight", "champion"])
def test_a_game_ends_even_when_only_quests_pay(level, rules):
    quests_only = Deck.model_validate(DECK.model_dump() | {"tournaments": [], "events": []})
    for seats in (2, 4):
        assert simulate(ROUNDTABLE, quests_only, rules, [level] * seats, 2, 1).unfinished == 0


@both_rules
@pytest.mark.parametrize("level", ["knight", "champion"])
@pytest.mark.slow
def test_it_wins_far_more_than_its_share_against_squires(level, rules):
    report = simulate(ROUNDTABLE, DECK, rules, [level, "squire", "squire", "squire"], 16, 1)
    assert report.intervals[0][0] > 0.25


@pytest.mark.parametrize(
    ("level", "rules", "wins", "decisions"),
    [
        ("squire", "standard", (1, 0, 5, 2), 2213),
        ("squire", "full", (1, 1, 2, 4), 1392),
        ("knight", "standard", (2, 1, 3, 2), 978),
        ("knight", "full", (4, 1, 1, 2), 1222),
    ],
)
def test_the_levels_that_others_are_measured_against_never_change(level, rules, wins, decisions):
    report = simulate(ROUNDTABLE, DECK, rules, [level] * 4, 8, 1)
    assert (report.wins, report.mean_decisions * 8) == (wins, decisions)
