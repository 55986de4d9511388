import asyncio
import shutil
import sqlite3
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from bot.storage import notes
from bot.storage.posts import REDRAW_BOARDS
from tests.cli.operating import folder, questbot, using  # noqa: F401
from tests.harness.databases import contents, opened, rows
from tests.storage.hosted import fill, finish_all


def test_a_backup_of_a_running_bot_restores_and_its_games_finish():
    async def back_up(db):
        await fill(db)
        async with db.transaction() as tx:
            await tx.execute(REDRAW_BOARDS)  # the one change that a backup makes to its copy
        async with db.transaction() as tx:
            await tx.execute("DELETE FROM moves")  # not committed when the copy is made
            assert (await asyncio.to_thread(questbot, "backup", "copy.db")).exit_code == 0
            return await contents(db)

    before = using("questbot.db", back_up)
    assert [file.name for file in Path().glob("copy*")] == ["copy.db"]
    assert sys.platform == "win32" or Path("copy.db").stat().st_mode & 0o077 == 0

    for file in Path().glob("questbot.db*"):
        file.unlink()
    shutil.copy("copy.db", "questbot.db")
    assert using("questbot.db", contents) == before
    assert before["moves"]
    assert [match.status for match in using("questbot.db", finish_all)] == ["finished"] * 2


def test_the_boards_of_open_games_are_redrawn_after_a_restore():
    async def show_all(db):
        await fill(db)
        async with db.transaction() as tx:
            await tx.execute("UPDATE posts SET shown = wanted, due_at = NULL")
        return await rows(db, "SELECT id FROM games WHERE slot IS NOT NULL AND day IS NULL")

    still_open = using("questbot.db", show_all)
    questbot("backup", "copy.db")
    stale = partial(rows, sql="SELECT id FROM posts WHERE due_at IS NOT NULL AND shown < wanted")
    assert using("questbot.db", stale) == []
    assert sorted(using("copy.db", stale)) == sorted(still_open)


async def test_a_backup_made_among_writes_holds_whole_transactions():
    async def count_twice(db):
        async with db.transaction() as tx:
            count = str(int(await notes.read(tx, "a") or 0) + 1)
            await notes.write(tx, "a", count)
            await notes.write(tx, "b", count)

    async with opened("questbot.db") as db:
        await count_twice(db)
        copying = asyncio.create_task(asyncio.to_thread(questbot, "backup", "copy.db"))
        while not copying.done():
            await count_twice(db)
    assert copying.result().exit_code == 0
    with closing(sqlite3.connect("copy.db")) as copy:
        saved = dict(copy.execute("SELECT name, value FROM notes"))
    assert saved["a"] == saved["b"]


@pytest.mark.parametrize(
    ("file", "words"),
    [("questbot.db", "already exists"), (".", "is a folder"), ("absent/c.db", "does not exist")],
)
def test_a_backup_overwrites_nothing_and_names_a_bad_place(file, words):
    using("questbot.db", contents)
    before = Path("questbot.db").read_bytes()
    result = questbot("backup", file)
    assert (result.exit_code, words in result.stderr) == (1, True)
    assert Path("questbot.db").read_bytes() == before


@pytest.mark.parametrize(("data", "words"), [(None, "no database"), (b"junk" * 99, "damaged")])
def test_a_missing_or_damaged_database_gives_no_backup(data, words):
    if data:
        Path("questbot.db").write_bytes(data)
    result = questbot("backup", "copy.db")
    assert (result.exit_code, words in result.stderr) == (1, True)
    assert list(Path().glob("copy*")) == []


def test_postgres_is_left_to_pg_dump():
    result = questbot("backup", "copy.db", QUESTBOT_DATABASE="postgresql://me:hunter2@/questbot")
    assert (result.exit_code, "pg_dump" in result.stderr) == (1, True)
    assert "hunter2" not in result.output
