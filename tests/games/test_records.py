import json
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.catalog import RULEBOOKS, default_deck
from bot.games.questathon.actions import Quit, Roll
from bot.games.records import BadRecord, Move, read_record, replay, verify, write_record
from bot.games.roundtable.actions import Play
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


@pytest.mark.slow
def test_a_record_that_would_take_minutes_is_given_up_and_the_command_exits(tmp_path):
    book = RULEBOOKS["roundtable"]
    lull = {"copies": 50, "effect": {"do": "lose-shields"}}
    endless = json.loads(default_deck("roundtable").canonical) | {
        "quests": [],
        "tournaments": [{"name": "Joust", "shields": 0, "bonus": 0}],
        "events": [{"name": f"Lull {number}", **lull} for number in range(4)],
    }
    moves = [Move(number % 2, Play()) for number in range(20_000)]
    file = tmp_path / "record.json"
    deck = book.deck.model_validate(endless)
    file.write_bytes(write_record(book, deck, "standard", 2, "seed", moves, None))
    hasty = "import bot.cli.record_file; bot.cli.record_file.PATIENCE = 0.2; bot.cli.main()"
    command = [sys.executable, "-c", hasty, "verify", str(file)]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert ran.returncode == 1
    assert "no real game" in ran.stderr


def test_a_record_that_breaks_the_engine_is_refused_in_words():
    text = write_record(BOOK, DECK, "standard", 1, "seed", MOVES, None).decode()
    broken = {BOOK.name: replace(BOOK, start=lambda *setting: [].pop())}
    with pytest.raises(BadRecord, match="cannot be played"):
        verify(read_record(text, broken))


def test_a_deck_that_the_reader_would_now_refuse_still_verifies():
    fields = json.loads(DECK.canonical)
    fields["quests"][0]["icon"] = "since-withdrawn"
    deck = BOOK.deck.model_validate(fields)
    *_, run = replay(BOOK, deck, "standard", 1, "s", MOVES)
    text = write_record(BOOK, deck, "standard", 1, "s", MOVES, run.result()).decode()
    assert verdict(text) == "verified"


def test_a_record_cannot_write_its_own_verdict():
    forgery = "\x1b[2J\nVerified" + "!" * 5000
    fields = json.loads((FOLDER / "roundtable-full.record.json").read_bytes())
    sponsor = {"type": "sponsor", "stages": [[forgery]]}
    moves = [{**fields["moves"][0], "action": sponsor}]
    changes = [{key: forgery} for key in ("game", "rules", "seed_hash", forgery)]
    for change in (*changes, {"moves": moves}):
        said = verdict(json.dumps(fields | change))
        assert "\x1b" not in said
        assert "\nVerified" not in said
        assert 20 < len(said) < 1000
