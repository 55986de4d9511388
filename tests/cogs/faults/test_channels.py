"""Boards, threads, channels and servers that go away, and permissions that are missing."""

import pytest

from bot.matches.deadlines import DAY, HOUR, MINUTE
from tests.harness.mishaps import (
    EDITS,
    POSTS,
    Requests,
    add_thread,
    gateway,
    refuse,
    set_permissions,
)
from tests.harness.phases import at_table, in_both_games, in_every_phase, stage

before_and_in_both_games = pytest.mark.parametrize("phase", ["lobby", "join", "roll"])


async def move_elsewhere(game):
    """A change that is not a click on the board, so that the board has to be written."""
    match = await game.match()
    if match.status == "lobby":
        game.server.services.writer.tokens.clear()  # as after a quarter of an hour
        await game.slash(game.server.members[3], "roundtable join")
    else:
        await game.skip(lambda later: later.details.moves > match.details.moves)


@in_every_phase
async def test_a_deleted_board_is_posted_again(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        server.env.backend.delete_message(server.channel.id, game.board.id)
        await move_elsewhere(game)
        assert await game.board_is_current()


@before_and_in_both_games
async def test_the_board_command_leaves_one_board(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        old = game.board
        await game.slash(game.actor, f"{(await game.match()).book.name} board")
        assert game.board.id != old.id
        assert await game.board_is_current()


@before_and_in_both_games
@pytest.mark.parametrize("code", [50005, 50083], ids=["another application's", "archived"])
async def test_a_board_that_cannot_be_edited_is_replaced(serve, phase, code):
    async with serve() as server:
        game = await stage(server, phase, channel=await add_thread(server))
        refuse(server, "PATCH", EDITS, code, status=400, times=1)
        requests = Requests(server)
        await move_elsewhere(game)
        # Only the post reopens an archived thread, so the old board can go only after it.
        assert [request.method for request in requests.made()] == ["PATCH", "POST", "DELETE"]
        assert await game.board_is_current()


@before_and_in_both_games
async def test_an_edit_that_discord_rations_is_tried_again(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        board, requests = game.board, Requests(server)
        refuse(server, "PATCH", EDITS, 30046, status=429, times=1)
        await move_elsewhere(game)
        await server.wait(16)
        assert [request.method for request in requests.made()] == ["PATCH", "PATCH"]
        assert game.board.id == board.id
        assert await game.board_is_current()


async def test_an_old_board_stays_if_its_replacement_is_refused(serve):
    async with serve() as server:
        game = await stage(server, "join", pace="relaxed")
        await server.wait(2 * HOUR)
        board = game.board
        refuse(server, "POST", POSTS, 50013)
        await move_elsewhere(game)
        assert game.board.id == board.id
        assert "Resume" in board.labels


@at_table
async def test_a_table_that_the_bot_is_shut_out_of_pauses_until_it_is_let_back(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        move = await game.ready()
        await set_permissions(server, server.channel, view_channel=False)
        requests = Requests(server)
        await server.click(*move)
        await server.wait(HOUR)
        match = await game.match()
        assert (match.status, match.details.reason) == ("paused", "unreachable")
        assert len(requests) <= 2

        panel = await game.slash(game.actor, "roundtable hand")
        assert "View Channel" in (await server.press(game.actor, panel, "Resume")).text
        await set_permissions(server, server.channel)
        assert (await game.match()).status == "playing"
        assert await game.board_is_current()


@before_and_in_both_games
@pytest.mark.parametrize("code", [50001, 50013, 160005])
async def test_a_refusal_is_retried_sparingly_and_the_game_closes_in_time(serve, phase, code):
    async with serve() as server:
        game = await stage(server, phase, channel=await add_thread(server))
        refuse(server, "*", "/channels/*", code)
        requests = Requests(server)
        await move_elsewhere(game)
        await server.wait(MINUTE)
        await server.restart()
        await server.wait(8 * DAY)
        assert (await game.match()).over
        assert len(requests) <= 25  # in eight days


@before_and_in_both_games
@pytest.mark.parametrize("lost", ["channel", "thread", "parent", 10003])
async def test_a_game_closes_when_its_place_has_gone(serve, phase, lost):
    async with serve() as server:
        backend = server.env.backend
        channel = await add_thread(server) if lost in ("thread", "parent") else server.channel
        game = await stage(server, phase, channel=channel)
        requests = Requests(server)
        if isinstance(lost, str):
            backend.delete_channel((server.channel if lost == "parent" else channel).id)
        else:  # while the bot was not listening
            refuse(server, "*", "/channels/*", lost, status=404)
            await move_elsewhere(game)
        await server.env.settle()
        assert await server.sql("SELECT slot, due_at FROM games") == [(None, None)]
        assert len(await server.sql("SELECT * FROM results")) == (phase == "roll")
        await server.wait(HOUR)
        assert len(requests) <= 2


@pytest.mark.parametrize(
    ("in_thread", "permission", "name"),
    [
        (False, "view_channel", "View Channel"),
        (False, "send_messages", "Send Messages"),
        (True, "send_messages_in_threads", "Send Messages in Threads"),
    ],
)
async def test_a_missing_permission_is_named_at_the_start(serve, in_thread, permission, name):
    async with serve() as server:
        channel = await add_thread(server) if in_thread else server.channel
        await set_permissions(server, server.channel, **{permission: False})
        for command in ("roundtable start", "questathon start"):
            answer = await server.slash(server.members[0], command, channel=channel)
            assert answer.private
            assert name in answer.text
        # A run needs only its own buttons.
        assert await server.sql("SELECT game FROM games") == [("questathon",)]


async def test_a_table_does_not_open_in_a_locked_thread(serve):
    async with serve() as server:
        thread = await add_thread(server)
        server.env.backend.edit_channel(thread.id, {}, thread_metadata={"locked": True})
        admin = server.add_member("Admin", administrator=True)
        assert "unlock" in (await server.slash(admin, "roundtable start", channel=thread)).text
        assert await server.sql("SELECT * FROM games") == []


async def test_a_permission_lost_in_the_lobby_is_named_when_start_is_pressed(serve):
    async with serve() as server:
        game = await stage(server, "lobby")
        await set_permissions(server, server.channel, send_messages=False)
        assert "Send Messages" in (await server.press(game.actor, game.board, "Start")).text
        assert (await game.match()).status == "lobby"


@pytest.mark.parametrize("command", ["roundtable start", "questathon start"])
async def test_a_lack_of_attach_files_is_named_at_the_start(serve, command):
    async with serve() as server:
        assert "Attach Files" in (await server.slash(server.members[0], command)).text
        assert not server.board().message.attachments


@in_both_games
async def test_a_game_goes_on_in_text_when_its_picture_is_refused(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        await set_permissions(server, server.channel, attach_files=True)
        refuse(server, "*", "/channels/*", 50013, times=1)
        await move_elsewhere(game)
        assert (await game.match()).status == "playing"
        assert not game.board.message.attachments
        assert await game.board_is_current()


@in_both_games
async def test_nothing_is_sent_by_direct_message(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        await game.move()
        await server.wait(8 * DAY)
        assert (await game.match()).over
        paths = [request.path for request in server.env.http_requests]
        assert not any(path.startswith("/users/") for path in paths)
        assert {path.split("/")[2] for path in paths if path.startswith("/channels/")} == {
            str(server.channel.id)
        }


async def test_a_slow_table_leaves_at_most_one_message_a_turn(serve):
    async with serve() as server:
        game = await stage(server, "start", pace="relaxed")
        for _ in range(8):
            await server.wait(19 * HOUR)
            await move_elsewhere(game)
            await game.slash(game.actor, "roundtable board")
        match = await game.change(lambda match: match.close("moderator"))
        assert len(server.public()) <= 1 + match.turn
        assert server.notices() == []


async def test_a_run_stays_one_message_however_it_is_played(serve):
    async with serve() as server:
        game = await stage(server, "roll")
        await game.slash(game.actor, "questathon roll", dice=1)
        await game.slash(game.actor, "questathon start")
        await server.wait(DAY)
        await game.move()
        await game.confirm(game.actor, "questathon quit")
        assert len(server.public()) == 1


@before_and_in_both_games
@pytest.mark.parametrize("restarted", [False, True])
async def test_a_game_waits_while_the_bot_is_out_of_its_server(serve, phase, restarted):
    async with serve() as server:
        game, backend = await stage(server, phase), server.env.backend
        guild, before = backend.guilds[server.guild.id], await game.match()
        if restarted:
            del backend.guilds[guild.id]
            await server.restart()
        else:
            await gateway(server, "guild_remove", server.bot.guilds[0])
        await server.wait(20 * DAY)
        assert await game.version() == before.version

        backend.guilds[guild.id] = guild
        await (
            server.restart() if restarted else gateway(server, "guild_join", server.bot.guilds[0])
        )
        await server.wait(19)
        match = await game.match()
        assert (match.status, any(seat.misses for seat in match.seats)) == (before.status, False)
        await server.wait(10)
        assert await game.board_is_current()
        await server.wait(9 * DAY)
        assert (await game.match()).over  # its clocks run again
