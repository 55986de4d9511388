import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.cli.record_file import MAX_BYTES
from bot.games.catalog import default_deck, shipped_decks
from bot.games.questathon.actions import Quit
from bot.games.questathon.rulebook import QUESTATHON
from bot.games.records import Move, replay, write_record
from tests.games.test_playthroughs import FOLDER

RECORD = FOLDER / "roundtable-full.record.json"


@pytest.fixture
def record():
    return json.loads(RECORD.read_bytes())


@pytest.fixture
def verify(tmp_path):
    def run(content):
        file = tmp_path / "record.json"
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return CliRunner().invoke(app, ["verify", str(file)], catch_exceptions=False)

    return run


def refusal(result):
    assert result.exit_code == 1
    assert "Verified" not in result.output
    return result.stderr


@pytest.mark.parametrize("file", sorted(FOLDER.glob("*.record.json")), ids=lambda file: file.name)
def test_a_true_record_is_confirmed_with_its_hash(verify, file):
    result = verify(file.read_bytes())
    assert result.exit_code == 0
    assert json.loads(file.read_bytes())["seed_hash"] in result.output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_record_saved_again_by_an_editor_still_verifies(verify, encoding):
    text = RECORD.read_text("utf-8").replace("\n", "\r\n")
    assert verify(text.encode(encoding)).exit_code == 0


def test_another_seed_does_not_fit_the_hash(verify, record):
    assert "seed does not fit its hash" in refusal(verify(record | {"seed": "another"}))


def test_the_first_move_that_does_not_fit_is_named(verify, record):
    for place in (9, 20):
        record["moves"][place]["action"] = {"type": "play", "cards": ["Dragon"] * 2}
    assert "Move 10 does not fit" in refusal(verify(record))


def test_a_move_after_the_end_does_not_fit(verify, record):
    record["moves"].append(record["moves"][-1])
    said = refusal(verify(record))
    assert f"Move {len(record['moves'])} does not fit" in said
    assert "over" in said


def test_an_unreadable_move_is_named(verify, record):
    record["moves"][2]["action"] = {"type": "cheat"}
    assert "Move 3 cannot be read" in refusal(verify(record))


def test_a_changed_result_does_not_fit(verify, record):
    record["result"][0]["score"] += 1
    assert "result does not fit" in refusal(verify(record))


def test_a_result_needs_all_the_moves(verify, record):
    assert "unfinished" in refusal(verify(record | {"moves": record["moves"][:-1]}))


def test_a_finished_game_cannot_pass_as_ended_early(verify, record):
    assert "result does not fit" in refusal(verify(record | {"result": None}))


@pytest.mark.parametrize("moves", [0, 20])
def test_a_game_ended_early_is_checked_in_part_and_never_called_verified(verify, record, moves):
    result = verify(record | {"moves": record["moves"][:moves], "result": None})
    assert result.exit_code == 0
    assert result.output.startswith("Checked in part")
    assert "no result" in result.output
    assert "Not proved: that play stopped here" in result.output
    assert "Verified" not in result.output


@pytest.mark.parametrize("moves", [0, 5])
def test_a_run_without_a_result_is_no_real_record(verify, moves):
    run = json.loads((FOLDER / "questathon-standard.record.json").read_bytes())
    cut = run | {"moves": run["moves"][:moves], "result": None}
    assert "Moves are missing" in refusal(verify(cut))


def test_a_run_that_was_given_up_is_checked_in_part(verify):
    setting = (QUESTATHON, default_deck("questathon"), "standard", 1, "seed", [Move(0, Quit())])
    *_, run = replay(*setting)
    result = verify(write_record(*setting, run.result()))
    assert result.exit_code == 0
    assert result.output.startswith("Checked in part")


def test_a_whole_game_is_verified_with_what_that_does_not_prove(verify, record):
    said = verify(record).output
    assert said.startswith("Verified")
    assert "Not proved: that this deck and these moves" in said
    assert "stopped here" not in said


def test_it_says_whether_the_deck_is_a_shipped_one(verify, record):
    unplayed = record | {"moves": [], "result": None}
    deck = json.loads(default_deck("roundtable").canonical)
    assert "as shipped" in verify(unplayed | {"deck": deck}).output
    deck["foes"].reverse()
    assert "not one that this release ships" in verify(unplayed | {"deck": deck}).output


def test_a_dailys_draw_is_known_for_cards_that_ship(verify):
    pool = next(deck for deck in shipped_decks("questathon") if deck.name == QUESTATHON.pool.name)
    setting = (
        QUESTATHON,
        QUESTATHON.pool.draw(pool, 700),
        "standard",
        1,
        "seed",
        [Move(0, Quit())],
    )
    *_, run = replay(*setting)
    daily = json.loads(write_record(*setting, run.result()))
    assert "a selection from one that ships" in verify(daily).output
    daily["deck"]["quests"][0]["stars"] = [["any"]] * 3
    assert "not one that this release ships" in verify(daily).output


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2, "novelty": True}, "Upgrade questbot"),
        ({"format": 0}, "format"),
        ({"game": "chess"}, '"chess" is not one of'),
        ({"rules": "house"}, '"house" are not one of'),
        ({"seats": 9}, "9 seats"),
        ({"seed": 5}, "seed"),
        ({"deck": {}}, "deck cannot be read"),
    ],
)
def test_a_wrong_field_is_named(verify, record, change, cause):
    assert cause in refusal(verify(record | change))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not JSON"),
        (b'{\n"format": 1,\n"moves": [', "Line 3"),
        (b"[1]", "not a record"),
        (b'{"format": 1, "game": "questathon", "quests": []}', "not a record"),
        (b"[" * 100_000, "not a record"),
        (b"\x89PNG\r\n", "not text"),
        (b'{"seed": "\xe9"}', "UTF-8"),
    ],
    ids=["empty", "cut short", "a list", "a deck", "nested", "a picture", "legacy encoding"],
)
def test_a_file_that_is_no_record_is_refused_with_the_cause(verify, content, cause):
    assert cause in refusal(verify(content))


def test_a_huge_file_is_refused(verify):
    assert "too large" in refusal(verify(b" " * (MAX_BYTES + 1)))


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path / "nothing.json", tmp_path):
        assert "cannot be read" in refusal(CliRunner().invoke(app, ["verify", str(path)]))
