import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.games.catalog import RULEBOOKS
from bot.games.chance import SeededChance
from bot.games.questathon.actions import Quit
from bot.games.questathon.rulebook import QUESTATHON
from bot.games.records import Move, read_record, replay, write_record
from bot.games.roundtable.review import report
from tests.games.questathon.test_solver import EXAMPLE, deck_of
from tests.games.test_playthroughs import FOLDER

SWIFT = FOLDER / "roundtable-swift.record.json"


def review(*arguments):
    return CliRunner().invoke(app, ["review", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(report, "MOST_FOR_ONE_CHOICE", 400)
    monkeypatch.setattr(report, "MOST_CHOICES", 6)


def test_a_mistake_names_a_move_of_that_seat_from_1_and_a_better_move_that_was_legal():
    result = json.loads(review(SWIFT, "--seat", 1, "--json").stdout)
    record = read_record(SWIFT.read_text(), RULEBOOKS)
    assert 1 <= len(result["mistakes"]) <= 3
    for mistake in result["mistakes"]:
        *before, made = record.moves[: mistake["move"]]
        better = record.book.action.validate_python(mistake["better"])
        assert (made.seat, made.action != better, mistake["loss"] >= 0.02) == (1, True, True)
        list(replay(*record[:5], [*before, Move(1, better)]))
    assert result["win_chances"][-1] == [float(each.place == 1) for each in record.result]


def test_without_json_it_is_told_in_words():
    told = review(SWIFT, "--seat", 1).stdout
    assert all(words in told for words in ("The turning point was", "Better: ", "Hand: "))


def test_a_run_is_judged_by_the_solver(tmp_path):
    deck, file = deck_of(EXAMPLE), tmp_path / "run.json"
    run = QUESTATHON.start(deck, "standard", 1, SeededChance("s"))
    run.apply(0, Quit())
    moves = [Move(0, Quit())]
    file.write_bytes(write_record(QUESTATHON, deck, "standard", 1, "s", moves, run.result()))
    (mistake,) = json.loads(review(file, "--json").stdout)["mistakes"]
    assert (mistake["move"], mistake["better"]["type"]) == (1, "roll")
    assert mistake["loss"] == pytest.approx(2.685461138)
    assert "only seat 0" in review(file, "--seat", 1).stderr


@pytest.mark.parametrize("seat", [-1, 4])
def test_a_seat_that_is_not_there_is_refused(seat):
    result = review(SWIFT, "--seat", seat)
    assert (result.exit_code, f"there is no seat {seat}" in result.stderr) == (1, True)


def test_a_record_that_does_not_fit_is_refused_as_verify_would(tmp_path):
    (file := tmp_path / "record.json").write_text(
        SWIFT.read_text().replace('"seed": "', '"seed": "x')
    )
    assert "The seed does not fit" in review(file).stderr
