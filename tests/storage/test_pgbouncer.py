"""PostgreSQL behind Debian's PgBouncer, with its default settings for start-up parameters."""

import asyncio
from urllib.parse import urlsplit

import pytest

from bot.storage.database import UnusableDatabase
from bot.storage.opening import open_database
from bot.storage.transfer import transfer
from tests.harness.databases import contents, opened, rows
from tests.harness.pgbouncer import pgbouncer
from tests.harness.playing import finish_run, start_run
from tests.harness.server import running
from tests.storage.hosted import fill, finish_all

pytestmark = pytest.mark.slow

IDLE_LIMIT = "SHOW idle_in_transaction_session_timeout"


@pytest.fixture(params=["session", "transaction"])
def pooled(request):
    with pgbouncer(request.param) as url:
        yield url


async def test_a_run_is_played_and_survives_a_restart(pooled, rng):
    async with running(pooled) as server:
        ann = server.members[0]
        board = await start_run(server, ann)
        await server.restart()
        await finish_run(server, ann, board, rng)
        assert "Ann" in (await server.slash(ann, "leaderboard")).text


async def test_a_copied_database_is_played_on_over_many_connections(pooled, sqlite):
    async with opened(sqlite) as source, opened(pooled) as db:
        await fill(source)
        await transfer(source, db, lambda *_: None)
        seen = await asyncio.gather(*(contents(db) for _ in range(8)))
        assert seen == [await contents(source)] * 8
        assert all(match.over for match in await finish_all(db))


async def test_a_transaction_cannot_idle_for_ever_and_leaves_nothing_set(pooled, postgres):
    async with opened(pooled) as db, opened(postgres) as direct:
        for each in (db, direct):
            async with each.transaction() as tx:
                assert await rows(tx, IDLE_LIMIT) == [("30s",)]
        assert await rows(db, IDLE_LIMIT) == [("0",)]


async def test_its_refusals_come_with_their_own_remedies():
    with pgbouncer("statement") as url:
        for address, remedy in {
            url: "pool_mode",
            f"{url}?search_path=other": "search_path.*Take it out",
            f"{url}x": "no such database.*database name",
            url.replace(urlsplit(url).password, "wrong"): "user, password",
        }.items():
            with pytest.raises(UnusableDatabase, match=remedy):
                await open_database(address)
