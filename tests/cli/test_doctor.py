import asyncio
import base64
import os
import secrets
import socket
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from bot.storage import application, migrate, postgres
from tests.cli.operating import folder, questbot, using  # noqa: F401
from tests.harness.databases import (
    administer,
    contents,
    dead_address,
    opened,
)

TOKEN = "not.a.token"


def doctor(**variables):
    return questbot("doctor", **{"DISCORD_TOKEN": TOKEN, **variables})


def problem(**variables):
    result = doctor(**variables)
    assert result.exit_code == 1
    [line] = [line for line in result.stdout.splitlines() if line.startswith("PROBLEM")]
    return line


@pytest.fixture
def url(postgres):
    return postgres


def test_a_new_installation_is_sound_and_nothing_is_created():
    result = doctor()
    assert (result.exit_code, "will be created" in result.stdout) == (0, True)
    assert TOKEN not in result.output
    assert list(Path().iterdir()) == []


async def test_the_database_of_a_running_bot_can_be_checked():
    async with opened("questbot.db"):
        result = await asyncio.to_thread(doctor)
    assert (result.exit_code, "database is sound" in result.stdout) == (0, True)


def test_an_older_database_is_not_upgraded(monkeypatch):
    using("questbot.db", contents)
    before, later = Path("questbot.db").read_bytes(), [*migrate.migrations(), "DROP TABLE notes;"]
    for module in ("bot.storage.migrate", "bot.cli.doctor"):
        monkeypatch.setattr(sys.modules[module], "migrations", lambda: later)
    assert "will be upgraded" in doctor().stdout
    assert Path("questbot.db").read_bytes() == before


@pytest.mark.parametrize(
    ("variables", "remedy"),
    [
        ({"DISCORD_TOKEN": ""}, "Copy .env.example"),
        ({"DISCORD_TOKEN": "client-secret"}, "Bot page"),
        ({"QUESTBOT_SHARD_IDS": "1"}, "needs QUESTBOT_SHARD_COUNT"),
        ({"QUESTBOT_DECKS": "absent"}, "Name a folder"),
        ({"QUESTBOT_DATABASE": "absent/q.db"}, "Create it first"),
        ({"QUESTBOT_DATABASE": "."}, "Name a file"),
        ({"QUESTBOT_BACKUPS": "absent/copies"}, "Create that folder"),
    ],
)
def test_a_bad_setting_comes_with_its_remedy(variables, remedy):
    assert remedy in problem(**variables)


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_the_token_of_another_application_is_noticed_without_asking_discord(kind, request):
    def settings(bot_id):
        first = base64.b64encode(str(bot_id).encode()).decode().rstrip("=")
        return {"DISCORD_TOKEN": f"{first}.a.b", "QUESTBOT_DATABASE": target}

    target = request.getfixturevalue(kind) if kind == "postgres" else "questbot.db"
    ours, other, from_2016 = 2**60, 2**59, 2**57
    using(target, lambda db: application.claim(db, ours))
    assert f"move-application {other}" in problem(**settings(other))
    assert [doctor(**settings(each)).exit_code for each in (ours, from_2016)] == [0, 0]


def test_every_problem_is_reported_at_once():
    Path("broken.json").write_text('{"game": "questathon"')
    Path("questbot.db").write_text("junk" * 99)
    report = doctor(DISCORD_TOKEN="", QUESTBOT_DECKS=".").stdout
    assert report.count("PROBLEM") == 3
    for words in ("DISCORD_TOKEN", "broken.json", "Restore a backup"):
        assert words in report


def test_a_newer_database_is_a_problem():
    using("questbot.db", contents)
    with closing(sqlite3.connect("questbot.db")) as connection, connection:
        connection.execute("INSERT INTO migrations VALUES (999)")
    assert "Upgrade questbot" in problem()


def test_a_file_that_cannot_be_written_is_a_problem(monkeypatch):
    using("questbot.db", contents)
    monkeypatch.setattr(
        os, "access", lambda path, _: Path(path).is_dir()
    )  # root may write anything
    assert "questbot.db cannot be written" in problem()


def test_postgres_without_its_package_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "bot.storage.postgres", None)
    assert "[postgres]" in problem(QUESTBOT_DATABASE="postgresql:///questbot")


def test_postgres_is_checked_without_being_changed(url):
    for _ in range(2):
        assert "will be created" in doctor(QUESTBOT_DATABASE=url).stdout
    using(url, contents)
    assert "database is sound" in doctor(QUESTBOT_DATABASE=url).stdout
    administer(url, "INSERT INTO migrations VALUES (999)")
    assert "Upgrade questbot" in problem(QUESTBOT_DATABASE=url)


def test_postgres_that_cannot_take_the_bots_writes_is_a_problem(url):
    assert "read-only" in problem(QUESTBOT_DATABASE=f"{url}&default_transaction_read_only=on")
    assert "owner" in problem(QUESTBOT_DATABASE=f"{url}&role=pg_monitor")


def test_postgres_must_be_able_to_hold_any_name(url):
    name = f"test_{secrets.token_hex(8)}"
    administer(url, f"CREATE DATABASE {name} TEMPLATE template0 ENCODING LATIN1 LOCALE 'C'")
    try:
        latin = urlsplit(url)._replace(path=name, query="").geturl()
        assert "--encoding=UTF8" in problem(QUESTBOT_DATABASE=latin)
    finally:
        administer(url, f"DROP DATABASE {name}")


def test_postgres_turning_the_bot_away_is_told_from_its_being_down(url):
    parts = urlsplit(url)
    stranger = parts._replace(netloc=f"nobody:hunter2@{parts.netloc.rpartition('@')[2]}")
    for address in (stranger, parts._replace(path="absent")):
        line = problem(QUESTBOT_DATABASE=address.geturl())
        assert "Check the user, password and database name" in line
        assert "hunter2" not in line


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("sslmode=require", "rejected SSL upgrade"),
        ("sslmode=always", "`sslmode` parameter must be one of"),
        ("sslmode=verify-full", "root certificate file"),
        ("sslmode=verify-full&sslrootcert=absent.crt", "Check any certificate"),
        ("sslmode=verify-full&sslrootcert=empty.crt", "Check sslmode and sslrootcert"),
        ("pgbouncer=true", '"pgbouncer"). Take it out'),
    ],
)
def test_an_option_that_stops_the_connection_is_named(url, option, cause, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    Path("empty.crt").touch()
    assert cause in problem(QUESTBOT_DATABASE=f"{url}&{option}")


def test_a_full_server_is_not_taken_for_a_wrong_password(url):
    name, parts = f"test_{secrets.token_hex(8)}", urlsplit(url)
    administer(url, f"CREATE ROLE {name} LOGIN PASSWORD 'x' CONNECTION LIMIT 0")
    try:
        limited = parts._replace(netloc=f"{name}:x@{parts.netloc.rpartition('@')[2]}")
        assert "limit on connections" in problem(QUESTBOT_DATABASE=limited.geturl())
    finally:
        administer(url, f"DROP ROLE {name}")


def test_a_silent_server_is_told_from_an_unknown_one(monkeypatch):
    def unknown(*_):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    monkeypatch.setattr(postgres, "PATIENCE", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"postgresql://me@127.0.0.1:{silent.getsockname()[1]}/q"
        assert "did not answer" in problem(QUESTBOT_DATABASE=address)
        monkeypatch.setattr(postgres, "PATIENCE", 30)
        monkeypatch.setattr(socket, "getaddrinfo", unknown)
        named = address.replace("127.0.0.1", "localhost")
        assert "host name was not found" in problem(QUESTBOT_DATABASE=named)


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("me:hunter2@{}/q", "could not be reached"),
        ("{}/q?password=hunter2", "could not be reached"),
        ("me:x@hunter2@{}/q", "malformed"),
        ("me:hunter2/x@{}/q", "malformed"),
        ("me:hunter2#x@{}/q", "malformed"),
        ("me:hunter2?x@{}/q", "malformed"),
        ("me:[hunter2@{}/q", "malformed"),
        ("me:hunter2/q", "malformed"),
        ("me:hunter2@{},/q", "malformed"),
        ("me@{}/q?hunter2", "malformed"),
    ],
)
def test_no_password_reaches_a_message_or_a_log(address, words, caplog):
    caplog.set_level("DEBUG")
    using("questbot.db", contents)
    with dead_address() as dead:
        url = f"postgresql://{address.format(dead)}"
        for command in (["doctor"], ["copy-database", "questbot.db"]):
            result = questbot(*command, QUESTBOT_DATABASE=url)
            assert (result.exit_code, words in result.output) == (1, True)
            assert "hunter2" not in result.output + caplog.text
