"""Seasons, the hall of fame and the champions' role."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.rankings.seasons import next_end
from bot.servers.calendar import Calendar
from bot.servers.server_settings import ServerSettings
from tests.harness.managing import add_role, holders, manager, open_page, pick, take_from_bot
from tests.harness.runs import DAY, HOUR, load_dice, quit_run, roll, short_daily, short_run


@pytest.fixture(autouse=True)
def threes(monkeypatch):
    load_dice(monkeypatch, 3, 3, 3)


async def crown(server, boss):
    role = add_role(server, "Champion")
    await server.env.settle()
    await pick(server, boss, await open_page(server, boss, "Seasons"), "A role", role)
    return role


async def confirm(server, member, command, label, **options):
    answer = await server.press(member, await server.slash(member, command, **options), label)
    await server.wait(1)
    return answer


async def new_season(server, boss):
    return await confirm(server, boss, "standings new-season", "Start")


def announcements(server):
    return [shown for shown in server.public() if " is over" in shown.text]


async def test_a_season_is_kept_announced_and_its_role_moves(serve):
    async with serve() as server:
        boss, (ann, ben, *_) = manager(server), server.members
        role = await crown(server, boss)
        await short_run(server, ann, 1)
        await short_run(server, ben)
        await new_season(server, boss)
        [word] = announcements(server)
        assert "Season 1 is over\n👑 **Ann**" in word.text
        assert holders(server, role) == {ann.id}
        assert "**Ann**" not in (await server.slash(ben, "leaderboard")).text

        await short_run(server, ben, 1)
        await new_season(server, boss)
        assert holders(server, role) == {ben.id}
        hall = await server.slash(ann, "leaderboard", game="hall-of-fame")
        assert hall.text.index("**Ben**") < hall.text.index("**Ann**")
        table = await server.choose(ann, hall, "A season", "Season 1")
        assert table.text.index("1st **Ann**") < table.text.index("2nd **Ben**")
        stats = await server.slash(ann, "stats")
        assert "👑 Season 1: Quest-a-Thon, standard" in stats.text


async def test_a_monthly_season_ends_once_even_after_downtime_and_an_empty_one_goes_on(serve):
    async with serve() as server:
        boss = manager(server)
        await server.choose(boss, await open_page(server, boss, "Seasons"), "A s", "Monthly")
        await short_run(server, server.members[0], 1)
        await server.restart(down_for=31 * DAY - 60)
        assert announcements(server) == []
        await server.restart(down_for=70 * DAY)
        await server.wait(40 * DAY)
        assert len(announcements(server)) == 1
        assert await server.sql("SELECT number FROM seasons") == [(1,)]


@pytest.mark.parametrize(
    ("length", "now", "end"),
    [
        ("monthly", "2026-03-15T12:00", "2026-03-31T22:00"),  # in summer time by then
        ("monthly", "2026-11-30T23:00", "2026-12-31T23:00"),
        ("quarterly", "2026-01-01T12:00", "2026-03-31T22:00"),
        ("quarterly", "2026-12-31T22:59", "2026-12-31T23:00"),
    ],
)
def test_a_season_ends_at_the_servers_own_midnight(length, now, end):
    settings = ServerSettings(season=length, calendar=Calendar(zone=ZoneInfo("Europe/Berlin")))
    now, end = (datetime.fromisoformat(t).replace(tzinfo=UTC).timestamp() for t in (now, end))
    assert next_end(settings, now) == end


@pytest.mark.parametrize("by_manager", [False, True])
async def test_erasing_a_member_reaches_the_archive_and_the_role(serve, by_manager):
    async with serve() as server:
        boss, ann = manager(server), server.members[0]
        role = await crown(server, boss)
        await short_run(server, ann, 1)
        await new_season(server, boss)
        assert holders(server, role) == {ann.id}
        if by_manager:
            asked = await server.slash(boss, "standings remove", member=ann)
            await server.press(boss, asked, "Remove")
        else:
            await confirm(server, ann, "forget-me", "Forget me")
        assert holders(server, role) == set()
        for table in ("titles", "standings", "role_holders"):
            assert await server.sql(f"SELECT * FROM {table}") == []


async def test_without_manage_roles_the_season_still_ends(serve):
    async with serve() as server:
        boss = manager(server)
        role = await crown(server, boss)
        await take_from_bot(server, "manage_roles")
        await short_run(server, server.members[0], 1)
        assert "Manage Roles" in (await new_season(server, boss)).text
        assert len(announcements(server)) == 1
        assert holders(server, role) == set()
        assert await server.sql("SELECT * FROM jobs") == []


async def test_todays_daily_board_outlasts_a_season_that_is_ended_by_hand(serve):
    async with serve() as server:
        boss, (ann, ben, *_) = manager(server), server.members
        await short_daily(server, ann, 3)
        begun = await server.slash(ben, "questathon daily")
        await roll(server, ben, begun)
        await new_season(server, boss)
        await quit_run(server, ben, begun)

        shown = await server.slash(boss, "leaderboard", game="daily")
        assert shown.text.index("1st **Ann**") < shown.text.index("2nd **Ben**")
        await server.press(boss, shown, "All time")
        assert "1st **Ben**" in shown.text
        assert "Ann" not in shown.text


async def test_a_daily_finished_after_its_season_counts_for_the_next_and_for_its_own_day(serve):
    async with serve() as server:
        boss, (ann, ben, cat, _) = manager(server), server.members
        await server.choose(boss, await open_page(server, boss, "Seasons"), "A s", "Monthly")
        await server.wait(31 * DAY - HOUR)
        await short_daily(server, ann, 3)
        late = await server.slash(ben, "questathon daily")
        await roll(server, ben, late)
        await server.wait(HOUR + 60)
        assert len(announcements(server)) == 1
        await quit_run(server, ben, late)
        await short_daily(server, cat)

        shown = await server.slash(boss, "leaderboard", game="daily")
        assert [name in shown.text for name in ("Ann", "Ben", "Cat")] == [False, False, True]
        await server.press(boss, shown, "All time")
        assert [name in shown.text for name in ("Ann", "Ben", "Cat")] == [False, True, True]
        assert "Daily streak: 1 day" in (await server.slash(ann, "stats")).text


async def test_a_title_is_dated_by_its_seasons_last_day_even_after_downtime(serve):
    async with serve() as server:
        boss, ann = manager(server), server.members[0]
        await server.choose(boss, await open_page(server, boss, "Seasons"), "A s", "Monthly")
        await short_run(server, ann, 1)
        await server.restart(down_for=34 * DAY)
        await server.wait(1)
        hall = await server.slash(ann, "leaderboard", game="hall-of-fame")
        for shown in (hall, await server.slash(ann, "stats")):
            assert "Season 1: Quest-a-Thon, standard · 31 Jan 2026" in shown.text
