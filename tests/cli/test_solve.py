import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.games.catalog import default_deck
from tests.games.questathon.test_solver import EXAMPLE, deck_of


def solve(*arguments):
    return CliRunner().invoke(app, ["solve", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def example(tmp_path):
    file = tmp_path / "deck.json"
    file.write_text(deck_of(EXAMPLE).canonical)
    return file


def test_without_a_file_the_built_in_deck_is_solved():
    result = json.loads(solve("--json").stdout)
    assert result["expected_stars"] == pytest.approx(25.003484027, abs=1e-9)
    assert (result["rules"], result["most_stars"]) == ("standard", 36)


def test_a_file_is_solved_under_the_chosen_rules(example):
    result = solve(example, "--rules", "second-wind")
    assert result.exit_code == 0
    assert result.stdout == "Test Isle (second-wind): perfect play averages 2.905 of 3 Stars.\n"


def test_the_progress_bar_stays_out_of_the_json(example, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    result = solve(example, "--json")
    assert "Solving" in result.stderr
    assert json.loads(result.stdout)["expected_stars"] == pytest.approx(2.685461138)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("{", "line 1"),
        (deck_of(EXAMPLE).canonical.replace('"3-"', '"7-"'), "7-"),
        (deck_of(*[EXAMPLE] * 13).canonical, "up to 12 Quests"),
        (default_deck("roundtable").canonical, "not a Quest-a-Thon deck"),
    ],
    ids=["not JSON", "bad slot", "too large", "other game"],
)
def test_a_deck_that_cannot_be_solved_is_refused_with_the_reason(example, text, reason):
    example.write_text(text)
    result = solve(example)
    assert (result.exit_code, result.stdout) == (1, "")
    assert reason in result.stderr


def test_a_missing_file_is_named(tmp_path):
    result = solve(tmp_path / "nowhere.json")
    assert result.exit_code == 1
    assert "nowhere.json" in result.stderr


def test_unknown_rules_are_refused_with_the_choices():
    result = solve("--rules", "house")
    assert result.exit_code == 1
    assert "standard or second-wind" in result.stderr
