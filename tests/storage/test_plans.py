"""No query of a move, a result or /leaderboard reads more as finished games pile up."""

import json
import re

import pytest

from bot.rankings import leaderboards
from bot.storage import postgres, sqlite, standings
from tests.harness.playing import Table, press_any, start_run
from tests.harness.server import running
from tests.storage.hosted import play

FINISHED = 2000
GROWING = ("games", "seats", "moves", "results")
# These partial indexes hold only games that are open, or work that is waiting.
SMALL_INDEXES = ("games_due", "posts_due", "games_by_slot", "results_ungraded", "jobs_due")


@pytest.fixture
def queries(monkeypatch):
    """Each statement that is run, with the values that it was last given."""
    seen = {}

    def note(connection, name):
        run = getattr(connection, name)

        def noted(self, sql, *values):
            for each in values[0] if name == "execute_many" else [values]:
                seen[sql] = each
            return run(self, sql, *values)

        monkeypatch.setattr(connection, name, noted)

    for connection in (sqlite._Statements, postgres._Connection):
        for name in ("fetch", "execute", "send", "execute_many"):
            note(connection, name)
    return seen


async def pile_up(db, game_id):
    """Copies of one finished game, with the same server and members, on earlier days."""
    changes = {"id": "n", "game_id": "n", "ungraded": "0", "state": "''"}
    changes |= {name: f"{name} - 86400 * n" for name in ("updated_at", "ended_at")}
    numbers = f"RECURSIVE ns (n) AS (SELECT 1 UNION SELECT n + 1 FROM ns WHERE n < {FINISHED})"
    listing = (
        "SELECT attname FROM pg_attribute WHERE attrelid = to_regclass(?) AND attnum > 0"
        " AND NOT attisdropped ORDER BY attnum"
        if db.shared
        else "SELECT name FROM pragma_table_info(?)"
    )
    async with db.transaction() as tx:
        for table in GROWING:
            values = ", ".join(changes.get(c, c) for (c,) in await tx.fetch(listing, table))
            which = "id = ?" if table == "games" else "game_id = ?"
            which += " AND number < 3" * (table == "moves")
            sql = f"INSERT INTO {table} WITH {numbers} SELECT {values} FROM {table}, ns"
            await tx.execute(f"{sql} WHERE {which}", game_id)
            if db.shared:  # as autovacuum does; SQLite is never analysed
                await tx.execute(f"ANALYZE {table}")


async def sqlite_faults(db, sql, values):
    """Scans in the plan, and for a read the work that it takes, since a search can be wide too."""
    plan = [row[-1] for row in await db.fetch(f"EXPLAIN QUERY PLAN {sql}", *values)]
    faults = [
        step
        for step in plan
        if step.startswith("SCAN") and not any(index in step for index in SMALL_INDEXES)
    ]
    if sql.startswith("SELECT"):
        await db._reader.raw.set_progress_handler(lambda: faults.append("slow"), 4 * FINISHED)
        await db.fetch(sql, *values)
        await db._reader.raw.set_progress_handler(None, 0)
    return faults


async def postgres_faults(db, sql, values):
    def steps(node):
        yield node
        for child in node.get("Plans", []):
            yield from steps(child)

    [(plan,)] = await db.fetch(f"EXPLAIN (FORMAT JSON) {sql}", *values)
    return [
        (step["Node Type"], step["Relation Name"], step["Plan Rows"])
        for step in steps(json.loads(plan)[0]["Plan"])
        if step.get("Relation Name") in GROWING
        and (step["Node Type"] == "Seq Scan" or step["Plan Rows"] > FINISHED / 10)
    ]


async def test_play_and_the_leaderboard_scan_nothing_that_grows(target, queries, rng):
    async with running(target) as server:
        ann, db, host = server.members[0], server.services.database, server.services.host
        queries.clear()
        await press_any(server, ann, await start_run(server, ann), rng)
        run = await play(host, await server.match())
        table = await Table.start(server, server.members[:2])
        await table.play(rng, until=lambda match: match.details.moves > 8)
        await play(host, await table.match())
        await server.slash(ann, "questathon daily")
        await play(host, await server.match())
        for options in ({}, {"game": "daily"}, {"game": "accuracy"}):
            for member in (ann, server.members[2]):
                await server.slash(member, "leaderboard", **options)
        await standings.entry(db, run.guild_id, leaderboards.ladder_of(run), "all", ann.id)
        await server.wait(15)  # the boards' progress is saved in batches
        seen = {
            sql: values
            for sql, values in queries.items()
            if re.match("SELECT|UPDATE|DELETE", sql) and "ORDER BY slot IS NULL" not in sql
        }
        assert any("FROM standings" in sql for sql in seen)
        assert any("FROM results" in sql for sql in seen)
        assert any(sql.startswith("UPDATE games") for sql in seen)

        await pile_up(db, table.id)
        check = postgres_faults if db.shared else sqlite_faults
        faults = {sql: await check(db, sql, values) for sql, values in seen.items()}
        assert {sql: found for sql, found in faults.items() if found} == {}
        assert await check(db, "SELECT MAX(seed) FROM games WHERE rules = ?", [run.rules])
