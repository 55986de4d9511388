"""The automatic backups."""

import asyncio
import sys
from datetime import date, timedelta
from pathlib import Path

import pytest

from bot.storage import backups as module
from bot.storage import migrate, notes, sqlite_file
from bot.storage.backups import RESERVE, Abandoned, Backups
from bot.storage.database import UnusableDatabase
from bot.storage.opening import open_database
from tests.harness.databases import opened
from tests.harness.quick_database import open_quickly

DAY = date(2027, 1, 1)


@pytest.fixture
async def backups(tmp_path):
    await (await open_quickly(str(tmp_path / "questbot.db"))).close()
    return Backups(tmp_path / "questbot.db")


def run_days(backups, *days):
    for day in days:
        backups.daily(DAY + timedelta(day))


def days(backups):
    return [(each.day - DAY).days for each in backups.listed()]


def disk_holds(monkeypatch, backups, copies):
    def free_space(_):
        left = copies - len(backups.listed())
        return RESERVE + left * sqlite_file.size(backups.database)

    monkeypatch.setattr(sqlite_file, "free_space", free_space)


def add_migration(monkeypatch, script):
    later = [*migrate.migrations(), script]
    for name in ("bot.storage.migrate", "bot.storage.opening"):
        monkeypatch.setattr(sys.modules[name], "migrations", lambda: later)
    return len(later)


def test_one_is_made_a_day_and_a_week_of_them_is_kept(backups):
    run_days(backups, 0)
    first = backups.listed()[0].file.stat().st_ino
    run_days(backups, 0)
    assert [each.file.stat().st_ino for each in backups.listed()] == [first]
    run_days(backups, *range(1, 9))
    assert days(backups) == [2, 3, 4, 5, 6, 7, 8]


@pytest.mark.skipif(sys.platform == "win32", reason="modes")
def test_they_are_private(backups):
    run_days(backups, 0)
    for path in (backups.folder, *backups.folder.iterdir()):
        assert path.stat().st_mode & 0o077 == 0


def test_only_its_own_files_are_deleted_those_left_by_a_crash_among_them(backups):
    backups.folder.mkdir()
    others = {"questbot-2020-01-01.db", "other.auto-2020-01-01.db", "notes.new"}
    for name in (*others, "questbot.auto-2020-01-01.db", "questbot.auto-2020-01-02.db.new.partial"):
        (backups.folder / name).touch()
    run_days(backups, 0)
    assert {each.name for each in backups.folder.iterdir()} == {*others, f"questbot.auto-{DAY}.db"}


def test_one_made_by_a_wrong_clock_neither_stops_the_others_nor_stays(backups):
    run_days(backups, 400, 0)
    assert days(backups) == [0]


def test_a_damaged_database_does_not_push_out_the_last_good_backup(backups):
    run_days(backups, 0, 1)
    backups.database.write_bytes(b"junk" * 999)
    with pytest.raises(UnusableDatabase, match="damaged"):
        run_days(backups, 30)
    assert days(backups) == [1]


def test_on_a_small_disk_the_oldest_give_way(backups, monkeypatch):
    disk_holds(monkeypatch, backups, 3)
    run_days(backups, *range(5))
    assert days(backups) == [2, 3, 4]


def test_with_no_room_none_is_made_and_none_is_given_up_in_vain(backups, monkeypatch):
    run_days(backups, 0, 1)
    disk_holds(monkeypatch, backups, 1)
    with pytest.raises(UnusableDatabase, match=r"too full for a backup\. Free \d+ MB"):
        run_days(backups, 2)
    assert days(backups) == [0, 1]


@pytest.mark.logs_errors
async def test_a_failure_is_logged_and_a_stop_abandons_the_copy(backups, monkeypatch, caplog):
    disk_holds(monkeypatch, backups, 0)
    making = asyncio.create_task(backups.keep_making())
    while not caplog.records:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    making.cancel()
    await asyncio.wait([making])
    assert "daily backup failed" in caplog.text
    monkeypatch.undo()
    with pytest.raises(Abandoned):
        run_days(backups, 0)
    assert list(backups.folder.iterdir()) == []


async def test_a_migration_is_preceded_by_a_backup_of_the_old_schema(backups, monkeypatch):
    async with opened(backups.database) as db, db.transaction() as tx:
        await notes.write(tx, "kept", "yes")
    await (await open_database(str(backups.database), backups)).close()
    assert backups.listed() == []
    latest = add_migration(monkeypatch, "DELETE FROM notes;")
    await (await open_database(str(backups.database), backups)).close()
    [made] = backups.listed()
    assert [sqlite_file.inspect(f) for f in (made.file, backups.database)] == [latest - 1, latest]
    assert b"keptyes" in made.file.read_bytes()


async def test_an_upgrade_that_keeps_failing_leaves_one_backup(backups, monkeypatch):
    add_migration(monkeypatch, "NONSENSE;")
    monkeypatch.setattr(module, "_today", lambda: DAY)
    for _ in range(3):
        with pytest.raises(UnusableDatabase, match="Its data is as it was"):
            await open_database(str(backups.database), backups)
    assert len(list(backups.folder.iterdir())) == 1


async def test_nothing_is_migrated_that_cannot_be_backed_up(backups, monkeypatch):
    latest = add_migration(monkeypatch, "DELETE FROM notes;")
    disk_holds(monkeypatch, backups, 0)
    with pytest.raises(UnusableDatabase, match="QUESTBOT_BACKUPS=off"):
        await open_database(str(backups.database), backups)
    assert sqlite_file.inspect(backups.database) == latest - 1


async def test_a_database_that_has_vanished_is_not_replaced_by_an_empty_one(backups):
    run_days(backups, 0)
    Path.unlink(backups.database)
    with pytest.raises(UnusableDatabase, match=f"questbot restore .*auto-{DAY}"):
        await open_database(str(backups.database), backups)
    assert not backups.database.exists()
