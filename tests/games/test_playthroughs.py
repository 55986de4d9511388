"""Games saved when each rule set was new. Members and servers hold records and states like these.

Never regenerate the files to make a test pass: a failure means that a change breaks old games.
"""

import json
from itertools import islice
from pathlib import Path

import pytest

from bot.games.catalog import RULEBOOKS
from bot.games.chance import SeededChance
from bot.games.records import read_record, replay, verify

FOLDER = Path(__file__).parent / "playthroughs"

pytestmark = pytest.mark.parametrize(
    "name", [f"{book.name}-{rules}" for book in RULEBOOKS.values() for rules in book.rule_sets]
)


def stored_record(name):
    return read_record((FOLDER / f"{name}.record.json").read_text("utf-8"), RULEBOOKS)


def test_an_old_record_still_verifies(name):
    record = stored_record(name)
    assert record.result is not None
    verify(record)


def test_an_old_saved_game_opens_and_plays_on_to_the_same_result(name):
    record = stored_record(name)
    book, deck, rules = record.book, record.deck, record.rules
    saved = json.loads((FOLDER / f"{name}.saved.json").read_bytes())
    state = book.state.validate_json(json.dumps(saved["state"]))
    game = book.resume(deck, rules, state, SeededChance(record.seed))

    positions = replay(book, deck, rules, record.seats, record.seed, record.moves)
    replayed = next(islice(positions, saved["after_moves"], None))
    assert game.state == replayed.state

    for move in record.moves[saved["after_moves"] :]:
        game.apply(*move)
    assert game.result() == record.result
