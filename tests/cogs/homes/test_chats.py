"""Playing where the bot has only interactions' tokens."""

import pytest

from bot.matches.deadlines import DAY, HOUR
from tests.harness.homes import KINDS, chat
from tests.harness.mishaps import Requests, gateway
from tests.harness.playing import finish_run, press_any, start_run


@pytest.mark.parametrize("kind", KINDS)
async def test_a_run_is_played_over_hours_and_a_restart_with_no_channel_request(serve, rng, kind):
    async with serve() as server:
        ann, requests = server.members[0], Requests(server)
        here = await chat(server, kind)
        board = await start_run(server, ann, channel=here)
        assert [shown.private for shown in server.answers] == [False]
        await press_any(server, ann, board, rng)
        await server.wait(2 * HOUR)
        await server.restart()
        await finish_run(server, ann, board, rng)
        assert "Ann" in (await server.slash(ann, "leaderboard", channel=here)).text
        await server.wait(HOUR)
        assert len(requests) == 0
        assert await server.sql("SELECT id FROM posts WHERE due_at IS NOT NULL") == []


async def test_a_board_that_cannot_be_taken_down_brings_the_run_back(serve, rng):
    async with serve() as server:
        ann, here = server.members[0], await chat(server, "group")
        old = await start_run(server, ann, channel=here)
        await server.wait(HOUR)
        await server.slash(ann, "questathon board", channel=here)
        await press_any(server, ann, old, rng)
        assert (await server.match()).details.moves == 1
        assert len(server.public(here)) == 2  # the one between could still be deleted
        await finish_run(server, ann, server.board(here), rng)


async def test_a_run_left_in_a_chat_closes_quietly_and_its_board_says_so_when_pressed(serve, rng):
    async with serve() as server:
        ann, here, requests = server.members[0], await chat(server, "dm"), Requests(server)
        board = await start_run(server, ann, channel=here)
        await press_any(server, ann, board, rng)
        await server.wait(8 * DAY)
        assert (await server.match()).over
        assert await server.sql("SELECT id FROM posts WHERE due_at IS NOT NULL") == []
        await press_any(server, ann, board, rng)
        assert ("Play again" in board.labels, len(requests)) == (True, 0)


async def test_someone_else_in_the_group_cannot_play_my_run_but_can_start_theirs(serve, rng):
    async with serve() as server:
        (ann, ben), here = server.members[:2], await chat(server, "group")
        board = await start_run(server, ann, channel=here)
        assert "someone else's" in (await press_any(server, ben, board, rng)).text
        await finish_run(server, ann, board, rng)
        await finish_run(server, ben, await server.press(ben, board, "Play again"), rng)
        leaders = (await server.slash(ann, "leaderboard", channel=here)).text
        assert ("Ann" in leaders, "Ben" in leaders) == (True, True)


async def test_a_run_is_played_where_discord_makes_every_reply_private(serve, rng):
    async with serve() as server:
        ann, here = server.members[0], await chat(server, "muted")
        board = await start_run(server, ann, channel=here)
        assert board.private
        assert "only to you" in server.answers[-1].text
        for label in ("Rules", "Details", "Quit"):
            await server.press(ann, board, label)
        await finish_run(server, ann, board, rng)
        assert server.public(here) == []


async def test_every_chat_has_a_daily_of_its_own_and_deals_it_once(serve, rng):
    async with serve() as server:
        ann, ben = server.members[:2]
        places = [server.channel, *[await chat(server, kind) for kind in KINDS]]
        for here in places:
            await server.slash(ann, "questathon daily", channel=here)
            await server.slash(ann, "questathon daily", channel=here)
        await server.slash(ben, "questathon daily", channel=places[KINDS.index("group") + 1])
        dealt = await server.sql("SELECT COUNT(*) FROM games GROUP BY seed ORDER BY 1")
        assert dealt == [(1,), (1,), (1,), (2,)]


async def test_a_members_own_install_does_not_stop_the_purge_of_a_server_that_removed_the_bot(
    serve, rng
):
    async with serve() as server:
        ann = server.members[0]
        await finish_run(server, ann, await start_run(server, ann), rng)
        server.env.chats.servers_without_app.add(server.guild.id)
        server.bot._connection._remove_guild(guild := server.bot.get_guild(server.guild.id))
        await gateway(server, "guild_remove", guild)
        await server.wait(HOUR)
        assert "Ann" not in (await server.slash(ann, "leaderboard", channel=server.channel)).text
        board = await start_run(server, ann, channel=server.channel)
        await finish_run(server, ann, board, rng)
        await server.wait(31 * DAY)
        assert await server.sql("SELECT guild_id FROM results") == [(-server.channel.id,)]


async def test_a_run_begun_before_the_server_added_the_bot_can_be_finished(serve, rng):
    async with serve() as server:
        ann, here = server.members[0], await chat(server, "server")
        board = await start_run(server, ann, channel=here)
        server.env.chats.servers_without_app.clear()
        await finish_run(server, ann, board, rng)


@pytest.mark.parametrize("kind", KINDS)
async def test_what_needs_a_server_is_not_offered_in_a_chat_and_is_refused_there(serve, kind):
    async with serve() as server:
        ann, here = server.members[0], await chat(server, kind, administrator=True)
        everything = {each["name"] for each in server.env.backend.commands[None].values()}
        offered = {each["name"] for each in server.env.chats.commands(ann.id, here.id)}
        assert everything - offered == {"setup", "standings", "competition", "decks"}
        for command in ("setup", "standings new-season", "competition list", "decks list"):
            assert "only in a server" in (await server.slash(ann, command, channel=here)).text
        race = await server.slash(ann, "questathon race", channel=here)
        assert "several members" in race.text
        assert "oauth2/authorize" in race.text


async def test_a_chats_leaderboard_opens_with_its_dailies(serve, rng):
    async with serve() as server:
        ann, here = server.members[0], await chat(server, "group")
        await finish_run(
            server, ann, await server.slash(ann, "questathon daily", channel=here), rng
        )
        leaders = (await server.slash(ann, "leaderboard", channel=here)).text
        assert leaders.index("The daily challenge") < leaders.index("Ann")
        assert leaders.index("Ann") < leaders.index("Round Table daily")
        assert "/roundtable start" not in leaders
