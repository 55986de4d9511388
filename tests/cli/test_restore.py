import asyncio
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.storage.backups import Backups
from tests.cli.operating import filled, folder, questbot, using  # noqa: F401
from tests.harness.databases import contents, opened
from tests.storage.hosted import finish_all

# It commits one write to the log, spills a second into it, and dies before committing that.
KILLED_MID_WRITE = """
import os, sqlite3
db = sqlite3.connect("questbot.db", isolation_level=None)
db.execute("PRAGMA cache_size = 1")
db.execute("INSERT INTO notes VALUES ('after the backup', '')")
db.execute("BEGIN")
db.execute("DELETE FROM moves")
db.executemany("INSERT INTO notes VALUES (?, ?)", [(n, "x" * 999) for n in range(999)])
os.kill(os.getpid(), 9)
"""


@pytest.fixture
def backed_up():
    using("questbot.db", contents)
    questbot("backup", "copy.db")


def files():
    return {f.name: f.read_bytes() for f in Path().glob("*.db")}, list(Path().glob("*.db.re*"))


def test_a_database_killed_mid_write_is_set_aside_whole_and_its_games_go_on():
    filled()
    questbot("backup", "copy.db")
    before = using("copy.db", contents)
    subprocess.run([sys.executable, "-c", KILLED_MID_WRITE], check=False)
    assert Path("questbot.db-wal").stat().st_size > 500_000

    result = questbot("restore", "copy.db", "--yes")
    [aside] = Path().glob("questbot.db.replaced-*")
    assert (result.exit_code, aside.name in result.stdout) == (0, True)
    assert using("questbot.db", contents) == before
    assert {match.status for match in using("questbot.db", finish_all)} == {"finished"}

    # What was set aside can be restored in its turn, with the write that only its log held.
    assert questbot("restore", aside / "questbot.db", "--yes").exit_code == 0
    before["notes"].add(("after the backup", ""))
    assert using("questbot.db", contents) == before
    assert len(list(Path().glob("questbot.db.replaced-*/questbot.db"))) == 2


@pytest.mark.usefixtures("backed_up")
class TestWithABackup:
    async def test_it_is_refused_while_the_bot_runs(self):
        async with opened("questbot.db"):
            result = await asyncio.to_thread(questbot, "restore", "copy.db", "--yes")
        assert (result.exit_code, "The bot is running" in result.stderr) == (1, True)
        assert not files()[1]

    @pytest.mark.parametrize(("typed", "restored"), [("y\n", True), ("\n", False), ("", False)])
    def test_it_asks_first(self, typed, restored):
        result = CliRunner().invoke(app, ["restore", "copy.db"], input=typed)
        assert (result.exit_code == 0, bool(files()[1])) == (restored, restored)

    @pytest.mark.parametrize("present", [None, b"junk" * 999])
    def test_it_replaces_a_database_that_is_missing_or_damaged(self, present):
        Path("questbot.db").unlink()
        if present:
            Path("questbot.db").write_bytes(present)
        assert questbot("restore", "copy.db", "--yes").exit_code == 0
        assert "database is sound" in questbot("doctor").stdout
        kept = [each.read_bytes() for each in Path().glob("*.replaced-*/questbot.db")]
        assert kept == ([present] if present else [])

    @pytest.mark.parametrize(
        ("file", "words"),
        [
            ("questbot.db", "the bot's own database"),
            ("cut.db", "is damaged"),
            ("empty.db", "no database at"),
            ("other.db", "some other program"),
            ("copy.db", "newer questbot"),
            (".", "is a folder"),
        ],
    )
    def test_an_unfit_file_changes_nothing(self, file, words):
        Path("cut.db").write_bytes(Path("copy.db").read_bytes()[:20_000])
        Path("empty.db").touch()
        for name, sql in [
            ("other", "CREATE TABLE t (a)"),
            ("copy", "INSERT INTO migrations VALUES (99)"),
        ]:
            with closing(sqlite3.connect(f"{name}.db")) as connection, connection:
                connection.execute(sql)
        before, result = files(), questbot("restore", file, "--yes")
        assert (result.exit_code, words in result.stderr) == (1, True)
        assert files() == before

    def test_a_missing_file_brings_a_list_of_the_backups(self):
        Backups(Path("questbot.db")).daily(date(2027, 1, 1))
        assert "questbot.auto-2027-01-01.db" in questbot("restore", "latest").stderr

    def test_a_failure_at_the_last_step_puts_the_database_back(self, monkeypatch):
        def rename(file, target):
            if file.suffix == ".restoring":
                raise PermissionError(13, "Permission denied")
            return file.replace(target)

        before = files()
        monkeypatch.setattr(Path, "rename", rename)
        assert "Nothing was restored" in questbot("restore", "copy.db", "--yes").stderr
        assert files() == before

    @pytest.mark.skipif(sys.platform == "win32" or os.geteuid(), reason="only root can give files")
    def test_root_restores_a_file_that_the_bots_user_owns(self):
        os.chown("questbot.db", 10001, 10001)
        questbot("restore", "copy.db", "--yes")
        assert {each.stat().st_uid for each in Path().glob("questbot.db*")} == {10001}


def test_postgres_is_left_to_pg_restore():
    result = questbot("restore", "copy.db", QUESTBOT_DATABASE="postgresql:///questbot")
    assert (result.exit_code, "pg_restore" in result.stderr) == (1, True)
