"""A database that is slow, locked or full, or that loses an answer."""

from contextlib import asynccontextmanager

import pytest

from bot.matches.deadlines import MINUTE
from bot.storage.database import StorageError
from tests.harness.mishaps import (
    Requests,
    full_database,
    held_game,
    locked_database,
    run_sql,
    slow_database,
    told,
)
from tests.harness.phases import PHASES, in_both_games, in_every_phase, stage

IN_TIME = 2.5  # simulated seconds


@pytest.mark.logs_errors
@in_every_phase
async def test_a_move_that_cannot_be_saved_leaves_no_trace_and_says_so(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        move, stored, board = await game.ready(), await game.stored(), repr(game.board)
        for mishap in (locked_database, full_database):
            async with mishap(server):
                answer = await server.click(*move)
            assert answer.private
            assert "not saved" in answer.text
            assert (await game.stored(), repr(game.board)) == (stored, board)

        version = await game.version()
        await server.click(*move)
        assert await game.version() == version + 1


@pytest.mark.parametrize(
    ("held", "phase"),
    [
        *(("database", phase) for phase in PHASES),
        *(("game", phase) for phase in ("lobby", "play", "roll")),
    ],
)
async def test_a_click_is_answered_in_time_and_its_move_follows(serve, phase, held):
    async with serve() as server:
        game = await stage(server, phase)
        move, version = await game.ready(), await game.version()
        before = repr(move[1])
        async with slow_database(server) if held == "database" else held_game(server, game.id):
            click = server.send_click(*move)
            await server.wait(IN_TIME)
            assert click.responded
            await server.wait(5)
            assert await server.sql("SELECT version FROM games") == [(version,)]
        assert await game.version() == version + 1
        assert repr(move[1]) != before
        assert await game.board_is_current()


@pytest.mark.parametrize("command", ["roundtable start", "questathon start", "questathon daily"])
async def test_a_slow_command_is_answered_in_time_and_keeps_its_audience(serve, command):
    async with serve() as server:
        async with slow_database(server):
            result = await server.members[0].slash(server.channel, command)
            await server.wait(IN_TIME)
            assert result._interaction.responded
        [shown] = [each for each in told(server, result._interaction) if each.buttons]
        assert shown.private == (command == "questathon daily")
        assert len(server.public()) == (not shown.private)


async def test_a_hand_that_is_slow_to_come_is_still_private(serve):
    async with serve() as server:
        game = await stage(server, "join")
        board = repr(game.board)
        async with held_game(server, game.id):
            click = server.send_click(game.actor, game.board, f"roundtable:hand:{game.id}")
            await server.wait(IN_TIME)
            assert click.responded
        assert told(server, click)[-1].private
        assert repr(game.board) == board


async def test_one_games_lock_holds_up_no_other_game(serve):
    async with serve() as server:
        stuck = await stage(server, "roll", channel=await server.add_channel("stuck"))
        game = await stage(server, "roll")
        version = await game.version()
        async with held_game(server, stuck.id):
            server.send_click(*await game.ready())
            await server.env.settle()
            assert await game.version() == version + 1


def lose_the_answer(server, monkeypatch, *, stay_down):
    """The next commit goes through, but the bot is told that it failed."""
    database, transaction = server.services.database, server.services.database.transaction

    async def down(*_):
        raise StorageError("the connection was lost")

    @asynccontextmanager
    async def unanswered():
        monkeypatch.setattr(database, "transaction", transaction)
        async with transaction() as tx:
            yield tx
        if stay_down:
            monkeypatch.setattr(database, "fetch", down)
        await down()

    monkeypatch.setattr(database, "transaction", unanswered)


@in_both_games
async def test_a_commit_whose_answer_is_lost_counts_once(serve, phase, monkeypatch):
    async with serve() as server:
        game = await stage(server, phase)
        move, version = await game.ready(), await game.version()
        lose_the_answer(server, monkeypatch, stay_down=False)
        assert "not saved" not in (await server.click(*move)).text
        assert await game.version() == version + 1
        assert await game.board_is_current()


async def test_a_lobby_whose_commit_goes_unanswered_is_shown(serve, monkeypatch):
    async with serve() as server:
        lose_the_answer(server, monkeypatch, stay_down=False)
        game = await stage(server, "lobby")
        assert await game.board_is_current()


@pytest.mark.logs_errors
@pytest.mark.parametrize("command", ["roundtable start", "questathon start"])
async def test_a_game_that_cannot_be_saved_does_not_begin(serve, command):
    async with serve() as server:
        async with full_database(server):
            assert "not saved" in (await server.slash(server.members[0], command)).text
        assert (server.public(), await server.sql("SELECT * FROM games")) == ([], [])


@pytest.mark.logs_errors
@in_both_games
async def test_a_move_in_doubt_is_said_to_be_and_the_board_settles_it(serve, phase, monkeypatch):
    async with serve() as server:
        game = await stage(server, phase)
        move, version = await game.ready(), await game.version()
        with monkeypatch.context() as patch:
            lose_the_answer(server, patch, stay_down=True)
            patch.setattr("bot.matches.host.ASK_AGAIN_AFTER", (0,))
            assert "Check the board" in (await server.click(*move)).text
        await server.wait(16)
        assert await game.version() == version + 1
        assert await game.board_is_current()


@pytest.mark.logs_errors
async def test_a_member_whose_move_could_not_be_saved_is_not_timed_out(serve):
    async with serve() as server:
        game = await stage(server, "join")
        move = await game.ready()
        await server.wait(110)
        async with locked_database(server):
            await server.click(*move)
        await server.wait(MINUTE)
        assert (await game.seat()).covered == 0


async def test_a_deadline_that_cannot_be_saved_is_tried_slowly_and_costs_nobody(serve, caplog):
    async with serve() as server:
        game = await stage(server, "join")
        await server.wait(110)
        await server.restart(down_for=20)
        await server.wait(110)
        async with locked_database(server):
            await server.wait(40)
        assert caplog.text.count(f"game={game.id} could not be saved") <= 4
        await server.wait(20)
        assert (await game.seat()).covered == 0
        await game.time_out()
        assert (await game.seat()).covered == 1


async def test_a_game_that_can_never_be_saved_stops_no_other_games_clock(serve):
    async with serve() as server:
        stuck = await stage(server, "start", channel=await server.add_channel("stuck"))
        await server.wait(1)
        game = await stage(server, "start")
        await run_sql(
            server,
            f"CREATE TRIGGER jam BEFORE UPDATE OF version ON games WHEN old.id = {stuck.id}"
            " BEGIN SELECT RAISE(ABORT, 'jammed'); END",
        )
        await server.restart(down_for=10 * MINUTE)
        await server.wait(1)
        await game.time_out()
        assert (await game.seat()).covered == 1


async def test_a_board_whose_id_cannot_be_saved_is_not_posted_over_and_over(serve):
    async with serve() as server:
        game = await stage(server, "roll")
        server.env.backend.delete_message(server.channel.id, game.board.id)
        await run_sql(
            server,
            "CREATE TRIGGER jam BEFORE UPDATE OF message_id ON posts"
            " BEGIN SELECT RAISE(ABORT, 'jammed'); END",
        )
        requests = Requests(server)
        await game.skip()
        await server.wait(MINUTE)
        assert len(requests.made("POST")) == 1

        await run_sql(server, "DROP TRIGGER jam")
        await server.wait(MINUTE)
        assert await server.sql("SELECT message_id FROM posts") == [(game.board.id,)]
