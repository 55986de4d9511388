import asyncio
from pathlib import Path

import pytest

from bot.storage import transfer
from tests.cli.operating import filled, folder, questbot, using  # noqa: F401
from tests.harness.databases import administer, contents, opened
from tests.storage.hosted import finish_all


@pytest.fixture
def url(postgres, monkeypatch):
    monkeypatch.setattr(transfer, "BATCH", 7)
    return postgres


def copy(url):
    return questbot("copy-database", "questbot.db", QUESTBOT_DATABASE=url)


def test_every_row_of_every_table_is_copied_and_the_games_go_on(url):
    source = filled()
    assert set(source) == using("questbot.db", lambda db: db.table_names(db)) - {"migrations"}
    assert all(source.values())

    result = copy(url)
    assert result.exit_code == 0
    assert f"moves: {len(source['moves'])} rows" in result.stdout
    assert using(url, contents) == using("questbot.db", contents) == source
    assert [match.status for match in using(url, finish_all)] == ["finished"] * 2

    played = using(url, contents)
    again = copy(url)
    assert (again.exit_code, "already holds data" in again.stderr) == (1, True)
    assert using(url, contents) == played


@pytest.mark.parametrize(
    "fault",
    [
        "ALTER TABLE results ALTER accuracy TYPE REAL",
        "CREATE RULE lose AS ON INSERT TO results WHERE NEW.seat = 2 DO INSTEAD NOTHING",
    ],
    ids=["a value rounded", "a row lost"],
)
def test_a_copy_that_differs_is_not_kept(url, fault):
    filled()
    using(url, contents)
    administer(url, fault)
    result = copy(url)
    assert (result.exit_code, "results differs" in result.stderr) == (1, True)
    assert not any(using(url, contents).values())


async def test_the_file_of_a_running_bot_is_not_copied(url):
    async with opened("questbot.db"):
        result = await asyncio.to_thread(copy, url)
    assert (result.exit_code, "Stop it first" in result.stderr) == (1, True)


@pytest.mark.parametrize("empty", [False, True])
def test_a_file_with_no_database_is_not_taken_for_one(url, empty):
    if empty:
        Path("questbot.db").touch()
    result = copy(url)
    assert (result.exit_code, "no database at" in result.stderr) == (1, True)
    assert [file.stat().st_size for file in Path().iterdir()] == [0] * empty


def test_the_target_must_be_postgres():
    result = copy("other.db")
    assert (result.exit_code, "postgresql://" in result.stderr) == (1, True)
