"""The cogs on PostgreSQL. The rest of the suite plays them on SQLite."""

import pytest

from tests.harness.databases import contents, needs_postgres
from tests.harness.playing import Table, finish_run, press_any, start_run
from tests.harness.server import running
from tools.cluster import cluster, programs


async def test_both_games_are_played_ranked_replayed_and_forgotten(postgres, rng):
    async with running(postgres) as server:
        ann, ben = server.members[:2]
        board = await start_run(server, ann)
        await press_any(server, ann, board, rng)
        await server.restart()
        await finish_run(server, ann, board, rng)
        [placing] = (await server.match()).game.result()
        table = await Table.start(server, [ann, ben])
        await table.play(rng)
        winner = table.members[(await table.match()).game.view(None).winners[0]]

        standings = (await server.slash(ann, "leaderboard")).text
        assert f"**Ann** · ⭐{placing.score}" in standings
        assert f"1st **{winner.name}**" in standings
        stats = (await server.slash(ann, "stats")).text
        assert f"best {placing.score}" in stats
        assert "Against Ben" in stats

        await start_run(server, ann)
        await server.press(ann, await server.slash(ann, "forget-me"), "Forget me")
        kept = repr(await contents(server.services.database))
        assert str(ann.id) not in kept
        assert "'Ann'" not in kept
        standings = (await server.slash(ben, "leaderboard")).text
        assert "**Ben**" in standings
        assert "**Ann**" not in standings
        assert "Ben" in (await server.slash(ben, "replay", game=str(table.id))).text


@needs_postgres
@pytest.mark.skipif(not programs(), reason="PostgreSQL's server is not installed")
@pytest.mark.logs_errors
async def test_a_restart_of_the_database_server_is_survived(rng, caplog):
    with cluster() as postgres:
        async with running(postgres.url) as server:
            ann = server.members[0]
            board = await start_run(server, ann)
            for moves, mode in enumerate(("fast", "immediate"), 1):
                await press_any(server, ann, board, rng)
                before = board.text
                postgres.stop(mode)
                assert (await press_any(server, ann, board, rng)).private
                assert board.text == before
                postgres.start()
                assert await server.sql("SELECT COUNT(*) FROM moves") == [(moves,)]

            postgres.stop()
            postgres.start()  # with no click between, so the pool has not yet found out
            await finish_run(server, ann, board, rng)
            assert await server.sql("SELECT COUNT(*) FROM results") == [(1,)]
    assert caplog.text
    assert postgres.password not in caplog.text
