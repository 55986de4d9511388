"""Earlier releases' data, upgraded in place on either database."""

import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from bot.daily.dealing import Dailies
from bot.matches.host import Place
from bot.matches.origin import Daily
from bot.servers.calendar import Calendar
from bot.storage import dailies, migrate
from bot.storage.database import marks
from bot.storage.games import Member
from bot.storage.tables import TABLES
from tests.harness.databases import opened, rows
from tests.storage.hosted import QUESTATHON, host_on, play, seasons_on

DUMP = Path(__file__).with_name("saved") / "0.1.0.sql"


async def as_released(target, monkeypatch, *changes, dump=DUMP, schema=1):
    with closing(sqlite3.connect(":memory:")) as old, monkeypatch.context() as patch:
        old.executescript(dump.read_text(encoding="utf-8"))
        for change in changes:
            old.execute(change)
        names = {name for (name,) in old.execute("SELECT name FROM sqlite_master")}
        first = migrate.migrations()[:schema]
        patch.setattr(migrate, "migrations", lambda: first)
        async with opened(target) as db, db.transaction() as tx:
            for table in (each for each in TABLES if each in names):
                for row in old.execute(f"SELECT * FROM {table}"):
                    await tx.execute(f"INSERT INTO {table} VALUES ({marks(len(row))})", *row)


async def test_a_daily_begun_before_the_upgrade_finishes_counts_and_can_win(target, monkeypatch):
    await as_released(target, monkeypatch)
    async with opened(target) as db:
        [(game, then)] = await rows(db, "SELECT id, updated_at FROM games WHERE day IS NOT NULL")
        host = host_on(db, lambda: then)
        begun = await host.load(game)
        place, member = Place(begun.guild_id, begun.channel_id), begun.members[0]
        assert not begun.over
        assert (await Dailies(host, None).today(QUESTATHON, place, member)).id == game
        later = await Dailies(host, None).today(QUESTATHON, place, Member(1, "Newcomer"))
        assert (later.seed, later.deck_hash) == (begun.seed, begun.deck_hash)

        await play(host, begun)
        await seasons_on(db, lambda: then).end_now(begun.guild_id, 0)
        won = await rows(db, "SELECT member_id FROM titles WHERE name = 'questathon/daily'")
        assert won == [(member.id,)]


@pytest.mark.parametrize("saved_since", [False, True])
@pytest.mark.parametrize("day", ["2026-01-01", "2026-03-01", "2026-12-31", "2028-02-29"])
async def test_an_old_daily_closes_by_its_day_in_utc(target, monkeypatch, day, saved_since):
    """A later release that saved it again gave it an origin, but no closing time."""
    origin = f'"origin":{{"kind":"daily","day":"{day}","closes":null}},' if saved_since else ""
    await as_released(
        target,
        monkeypatch,
        f"UPDATE games SET day = '{day}',"
        f" sitting = REPLACE(sitting, '\"pace\"', '{origin}\"pace\"')"
        " WHERE day IS NOT NULL",
    )
    async with opened(target) as db:
        [(game,)] = await rows(db, "SELECT id FROM games WHERE day IS NOT NULL")
        closes = Calendar().closes_at(date.fromisoformat(day))
        assert (await host_on(db, lambda: 0).load(game)).origin == Daily(day=day, closes=closes)


@pytest.mark.parametrize("rolled", [True, False])
async def test_an_old_day_counts_for_the_streak_only_if_a_die_was_rolled(
    target, monkeypatch, rolled
):
    resigned = """UPDATE moves SET action = '{"type":"quit"}' WHERE number = 1"""
    await as_released(target, monkeypatch, *([] if rolled else [resigned]))
    async with opened(target) as db:
        [(guild_id, day)] = await rows(db, "SELECT guild_id, day FROM dailies")
        assert await dailies.days(db, guild_id) == ([day] if rolled else [])


@pytest.mark.parametrize(("dump", "schema"), [(DUMP, 1), (DUMP.with_name("0.2.0.sql"), 7)])
async def test_live_boards_become_posts_and_keep_their_messages(target, monkeypatch, dump, schema):
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript(dump.read_text(encoding="utf-8"))
        live = old.execute(
            "SELECT id, board ->> 'message_id' FROM games"
            " WHERE slot IS NOT NULL AND board ->> 'message_id'"
        ).fetchall()
    await as_released(target, monkeypatch, dump=dump, schema=schema)
    async with opened(target) as db:
        boards = await rows(db, "SELECT id, message_id FROM posts WHERE kind = 'board'")
        assert live
        assert set(live) <= set(boards)


async def test_the_upgrade_keeps_a_count_only_for_a_server_that_had_the_bot(target, monkeypatch):
    quiet, month = 7, 30 * 86400
    await as_released(
        target,
        monkeypatch,
        f"INSERT INTO servers VALUES ({quiet}, 0, NULL)",
        "UPDATE servers SET left_at = 1000",
        f"INSERT INTO jobs SELECT guild_id, 'purge', guild_id, 1000 + {month}, 0 FROM servers",
        dump=DUMP.with_name("0.2.0.sql"),
        schema=7,
    )
    async with opened(target) as db:
        [(removed,)] = await rows(db, "SELECT key FROM jobs WHERE kind = 'purge'")
        assert removed != quiet
        assert await rows(db, "SELECT guild_id FROM servers WHERE left_at IS NULL") == [(quiet,)]
        owed = await rows(db, "SELECT kind FROM posts WHERE due_at IS NOT NULL AND kind <> 'board'")
        assert owed == [("competition-board",)] * 2
