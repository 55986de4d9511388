import json
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.catalog import RULEBOOKS, default_deck
from bot.games.questathon.actions import Quit, Roll
from bot.games.records import BadRecord, Move, read_record, replay, verify, write_record
from tests.games.test_playthroughs import FOLDER

BOOK, DECK = RULEBOOKS["questathon"], default_deck("questathon")
MOVES = [Move(0, Roll(1)), Move(0, Quit())]


def test_a_replay_yields_the_game_before_the_first_move_and_after_each():
    seen = [
        (game.state.supply, game.state.ending)
        for game in replay(BOOK, DECK, "standard", 1, "seed", MOVES)
    ]
    assert seen == [(12, None), (11, None), (11, "quit")]


def test_a_record_has_a_line_for_each_move():
    lines = write_record(BOOK, DECK, "standard", 1, "seed", MOVES, None).decode().splitlines()
    moves = [json.loads(line.rstrip(",")) for line in lines if '"seat"' in line]
    assert moves == [
        {"seat": 0, "action": {"dice": 1, "type": "roll"}},
        {"seat": 0, "action": {"type": "quit"}},
    ]


def test_a_record_carries_its_whole_deck_in_any_script():
    deck = BOOK.deck.model_validate({**json.loads(DECK.canonical), "name": 'Île "島"'})
    text = write_record(BOOK, deck, "standard", 1, "seed", [], None).decode()
    assert "島" in text
    assert read_record(text, RULEBOOKS).deck.content_hash == deck.content_hash


ODD_VALUES = [None, True, -1, 0, 1, 3, 10**30, 1.5, "", "Sword", "Pox", "\ud800", [], [[]], {}]


@settings(max_examples=120, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(sorted(FOLDER.glob("*.record.json"))), st.integers())
def test_a_damaged_record_verifies_or_is_refused_in_printable_words(file, seed):
    rng, fields = Random(seed), json.loads(file.read_bytes())
    parent, key = fields, rng.choice([*fields, "moves", "moves", "deck", "deck", "deck"])
    while isinstance(part := parent[key], dict | list) and part and rng.random() < 0.9:
        parent, key = part, rng.choice(list(part) if isinstance(part, dict) else range(len(part)))
    if rng.random() < 0.3:
        del parent[key]
    else:
        parent[key] = rng.choice(ODD_VALUES)
    assert verdict(json.dumps(fields)).encode()


def verdict(text):
    try:
        verify(read_record(text, RULEBOOKS))
    except BadRecord as problem:
        return str(problem)
    return "verified"
