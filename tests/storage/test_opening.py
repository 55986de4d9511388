"""Migrations, and the databases that must be refused."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.storage import migrate
from bot.storage.database import UnusableDatabase
from bot.storage.opening import connect, open_database
from bot.storage.tables import TABLES
from tests.harness.databases import contents, opened, rows
from tests.storage.hosted import fill

RELEASED = migrate.migrations()
NEXT = len(RELEASED) + 1
COUNTED = "UPDATE servers SET finished = finished + 100;\n"


@pytest.fixture
def upgrade(monkeypatch):
    """Become a release that has these further migrations."""
    return lambda *scripts: monkeypatch.setattr(
        migrate, "migrations", lambda: [*RELEASED, *scripts]
    )


async def refusal(target):
    with pytest.raises(UnusableDatabase) as refused:
        await open_database(str(target))
    return str(refused.value)


async def snapshot(target):
    """A file's bytes, or a schema's tables and rows."""
    if "://" not in target:
        return await asyncio.to_thread(Path(target).read_bytes)
    db = await connect(target)
    try:
        return {name: await rows(db, f"SELECT * FROM {name}") for name in await db.table_names(db)}
    finally:
        await db.close()


async def run(target, *statements):
    db = await connect(target)
    async with db.transaction() as tx:
        for statement in statements:
            await tx.execute(statement)
    await db.close()


def test_migrations_are_numbered_without_gaps():
    files = sorted(Path(migrate.__file__).with_name("migrations").glob("*.sql"))
    assert [int(file.name[:4]) for file in files] == list(range(1, NEXT))


async def test_the_list_of_tables_is_whole(db):
    assert await db.table_names(db) == {*TABLES, "migrations"}


async def test_an_upgrade_runs_once(target, upgrade):
    await (await open_database(target)).close()
    await run(target, "INSERT INTO servers (guild_id) VALUES (1)")
    upgrade(COUNTED)
    for _ in range(2):
        async with opened(target) as db:
            assert await rows(db, "SELECT finished FROM servers") == [(100,)]


async def test_processes_that_start_together_run_each_migration_once(postgres, upgrade):
    for scripts in (["INSERT INTO servers (guild_id) VALUES (1);"], [COUNTED]):
        upgrade(*migrate.migrations()[len(RELEASED) :], *scripts)
        databases = [await connect(postgres) for _ in range(3)]
        await asyncio.gather(*map(migrate.migrate, databases))
        await asyncio.gather(*(database.close() for database in databases))
    async with opened(postgres) as db:
        assert await rows(db, "SELECT finished FROM servers") == [(100,)]


async def test_a_failed_migration_leaves_the_old_data_whole(target, upgrade):
    async with opened(target) as db:
        await fill(db)
        before = await contents(db)
    upgrade(COUNTED, "ALTER TABLE games ADD COLUMN x TEXT;\nDROP TABLE moves;\nDROP TABLE absent;")
    assert "Its data is as it was" in await refusal(target)

    upgrade()
    async with opened(target) as db:
        assert await contents(db) == before


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        (f"INSERT INTO migrations VALUES ({NEXT})", "newer questbot"),
        ("DROP TABLE moves", "lost its moves"),
        ("DELETE FROM migrations", "damaged"),
    ],
)
async def test_a_newer_or_incomplete_database_is_refused_untouched(target, statement, words):
    await (await open_database(target)).close()
    await run(target, statement)
    before = await snapshot(target)
    assert words in await refusal(target)
    assert await snapshot(target) == before


@pytest.mark.parametrize("table", ["invoices (id INTEGER)", "migrations (batch INTEGER)"])
async def test_another_programs_database_is_refused_untouched(target, table):
    if "://" in target:
        await run(target, f"CREATE TABLE {table}")
    else:  # not in WAL mode, which opening it for writing would change
        with closing(sqlite3.connect(target)) as connection:
            connection.execute(f"CREATE TABLE {table}")
    before = await snapshot(target)
    assert "some other program" in await refusal(target)
    assert await snapshot(target) == before


async def test_a_damaged_file_is_refused_untouched(sqlite, tmp_path):
    async with opened(sqlite) as db:
        await fill(db)
    whole = await snapshot(sqlite)
    for name, data in {
        "text": b"DISCORD_TOKEN=\n" * 20,
        "cut short": whole[: len(whole) // 2],
        "header lost": bytes(100) + whole[100:],
        "page overwritten": whole[:8192] + b"\xff" * 4096 + whole[12288:],
        "schema garbled": whole.replace(b"CREATE TABLE seats", b"CREATE \xff\xfeBLE seats"),
    }.items():
        file = tmp_path / name
        file.write_bytes(data)
        assert "damaged" in await refusal(file), name
        assert file.read_bytes() == data, name


async def test_a_file_in_use_is_refused_under_any_name_until_it_is_closed(sqlite, tmp_path):
    link = tmp_path / "link.db"
    link.symlink_to(sqlite)
    files = [Path(sqlite), Path(f"{sqlite}-wal")]
    async with opened(sqlite):
        before = [file.read_bytes() for file in files]
        for name in (sqlite, link):
            assert "Another questbot process" in await refusal(name)
        assert [file.read_bytes() for file in files] == before
    async with opened(link) as db:
        assert await rows(db, "SELECT * FROM games") == []


@pytest.mark.parametrize(
    ("name", "words"),
    [("", "is a folder"), ("absent/q.db", "does not exist"), ("x" * 300, "too long")],
    ids=["folder", "no folder", "long"],
)
async def test_a_path_that_cannot_be_a_database_is_named(tmp_path, name, words):
    assert words in await refusal(tmp_path / name)


async def test_a_path_may_hold_what_means_something_in_a_url(tmp_path):
    file = tmp_path / "my games? #1 100% é.db"
    await (await open_database(str(file))).close()
    await run(str(file), f"INSERT INTO migrations VALUES ({NEXT})")
    assert "newer" in await refusal(file)
