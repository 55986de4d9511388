import re
import traceback
from pathlib import Path

import pytest

from bot.app.settings import VARIABLES, Settings, SettingsError, load_settings

TOKEN = "made-up.T0KEN_for.tests"
EXAMPLE = Path(__file__).parents[2] / ".env.example"
FILE = f"# Mon café\nDISCORD_TOKEN={TOKEN}\nQUESTBOT_DATABASE=games.db\n"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in VARIABLES.values():
        monkeypatch.delenv(variable, raising=False)


def load(content):
    Path(".env").write_bytes(content.encode() if isinstance(content, str) else content)
    return load_settings()


def test_with_nothing_set_there_is_no_token_and_a_sqlite_file():
    assert load_settings().model_dump() == {
        "token": None,
        "database": "questbot.db",
        "decks": None,
        "shard_count": None,
        "shard_ids": None,
        "log_level": "INFO",
        "backups": None,
        "monitor": None,
        "error_channel": None,
        "support_url": None,
    }


def test_the_example_file_lists_every_setting_and_changes_none():
    defaults = load_settings()
    assert re.findall(r"(?m)^(\w+)=", EXAMPLE.read_text()) == list(VARIABLES.values())
    assert load(EXAMPLE.read_bytes()).model_dump() == defaults.model_dump()


@pytest.mark.parametrize(
    "content",
    [
        FILE.partition("\n")[2].encode("utf-8-sig"),
        FILE.encode("utf-8-sig"),
        FILE.replace("=games.db", "=\nQUESTBOT_DATABASE=games.db"),
        FILE + "\nQUESTBOT_DATABASE=games.db",
        FILE.replace("\n", "\r\n"),
        FILE.replace("=", " \t= ").replace("\n", "  \n  "),
        FILE.replace("games.db", "“games.db” # here"),
        FILE.replace("DISCORD_TOKEN", "export discord_token"),
        FILE + "OTHER_PROGRAM=${HOME}\nDISCORD_TOKEN_OLD=x\nTOKEN=y\nDATABASE=z",
    ],
    ids=range(9),
)
def test_env_is_read_as_editors_save_it(content):
    settings = load(content)
    assert (settings.token.get_secret_value(), settings.database) == (TOKEN, "games.db")


@pytest.mark.parametrize(
    "pasted",
    ['"{}"', "' {} '", "“{}”", "Bot {}", '"bot  {}"', 'Bot "{}"', "\u200b{}\xa0", "\u202a{}\u200e"],
)
def test_a_pasted_token_is_cleaned_from_either_source(pasted, monkeypatch):
    assert load(f"DISCORD_TOKEN={pasted.format(TOKEN)}").token.get_secret_value() == TOKEN
    monkeypatch.setenv("DISCORD_TOKEN", pasted.format("other"))
    assert load_settings().token.get_secret_value() == "other"


@pytest.mark.parametrize("blank", ["", "  ", '""'])
def test_an_empty_variable_is_unset(blank, monkeypatch):
    for variable in VARIABLES.values():
        monkeypatch.setenv(variable, blank)
    assert (load_settings().token, load_settings().shard_count) == (None, None)
    settings = load(FILE)
    assert (settings.token.get_secret_value(), settings.database) == (TOKEN, "games.db")


def test_another_programs_token_is_not_taken(monkeypatch):
    monkeypatch.setenv("TOKEN", "theirs")
    assert load_settings().token is None


@pytest.mark.parametrize(
    ("line", "field", "expected"),
    [
        (r"QUESTBOT_DATABASE=C:\new\table.db", "database", r"C:\new\table.db"),
        (r"QUESTBOT_DATABASE='C:\new\table.db'", "database", r"C:\new\table.db"),
        ("QUESTBOT_DATABASE=Postgres://me:a#$b@db/q", "database", "postgres://me:a#$b@db/q"),
        ('QUESTBOT_DECKS="Bob\'s decks #2"', "decks", Path("Bob's decks #2")),
        ("QUESTBOT_DECKS=~/decks", "decks", Path.home() / "decks"),
        ("QUESTBOT_LOG_LEVEL=debug # for now", "log_level", "DEBUG"),
        ("QUESTBOT_SHARD_COUNT=8\nQUESTBOT_SHARD_IDS=0", "shard_ids", (0,)),
        ("QUESTBOT_SHARD_COUNT=8\nQUESTBOT_SHARD_IDS=7, 0 - 2,1", "shard_ids", (0, 1, 2, 7)),
    ],
)
def test_a_value_means_what_was_typed(line, field, expected):
    assert getattr(load(line), field) == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("DISCORD_TOKEN=hunter2 more", "DISCORD_TOKEN holds a space"),
        ("\nhunter2", "line 2: write NAME=value"),
        ("DISCORD_TOKEN=hunter2\nDISCORD_TOKEN=b", "line 2: DISCORD_TOKEN is set a second time"),
        ("DISCORD_TOKN=hunter2", "did you mean DISCORD_TOKEN"),
        ("QUESTBOT_DATABASE=mysql://me:hunter2@db/q", "QUESTBOT_DATABASE must be a file's path"),
        ("QUESTBOT_DATABASE=postgresql:/me:hunter2@db", "QUESTBOT_DATABASE must be"),
        ("QUESTBOT_DATABASE=host=db password=hunter2", "QUESTBOT_DATABASE must be"),
        ("DISCORD_TOKEN=hunter2 # café".encode("cp1252"), "not in UTF-8"),
        ("DISCORD_TOKEN=hunter2".encode("utf-16"), "not in UTF-8"),
        ("DISCORD_TOKEN=hunter2".encode("utf-16-le"), "line 1: .* save the file as UTF-8"),
        ("{\\rtf1 hunter2", "line 1: write NAME=value"),
        (r'QUESTBOT_DATABASE="C:\new\hunter2.db"', "QUESTBOT_DATABASE holds an invisible"),
        (r'QUESTBOT_DECKS="C:\bot\hunter2"', "QUESTBOT_DECKS holds .* without quotes"),
        ("QUESTBOT_DATABASE=\u202aC:/hunter2.db", "QUESTBOT_DATABASE holds an invisible"),
        ("QUESTBOT_LOG_LEVEL=hunter2", "QUESTBOT_LOG_LEVEL must be one of DEBUG"),
        ("QUESTBOT_SHARD_COUNT=0", "QUESTBOT_SHARD_COUNT must be a whole number"),
        ("DISCORD_TOKEN=hunter2\nQUESTBOT_SHARD_IDS=0", "needs QUESTBOT_SHARD_COUNT"),
        ("QUESTBOT_SHARD_COUNT=2\nQUESTBOT_SHARD_IDS=1-2", "must be from 0 to 1"),
        ("QUESTBOT_SHARD_COUNT=4\nQUESTBOT_SHARD_IDS=3-1", "such as 0,1 or 0-3"),
    ],
)
def test_a_mistake_is_named_and_no_secret_is_shown(content, message):
    with pytest.raises(SettingsError, match=message) as refusal:
        load(content)
    assert "hunter2" not in "".join(traceback.format_exception(refusal.value))


@pytest.mark.parametrize(
    "lines",
    [
        "set QUESTBOT_DATABASE=games.db",
        '$env:QUESTBOT_DATABASE="games.db"',
        "QUESTBOT_DATABASE: games.db",
        "QUESTBOT_DATABASE games.db",
        'QUESTBOT_DATABASE="games.db',
        "QUESTBOT_DATABSE=games.db",
        "\u200bQUESTBOT_DATABASE=games.db",
        "QUESTBOT_DATABASE=${NOT_SET}/games.db",
        "QUESTBOT_DATABASE=games.db\nQUESTBOT_DATABASE=",
    ],
)
def test_a_line_that_would_be_lost_is_refused_rather_than_open_another_database(lines):
    content = f"DISCORD_TOKEN={TOKEN}\n\n# Ours\n\n{lines}"
    with pytest.raises(SettingsError, match=f"line {len(content.splitlines())}: "):
        load(content)


def test_a_stray_env_txt_is_pointed_out_until_env_has_a_token():
    Path(".env.txt").write_bytes(FILE.encode())
    with pytest.raises(SettingsError, match="rename the file"):
        load_settings()
    with pytest.raises(SettingsError, match="rename the file"):
        load("DISCORD_TOKEN=")
    assert load(FILE).database == "games.db"


def test_settings_never_print_a_secret():
    settings = load("DISCORD_TOKEN=hunter2\nQUESTBOT_DATABASE=postgresql://me:hunter2@db/q")
    assert "hunter2" not in f"{settings} {settings!r}"


def test_settings_built_in_code_do_not_read_env():
    load(FILE)
    settings = Settings(database="demo.db")
    assert (settings.token, settings.database) == (None, "demo.db")


SAMPLES = dict(
    zip(
        VARIABLES.values(),
        [
            TOKEN,
            "games.db",
            "decks",
            "4",
            "0-1",
            "debug",
            "copies",
            "127.0.0.1:9100",
            "123",
            "https://example.org/help",
        ],
        strict=True,
    )
)


@pytest.mark.parametrize("variable", SAMPLES)
@pytest.mark.parametrize(
    "form", ["{} # ours", "{}\t#ours", '"{}" # "ours"', "'{}'# ours", "“{}” # ours", " # {}"]
)
def test_a_comment_that_docker_leaves_in_a_value_is_refused(variable, form, monkeypatch):
    monkeypatch.setenv(variable, form.format(SAMPLES[variable]))
    with pytest.raises(SettingsError, match=f"{variable} holds a # comment") as refusal:
        load_settings()
    assert TOKEN not in str(refusal.value)


@pytest.mark.parametrize("form", ['"{}"', "'{}'", " {} ", "{}\r"])
def test_quotes_that_docker_leaves_in_a_value_mean_what_they_do_in_env(form, monkeypatch):
    expected = load("\n".join(f"{name}={value}" for name, value in SAMPLES.items()))
    Path(".env").unlink()
    for name, value in SAMPLES.items():
        monkeypatch.setenv(name, form.format(value))
    assert load_settings() == expected


@pytest.mark.parametrize("variable", SAMPLES)
def test_a_comment_after_an_empty_value_leaves_it_unset(variable):
    assert load(f"{variable}= # later") == Settings()


@pytest.mark.parametrize("value", ["${DATABASE_URL}", "$DATABASE_URL", "%DATABASE_URL%"])
def test_a_variable_that_nothing_expanded_does_not_name_a_new_database(value, monkeypatch):
    with pytest.raises(SettingsError, match="QUESTBOT_DATABASE names another variable"):
        load(f"QUESTBOT_DATABASE={value}")
    monkeypatch.setenv("QUESTBOT_DATABASE", value)
    with pytest.raises(SettingsError, match="QUESTBOT_DATABASE names another variable"):
        load_settings()


def test_a_hash_mark_can_be_part_of_a_name(monkeypatch):
    Path("old #1.db").touch()
    for value in ("old #1.db", '"new #2.db"', "new#3.db", "postgresql://me:a'#b@db/q"):
        monkeypatch.setenv("QUESTBOT_DATABASE", value)
        assert load_settings().database == value.strip('"')


@pytest.mark.parametrize(
    ("given", "address"),
    [("9100", ("127.0.0.1", 9100)), ("0.0.0.0:80", ("0.0.0.0", 80)), ("[::1]:1", ("::1", 1))],
)
def test_the_monitor_is_on_loopback_unless_told_otherwise(given, address):
    assert load(f"QUESTBOT_MONITOR={given}".encode()).monitor == address


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("QUESTBOT_MONITOR=localhost", "such as 127.0.0.1:9100"),
        ("QUESTBOT_MONITOR=127.0.0.1:70000", "such as 127.0.0.1:9100"),
        ("QUESTBOT_ERROR_CHANNEL=errors", "Copy Channel ID"),
        ("QUESTBOT_SUPPORT_URL=example.org", "https://"),
        ("QUESTBOT_SUPPORT_URL=https://example.org/>@everyone", "https://"),
    ],
)
def test_a_bad_setting_for_watching_comes_with_its_remedy(line, remedy):
    with pytest.raises(SettingsError, match=remedy):
        load(line.encode())
