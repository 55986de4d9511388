"""Threads for tables, and invitations."""

from types import SimpleNamespace

import pytest

from cogs.tables.invitations import QUIET
from tests.harness.managing import manager, open_page, pick, set_ping_role, take_from_bot
from tests.storage.hosted import play


def posted(server, channel=None):
    """Without Discord's own word of a new thread."""
    return [shown for shown in server.public(channel) if shown.text]


async def second_table(server, member):
    """The link, and the thread under it."""
    link = await server.slash(member, "roundtable start")
    await server.wait(5)
    return link, SimpleNamespace(id=link.id)


async def test_a_second_table_gets_a_thread_and_its_result_comes_back(serve):
    async with serve() as server:
        ann, ben, cat, dan = server.members
        await server.slash(ann, "roundtable start")
        link, thread = await second_table(server, ben)
        assert server.env.backend.channels[thread.id].name == "Ben's table"
        assert f"3 free seats in <#{thread.id}>" in link.text

        join = link.button("Join")["custom_id"]
        lobby = server.board(thread)
        assert f"/{thread.id}/{lobby.id}" in (await server.press(cat, link, "Join")).text
        await server.wait(15)
        assert "Cat" in lobby.text
        assert "2 free seats" in link.text
        await server.press(ben, lobby, "Start")
        await server.wait(5)
        assert not link.labels
        assert "already begun" in (await server.click(dan, link, join)).text

        with server.env._bot_scope():
            await play(server.services.host, await server.match(int(join.split(":")[2])))
        await server.restart()
        await server.wait(40)
        [result] = [shown.text for shown in posted(server) if "🏆" in shown.text]
        assert all(words in result for words in ("1st", "Ben", "Cat", f"<#{thread.id}>"))


async def test_a_join_is_good_only_beside_its_own_table(serve):
    async with serve() as server:
        ann, ben, cat, _ = server.members
        await server.slash(ann, "roundtable start")
        link, _ = await second_table(server, ben)
        elsewhere = await server.slash(cat, "games", channel=await server.add_channel("other"))
        refused = await server.click(cat, elsewhere, link.button("Join")["custom_id"])
        assert "not one that can be played here" in refused.text


async def test_every_table_can_have_a_thread_but_one_member_only_so_many(serve):
    async with serve() as server:
        boss, ann = manager(server), server.members[0]
        await server.choose(boss, await open_page(server, boss, "Threads"), "When", "For every")
        answers = [await server.slash(ann, "roundtable start") for _ in range(4)]
        assert [shown.private for shown in answers] == [False, False, False, True]
        places = await server.sql("SELECT channel_id FROM games ORDER BY channel_id")
        assert places == [(shown.id,) for shown in answers[:3]]


async def test_without_the_permission_the_channel_still_has_its_table(serve):
    async with serve() as server:
        boss, (ann, ben, *_) = manager(server), server.members
        await take_from_bot(server, "create_public_threads")
        await server.choose(boss, await open_page(server, boss, "Threads"), "When", "For every")
        for member in (ann, ben):
            told = await server.slash(member, "roundtable start")
            assert told.private
            assert "Create Public Threads" in told.text
            assert "oauth2/authorize" in told.text
        assert await server.sql("SELECT channel_id FROM games") == [(server.channel.id,)]


async def test_an_invitation_calls_members_once_and_seats_only_those_who_join(serve):
    async with serve() as server:
        ann, ben, cat, dan = server.members
        await server.slash(ann, "roundtable start")
        lobby = server.board()
        assert "Only its players" in (await server.press(dan, lobby, "Invite")).text
        await pick(server, ann, await server.press(ann, lobby, "Invite"), "Choose", ann, ben, cat)
        [call] = server.notices()
        assert sorted(call.message.ping_user_ids) == [ben.id, cat.id]
        again = await pick(server, ann, await server.press(ann, lobby, "Invite"), "Choose", ben)
        assert "in peace" in again.text
        assert len((await server.match()).seats) == 1
        await server.press(cat, call, "Join")
        assert [each.name for each in (await server.match()).members.values()] == ["Ann", "Cat"]


async def test_the_role_is_pinged_in_the_parent_channel_at_a_limited_rate(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        role = await set_ping_role(server, manager(server))
        await server.slash(ann, "roundtable start", pace="relaxed")
        first = server.board()
        _, thread = await second_table(server, ben)

        async def ping(member, lobby):
            await server.press(member, await server.press(member, lobby, "Invite"), "Ping")
            return [list(each.message.ping_role_ids) for each in server.notices()]

        assert await ping(ben, server.board(thread)) == [[role.id]]
        assert await ping(ann, first) == [[role.id]]
        await server.wait(QUIET + 10)  # by when the first ping has come down with its lobby
        assert server.notices() == []
        assert await ping(ann, first) == [[role.id]]


async def test_join_and_hand_in_the_parent_lead_to_the_tables_in_its_threads(serve):
    async with serve() as server:
        boss, (ann, ben, cat, dan) = manager(server), server.members
        await server.choose(boss, await open_page(server, boss, "Threads"), "When", "For every")
        _, thread = await second_table(server, ann)
        assert f"/{thread.id}/" in (await server.slash(ben, "roundtable join")).text
        assert "Ben" in server.board(thread).text
        await server.press(ann, server.board(thread), "Start")
        assert f"/{thread.id}/" in (await server.slash(ben, "roundtable hand")).text
        assert f"<#{thread.id}>" in (await server.slash(ben, "roundtable pass")).text
        assert f"Watch in <#{thread.id}>" in (await server.slash(cat, "roundtable join")).text

        await second_table(server, cat)
        await second_table(server, boss)
        choice = await server.slash(dan, "roundtable join")
        assert choice.labels == ["Join", "Join"]
        assert "You have a seat" in (await server.press(dan, choice, "Join")).text
        other = await server.add_channel("other")
        assert "no table" in (await server.slash(ben, "roundtable hand", channel=other)).text


@pytest.mark.parametrize("ending", ["started", "idle"])
async def test_an_invitation_comes_down_with_its_lobby_even_after_a_restart(serve, ending):
    async with serve() as server:
        ann, ben, *_ = server.members
        await server.slash(ann, "roundtable start", computers=1)
        lobby = server.board()
        await pick(server, ann, await server.press(ann, lobby, "Invite"), "Choose", ben)
        await server.restart()
        await server.wait(60)
        assert len(server.notices()) == 1
        assert str(ben.id) not in repr(await server.sql("SELECT * FROM posts"))
        if ending == "started":
            await server.press(ann, lobby, "Start")
        await server.wait(5 if ending == "started" else 15 * 60)
        assert server.notices() == []


async def test_an_invitation_that_discord_fails_is_sent_once_it_can_be(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        await server.slash(ann, "roundtable start")
        asking = await server.press(ann, server.board(), "Invite")
        server.env.inject_error("POST", "/channels/*", status=403, code=50013)
        assert "keep trying" in (await pick(server, ann, asking, "Choose", ben)).text
        await server.wait(90)
        assert [list(call.message.ping_user_ids) for call in server.notices()] == [[ben.id]]
