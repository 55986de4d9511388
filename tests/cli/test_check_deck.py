import pytest
import typer
from PIL import Image
from typer.testing import CliRunner

from bot.cli import app
from bot.cli.deck_file import load_deck
from bot.decks import trial
from bot.games.catalog import default_deck
from tests.decks.reader.files import changed


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(trial, "ENOUGH_ROUNDS", 1)
    path = tmp_path / "deck.json"
    path.write_bytes(changed("questathon"))
    return path


def check(*arguments, charset="utf-8"):
    command = ["check-deck", *map(str, arguments)]
    return CliRunner(charset).invoke(app, command, catch_exceptions=False)


@pytest.mark.parametrize("game", ["questathon", "roundtable"])
def test_a_good_deck_exits_0_with_its_report_and_preview(file, game):
    file.write_bytes(changed(game))
    result = check(file, "--preview", file.with_suffix(".png"))
    assert result.exit_code == 0
    assert f"{default_deck(game).name} is a playable deck" in result.stdout
    assert "Standard rules" in result.stdout
    with Image.open(file.with_suffix(".png")) as picture:
        assert picture.format == "PNG"


def test_a_likely_slip_is_a_warning_that_names_the_card_and_the_deck_is_accepted(file):
    file.write_bytes(changed("roundtable-lunch", {"foes.10.named_strength": 0}))
    result = check(file)
    assert result.exit_code == 0
    assert 'Warning: foes[10].named_strength: "Dragon" fights at 0, not 50' in result.stdout


def test_a_bad_deck_exits_1_with_each_problem_on_a_line(file):
    file.write_bytes(changed("questathon", {"quests.0.name": "", "quests.3.stars.1.0": "7+"}))
    result = check(file)
    assert result.exit_code == 1
    places = [line.split(":")[0] for line in result.stderr.splitlines()[1:]]
    assert places == ["quests[0].name", "quests[3].stars[1]"]


def test_a_name_that_the_terminal_cannot_encode_is_escaped(file):
    file.write_bytes(changed("questathon", {"name": "島"}))
    assert check(file, charset="cp1252").stdout.startswith("\\u5cf6 is a playable deck")


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_file_that_cannot_be_read_exits_1_with_the_cause(tmp_path, name):
    result = check(tmp_path / name)
    assert (result.exit_code, result.stderr[:11]) == (1, "Cannot read")


def test_a_preview_that_cannot_be_written_exits_1_with_the_cause(file):
    result = check(file, "--preview", file.parent / "missing" / "deck.png")
    assert (result.exit_code, result.stderr[:12]) == (1, "Cannot write")


def test_the_preview_never_overwrites_the_deck(file):
    assert check(file, "--preview", file).exit_code == 1
    assert load_deck(file) == default_deck("questathon")


def test_other_commands_fail_cleanly_on_a_bad_deck(file, capsys):
    file.write_bytes(b" " * 2_000_000)
    with pytest.raises(typer.Exit):
        load_deck(file)
    assert "over 512 KiB" in capsys.readouterr().err
