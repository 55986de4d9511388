import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.games import simulation
from bot.games.catalog import RULEBOOKS, default_deck, shipped_decks


def simulate(line, *more):
    arguments = ["simulate", *line.split(), *map(str, more)]
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def test_json_gives_the_wins_in_the_order_of_the_seats():
    line = "roundtable --rules full --games 4 --seed 7 --json --seats"
    result = json.loads(simulate(line, "squire, Knight").stdout)
    book, deck = RULEBOOKS["roundtable"], default_deck("roundtable")
    report = simulation.simulate(book, deck, "full", ["squire", "knight"], 4, 7)
    assert (result["games"], result["seats"]) == (4, ["squire", "knight"])
    assert result["wins"] == list(report.wins)
    assert result["mean_decisions"] == report.mean_decisions
    assert result["median_turns"] == report.median_turns
    assert result["mean_waits_answering_ahead"] < result["mean_waits"] == report.mean_waits
    assert result["shares"] == report.shares


def test_the_default_table_is_four_knights():
    output = simulate("roundtable --games 2").stdout
    assert output.count("knight") == 4
    assert "95% interval" in output
    assert "turns" in output
    assert "quests unsponsored" in output


def test_games_that_are_cut_off_are_reported(monkeypatch):
    monkeypatch.setattr(simulation, "MOST_DECISIONS", 5)
    assert "no winner: 2 of 2 games" in simulate("roundtable --games 2").stdout


def test_each_habit_has_its_spread_of_scores():
    habits = json.loads(simulate("questathon --games 60 --json").stdout)["habits"]
    assert habits.keys() == RULEBOOKS["questathon"].players.keys()
    assert habits["one"]["mean"] < habits["slots+1"]["mean"]
    for spread in habits.values():
        scores = [int(score) for score, runs in spread["scores"].items() for _ in range(runs)]
        assert len(scores) == 60
        assert spread["interval"][0] < sum(scores) / 60 == spread["mean"] < spread["interval"][1]
        assert spread["quartiles"][::2] == [scores[0], scores[29], scores[-1]]


def test_seats_choose_the_habits():
    lines = simulate("questathon --games 1 --seats most,one").stdout.splitlines()
    assert [line.split()[0] for line in lines[1:]] == ["habit", "most", "one"]


def test_the_progress_bar_stays_out_of_the_json(monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    result = simulate("roundtable --games 2 --json")
    assert "2/2" in result.stderr
    assert json.loads(result.stdout)["games"] == 2


def test_a_deck_file_is_played(tmp_path):
    deck, file = shipped_decks("roundtable")[-1], tmp_path / "deck.json"
    file.write_text(deck.canonical)
    result = json.loads(simulate("roundtable --games 1 --json --deck", file).stdout)
    assert result["deck"] == deck.name


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("{", "line 1"),
        (default_deck("questathon").canonical, "not a roundtable deck"),
        (None, "Cannot read"),
    ],
    ids=["not JSON", "other game", "missing"],
)
def test_a_deck_that_cannot_be_played_is_refused_with_the_reason(tmp_path, text, reason):
    file = tmp_path / "deck.json"
    if text:
        file.write_text(text)
    result = simulate("roundtable --deck", file)
    assert (result.exit_code, result.stdout) == (1, "")
    assert reason in result.stderr


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("chess", "questathon or roundtable"),
        ("roundtable --rules house", "standard, full or swift"),
        ("roundtable --seats knight,wizard", "no player 'wizard'"),
        ("roundtable --seats knight", "seats 2, 3 or 4, not 1"),
        ("questathon --seats one,knight", "no player 'knight'"),
        ("roundtable --games 0", "Invalid value for '--games'"),
        ("roundtable --jobs 0", "Invalid value for '--jobs'"),
    ],
)
def test_bad_arguments_are_refused_with_the_reason(line, reason):
    result = simulate(line)
    assert result.exit_code != 0
    assert reason in result.stderr
