from random import Random

import pytest

from bot.games.catalog import RULEBOOKS, default_deck, shipped_decks
from bot.games.chance import SeededChance
from tests.games.hidden import resampled
from tests.games.playout import play_checked

TABLES = [
    pytest.param(book, rules, seats, id=f"{book.name}-{rules}-{seats}")
    for book in RULEBOOKS.values()
    for rules in book.rule_sets
    for seats in book.seats
]


@pytest.mark.parametrize(("book", "rules", "seats"), TABLES)
def test_random_games_hold_every_invariant(book, rules, seats):
    games, share = (15, 0.5) if book.solo else (3, 0.06)
    for deck in shipped_decks(book.name):
        played = [
            play_checked(book, rules, seats, f"quick {number}", share, deck)
            for number in range(games)
        ]
        assert sum(counts["refusals"] for counts in played) > 0
        assert sum(counts["resampled views"] for counts in played) > 0


def test_resampling_changes_every_kind_of_secret():
    book, rng = RULEBOOKS["roundtable"], Random(1)
    game = book.start(default_deck("roundtable"), "full", 4, SeededChance("secrets"))
    secrets = {
        "hands": lambda state: [knight.hand for knight in state.knights],
        "face down": lambda state: [knight.face_down for knight in state.knights],
        "piles": lambda state: state.quest and state.quest.piles,
        "sealed": lambda state: state.sealed,
        "adventure": lambda state: state.adventure,
        "story": lambda state: state.story,
    }
    changed = set()
    while changed != secrets.keys() and (awaited := game.decisions()):
        twin = resampled(game, None, rng).state
        changed |= {name for name, part in secrets.items() if part(twin) != part(game.state)}
        seat = min(awaited)
        game.apply(seat, book.players["random"](game.view(seat), rng))
    assert changed == secrets.keys()


def test_resampling_changes_the_order_of_the_quests_to_come():
    run = RULEBOOKS["questathon"].start(
        default_deck("questathon"), "standard", 1, SeededChance("a")
    )
    assert resampled(run, 0, Random(1)).state.order != run.state.order
