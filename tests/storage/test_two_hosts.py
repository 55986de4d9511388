"""Two Hosts share nothing but the database, like two processes during a deploy."""

import asyncio

import pytest

from bot.daily.dealing import Dailies
from bot.daily.posts import DailyPosts
from bot.jobs.scheduler import Scheduler
from bot.matches.host import Place
from bot.matches.match import Stale
from bot.messages.outbox import Outbox
from bot.rankings import scoring
from bot.rankings.champions_role import ChampionsRole
from bot.rankings.seasons import Seasons
from bot.rankings.service import Rankings
from bot.servers.server_settings import SettingsStore
from bot.storage import jobs
from bot.storage.deletion import forget
from bot.storage.shards import Shards
from bot.tasks.background import Background
from tests.harness.databases import opened, rows
from tests.storage.hosted import (
    ANN,
    BEN,
    GUILD,
    NOW,
    QUESTATHON,
    host_on,
    next_move,
    open_game,
    open_table,
    play,
    seasons_on,
)


@pytest.fixture
async def hosts(target, db):
    if not db.shared:  # a second process could not open the file
        yield host_on(db), host_on(db)
        return
    async with opened(target) as other:
        yield host_on(db), host_on(other)


@pytest.mark.parametrize("solo", [True, False])
async def test_each_move_of_a_game_is_applied_once_and_its_result_counted_once(
    hosts, db, rng, solo
):
    match = await (open_game(hosts[0], QUESTATHON) if solo else open_table(hosts[0]))
    moves = 0
    while not match.over:
        move = next_move(match, rng)
        outcomes = await asyncio.gather(
            *(host.change(match.id, move) for host in hosts), return_exceptions=True
        )
        [match] = [each for each in outcomes if not isinstance(each, Stale)]
        moves += 1

    assert await rows(db, "SELECT COUNT(*), MAX(number) FROM moves") == [(moves, moves)]
    assert await rows(db, "SELECT COUNT(*) FROM results") == [(len(match.seats),)]
    assert await rows(db, "SELECT DISTINCT games FROM standings") == [(1,)]
    assert await rows(db, "SELECT finished FROM servers") == [(1,)]


async def test_different_changes_to_one_game_both_count(hosts):
    match = await open_table(hosts[0])

    def miss(match):
        match.seats[0].misses += 1

    await asyncio.gather(*(host.change(match.id, miss) for host in hosts))
    assert (await hosts[0].load(match.id)).seats[0].misses == 2


async def test_two_starts_make_one_game_and_a_daily_has_one_seed(hosts):
    runs = await asyncio.gather(*(open_game(host, QUESTATHON) for host in hosts))
    assert runs[0].id == runs[1].id
    dailies = await asyncio.gather(
        *(
            Dailies(host, None).today(QUESTATHON, Place(GUILD, 1), member)
            for member in (ANN, BEN)
            for host in hosts
        )
    )
    assert len({daily.id for daily in dailies}) == 2
    assert len({daily.seed for daily in dailies}) == 1


async def test_games_that_end_together_all_count_and_are_graded_once(hosts, db):
    runs = [await open_game(hosts[0], QUESTATHON, channel=number) for number in range(6)]
    await asyncio.gather(*(play(hosts[n % 2], run) for n, run in enumerate(runs)))

    async def grade(host, run):
        async with host.database.transaction() as tx:
            await scoring.record_accuracy(tx, run.id, 50.0)

    await asyncio.gather(*(grade(host, run) for run in runs for host in hosts))
    assert await rows(db, "SELECT games FROM standings WHERE period = 'all'") == [(6,), (6,)]


@pytest.mark.parametrize(
    "erase",
    [
        lambda db: seasons_on(db).end_now(GUILD, 0),
        lambda db: Rankings(db, SettingsStore(db, None), lambda: NOW).remove_member(GUILD, ANN.id),
        lambda db: forget(db, ANN.id),
    ],
    ids=["new season", "remove", "forget"],
)
async def test_a_result_in_flight_cannot_bring_erased_standings_back(postgres, monkeypatch, erase):
    async with opened(postgres) as db:
        host, write, erasing = host_on(db), scoring.standings.write, []
        await play(host, await open_game(host, QUESTATHON))

        async def write_late(tx, standings):
            [(process,)] = await tx.fetch("SELECT pg_backend_pid()")
            erasing.append(asyncio.create_task(erase(db)))
            held_up = "SELECT 1 FROM pg_stat_activity WHERE ? = ANY(pg_blocking_pids(pid))"
            while not erasing[0].done() and not await db.fetch(held_up, process):
                pass
            await write(tx, standings)

        monkeypatch.setattr(scoring.standings, "write", write_late)
        await play(host, await open_game(host, QUESTATHON))
        await erasing[0]
        assert await rows(db, "SELECT * FROM standings WHERE period <> 'season/1'") == []


async def test_two_processes_make_one_daily_post_and_end_a_season_once(postgres):
    async with opened(postgres) as db, opened(postgres) as other:
        now = NOW

        def process(database):
            host, outbox = host_on(database, lambda: now), Outbox(database, lambda: now)
            scheduler = Scheduler(database, host.clock, Background())

            async def changed(*change):
                for feature in features:
                    await feature.settings_changed(*change)

            settings = SettingsStore(database, changed)
            features = (
                DailyPosts(host, scheduler, outbox, settings),
                Seasons(host, scheduler, outbox),
            )
            ChampionsRole(host, scheduler, set_role=None)
            return scheduler.handlers, settings

        (first, settings), (second, _) = process(db), process(other)
        await play(host_on(db), await open_game(host_on(db), QUESTATHON))
        chosen = {"daily_channel": 1, "daily_hour": 23, "season": "monthly", "season_channel": 1}
        await settings.change(GUILD, lambda old: old.but(**chosen))
        now += 10 * 86400 + 3 * 3600  # into the next month, just after that hour
        for job in await jobs.earliest_bulk(db, Shards(1, frozenset({0})), 9):
            if job.due_at <= now:
                await asyncio.gather(first[job.kind](job), second[job.kind](job))
        posted = await rows(db, "SELECT kind FROM posts WHERE bulk = 1 ORDER BY kind")
        assert posted == [("daily",), ("season",)]
        assert await rows(db, "SELECT number FROM seasons") == [(1,)]
