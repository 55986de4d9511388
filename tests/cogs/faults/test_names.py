"""Names that are invisible, changed or shared."""

import re

import pytest

from tests.harness.mishaps import run_sql
from tests.harness.playing import Table, start_run
from tests.harness.runs import other_server, short_run

INVISIBLE = [
    "\u3164",
    "\u2800 \u2800",
    "\u200b\ufe0f",
    "\u115f\u1160",
    "\U000e0020\u17b5",
    "\U0001d159",
]


def nickname(server, member, name):
    server.env.backend.guilds[member.guild.id].members[member.id].nick = name


async def test_an_invisible_nickname_gives_way_to_the_members_other_name(serve):
    async with serve(names=[f"M{n}" for n in range(len(INVISIBLE))]) as server:
        for member, blank in zip(server.members, INVISIBLE, strict=True):
            nickname(server, member, blank)
            assert member.name in (await start_run(server, member)).text
            assert (
                member.name in (await server.slash(server.members[0], "stats", member=member)).text
            )


async def test_an_invisible_name_that_was_stored_earlier_still_shows(serve):
    async with serve() as server:
        ann, ben = server.members[:2]
        await short_run(server, ann)
        await run_sql(server, "UPDATE members SET name = '\u3164'")
        assert "**Someone**" in (await server.slash(ben, "leaderboard")).text


async def test_any_use_of_the_bot_brings_a_name_up_to_date_in_that_server_alone(serve):
    async with serve() as server:
        ann, ben = server.members[:2]
        eve, channel = await other_server(server)
        await short_run(server, eve.guild.add_member(ann.user), channel=channel)
        await short_run(server, ann)
        nickname(server, ann, "Anne")
        assert "**Anne** ·" in (await server.slash(ann, "leaderboard")).text
        nickname(server, ann, "Nan")
        await server.slash(ann, "help")
        assert "**Nan**" in (await server.slash(ben, "leaderboard")).text
        assert sorted(await server.sql("SELECT name FROM members")) == [("Ann",), ("Nan",)]


async def test_long_namesakes_are_whole_on_a_leaderboard_and_stay_apart_and_can_be_found(serve):
    async with serve() as server:
        for member in server.members[:2]:
            nickname(server, member, "Alexandra Konstantinopoulou")
            await short_run(server, member)
        shown = await server.slash(server.members[2], "leaderboard")
        first, second = re.findall(r"\d\w\w \*\*(.+?)\*\*", shown.text)
        assert first == "Alexandra Konstantinopoulou"
        assert second == "Alexandra Konstantinopoulou (Ben)"
        assert len(await server.suggest(server.members[2], "replay", "game", "konstantino")) == 2


@pytest.mark.parametrize("copy", ["Sam", "sam\u200b", "Sam\u3164"])
async def test_the_second_member_of_one_name_is_told_apart_by_their_username(serve, copy):
    async with serve() as server:
        ann, ben, cat = server.members[:3]
        nickname(server, ann, "Sam")
        nickname(server, ben, copy)
        await server.slash(ben, "help")
        table = await Table.start(server, [ann, ben])
        assert [each.name for each in (await table.match()).members.values()] == [
            "Sam",
            f"{copy} (Ben)",
        ]
        for member in (ben, ann):
            await short_run(server, member)
        shown = await server.slash(cat, "leaderboard")
        assert "**Sam**" in shown.text
        assert f"**{copy} (Ben)**" in shown.text
