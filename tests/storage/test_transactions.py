import asyncio

import pytest

from bot.storage import dailies, games, notes
from bot.storage.database import Conflict, StorageError
from tests.harness.databases import opened, rows

INSERT = "INSERT INTO notes (name, value) VALUES (?, ?)"


async def write(db, *names):
    async with db.transaction() as tx:
        for name in names:
            await tx.execute(INSERT, name, "")


async def test_a_commit_outlives_the_connection(target):
    async with opened(target) as db:
        await write(db, "kept")
    async with opened(target) as db:
        assert await rows(db, "SELECT name FROM notes") == [("kept",)]


async def test_only_the_writer_sees_what_is_not_yet_committed(db):
    async with db.transaction() as tx:
        await notes.write(tx, "a", "1")
        assert (await notes.read(tx, "a"), await notes.read(db, "a")) == ("1", None)
    assert await notes.read(db, "a") == "1"


async def test_a_duplicate_is_a_conflict_and_undoes_the_whole_transaction(db):
    await write(db, "a")
    with pytest.raises(Conflict):
        await write(db, "b", "a")
    assert await rows(db, "SELECT name FROM notes") == [("a",)]


async def test_the_callers_own_error_undoes_it_and_comes_through(db):
    async def fail():
        async with db.transaction() as tx:
            await notes.write(tx, "a", "1")
            raise KeyError

    with pytest.raises(KeyError):
        await fail()
    assert await notes.read(db, "a") is None


async def test_a_move_needs_its_game(db):
    with pytest.raises(StorageError) as failure:
        async with db.transaction() as tx:
            await games.add_move(tx, 1, 1, 0, "{}")
    assert not isinstance(failure.value, Conflict)


@pytest.mark.parametrize("values", [(2**63, "day", "secret"), (1, "day", "secret\ud800")])
async def test_a_value_that_does_not_fit_is_a_storage_error_that_does_not_quote_it(db, values):
    with pytest.raises(StorageError) as failure:
        async with db.transaction() as tx:
            await dailies.deal(
                tx, dailies.Key(values[0], "game", values[1]), dailies.Dealt(values[2], None)
            )
    assert "secret" not in str(failure.value)


async def test_a_closed_database_gives_a_storage_error(target):
    async with opened(target) as db:
        pass
    with pytest.raises(StorageError):
        await notes.read(db, "a")
    with pytest.raises(StorageError):
        await write(db, "a")
    await db.close()


async def test_one_tasks_failure_takes_nothing_from_the_others(db):
    names = [(f"{n}a", f"{n}{'b' if n % 2 else 'a'}") for n in range(12)]
    await asyncio.gather(*(write(db, *pair) for pair in names), return_exceptions=True)
    saved = {name for (name,) in await db.fetch("SELECT name FROM notes")}
    assert saved == {name for pair in names[1::2] for name in pair}


# Cancelled a second time, during its rollback, asyncpg rolls back again and logs that it did.
@pytest.mark.parametrize("cancels", [1, pytest.param(2, marks=pytest.mark.logs_errors)])
async def test_a_transaction_cancelled_at_any_step_is_saved_whole_or_not_at_all(db, cancels):
    finished, steps = False, 0
    while not finished:
        task = asyncio.create_task(write(db, f"{steps}/a", f"{steps}/b"))
        for _ in range(steps):
            await asyncio.sleep(0)
        for _ in range(cancels):
            task.cancel()
            await asyncio.sleep(0)
        await asyncio.wait([task])
        finished = not task.cancelled()
        await write(db, f"after {steps}")  # would commit anything left half done
        steps += 1 + steps // 3

    task.result()
    saved = {name for (name,) in await db.fetch("SELECT name FROM notes")}
    halves = [{name[:-1] for name in saved if name.endswith(end)} for end in ("/a", "/b")]
    assert halves[0] == halves[1]
    assert "0/" not in halves[0]
    assert halves[0]


async def test_sqlite_commits_durably(sqlite):
    async with opened(sqlite) as db, db.transaction() as tx:
        assert await rows(tx, "PRAGMA journal_mode") == [("wal",)]
        assert await rows(tx, "PRAGMA synchronous") == [(2,)]
