"""The purge and /forget-me reach whatever is stored, and hold nobody else up."""

import asyncio
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.storage import deletion, jobs, sqlite_file
from bot.storage.tables import TABLES
from tests.harness.databases import contents, opened, rows
from tests.storage.hosted import ANN, GUILD, fill
from tests.storage.test_queries import ALL, CAT, OTHER, add_results

NOBODYS = {"notes", "uptime", "decks", "solutions"}  # a deck goes once nothing uses it
NOT_A_MEMBER = r"(guild|channel|thread|message|role|game|competition|season)_id"


async def test_every_table_is_within_reach_of_the_purge_or_of_forgetting(sqlite):
    """A server's column is `guild_id` and a member's is `member_id`, or erasing misses them."""
    async with opened(sqlite) as db:
        assert await db.table_names(db) == {*TABLES, "migrations"}
        purged = set()
        for table in TABLES:
            columns = await db.column_names(table)
            sql = """SELECT "table" FROM pragma_foreign_key_list(?) WHERE on_delete = 'CASCADE'"""
            owners = {owner for (owner,) in await db.fetch(sql, table)}
            if TABLES[table][0] == "game_id":
                assert "games" in owners, f"{table} must be deleted with its game"
            if "guild_id" in columns or owners & purged:
                purged.add(table)
            assert table in purged | NOBODYS or "member_id" in columns, f"{table} is never erased"
            for column in columns:
                if re.search("_id$|ed_by$", column) and not re.search(NOT_A_MEMBER, column):
                    assert column == "member_id", f"/forget-me would miss {table}.{column}"


async def test_forgetting_and_purging_reach_every_table(db):
    await add_results(db, 1, CAT, guild_id=OTHER)
    elsewhere = await contents(db)
    await fill(db)
    before = await contents(db)
    await deletion.forget(db, ANN.id)
    await db.scrub()
    assert await contents(db) == {
        table: {row for row in found if ANN.id not in row} for table, found in before.items()
    }

    async for _ in deletion.purge(db, GUILD):
        pass
    after = await contents(db)
    everywhere = set(await deletion.tables_with(db, "member_id")) - {"seats"}
    everywhere -= set(await deletion.tables_with(db, "guild_id"))  # a member's own preferences
    assert after == elsewhere | {table: after[table] for table in ("notes", "uptime", *everywhere)}
    assert after["notes"] == before["notes"]


async def test_a_purge_takes_a_few_games_at_a_time_and_stays_due_until_it_is_done(db, monkeypatch):
    monkeypatch.setattr(deletion, "GAMES_A_BATCH", 2)
    for game_id in range(1, 6):
        await add_results(db, game_id, ANN)
    job = jobs.Job(GUILD, "purge", GUILD, 0)
    async with db.transaction() as tx:
        await jobs.put(tx, job)
    left = set()
    async for _ in deletion.purge(db, GUILD):
        left.add(len(await rows(db, "SELECT id FROM games")))
        assert await jobs.earliest(db, ALL, 1) == [job]
    assert left - {5} == {3, 1, 0}
    assert await jobs.earliest(db, ALL, 1) == []


async def test_a_backup_is_one_snapshot_although_it_is_copied_in_steps(sqlite, monkeypatch):
    async with opened(sqlite) as db:
        await add_results(db, 1, ANN)
    steps = []

    def write_meanwhile(_file):
        assert len(steps) < 1000, "each write restarts the copy"
        with closing(sqlite3.connect(sqlite)) as bot, bot:
            steps.append(bot.execute("UPDATE results SET score = score + 1"))

    monkeypatch.setattr(sqlite_file, "PAGES_A_FLUSH", 10)
    monkeypatch.setattr(sqlite_file.os, "fsync", write_meanwhile)
    sqlite_file.back_up(Path(sqlite), copy := Path(f"{sqlite}.copy"))
    assert len(steps) > 2
    async with opened(copy) as db:
        assert await rows(db, "SELECT score FROM results") == [(10,)]


async def test_forgetting_does_not_wait_for_a_backup_and_the_name_goes_after_it(
    sqlite, monkeypatch
):
    monkeypatch.setattr("bot.storage.sqlite.SCRUB_AGAIN", 0.01)
    async with opened(sqlite) as db:
        await add_results(db, 1, ANN._replace(name="Wilhelmina"))
        async with db.transaction() as tx:
            await tx.fetch("PRAGMA busy_timeout = 60000")
        with closing(sqlite3.connect(sqlite, isolation_level=None)) as backup:
            backup.execute("BEGIN")
            backup.execute("SELECT * FROM members").fetchall()
            await deletion.forget(db, ANN.id)
            await asyncio.wait_for(db.scrub(), 20)
            await add_results(db, 2, CAT)
        await asyncio.wait_for(db._scrubbing, 20)
        files = Path(sqlite).parent.glob("questbot.db*")
        assert not any(b"Wilhelmina" in file.read_bytes() for file in files)
        async with db.transaction() as tx:
            assert await rows(tx, "PRAGMA busy_timeout") == [(60000,)]
