"""Discord is busy or broken, or will not take an answer."""

import pytest

from bot.matches.deadlines import MINUTE
from tests.harness.mishaps import EDITS, POSTS, Requests, refuse, relent, stalled_channel
from tests.harness.phases import in_both_games, in_every_phase, stage

ANSWERS = "/interactions/*/*/callback"


async def skip_a_move(game):
    moves = (await game.match()).details.moves
    await game.skip(lambda match: match.details.moves > moves)


@in_both_games
@pytest.mark.parametrize("status", [429, 502])
async def test_a_board_catches_up_to_the_latest_state_without_hammering(serve, phase, status):
    async with serve() as server:
        game = await stage(server, phase)
        refuse(server, "*", "/channels/*", 0, status=status)
        for _ in range(3):
            await skip_a_move(game)
        requests = Requests(server)
        await server.wait(MINUTE)
        assert len(requests) <= 5
        assert not await game.board_is_current()

        relent(server)
        await server.wait(16)
        assert await game.board_is_current()


@in_both_games
async def test_a_rate_limited_board_skips_to_the_latest_and_holds_up_no_other(serve, phase):
    async with serve() as server:
        slow = await stage(server, phase)
        other = await stage(server, "start", channel=await server.add_channel("other"))
        async with stalled_channel(server, server.channel):
            await skip_a_move(slow)
            await other.move()
            assert await other.board_is_current()
            requests = Requests(server)
        assert await slow.board_is_current()
        assert len(requests) <= 2


async def test_a_recap_and_a_notice_that_discord_drops_are_made_good(serve):
    async with serve() as server:
        game = await stage(server, "join", pace="relaxed")
        turn = (await game.match()).turn
        for method in ("PATCH", "DELETE"):
            refuse(server, method, EDITS, 0, status=502, times=1)
        match = await game.skip(lambda match: match.turn > turn)
        await server.restart()
        await server.wait(MINUTE)
        assert await game.board_is_current()
        pinged = [each.message.mention_user_ids for each in server.notices()]
        assert pinged == [[match.members[seat].id] for seat in match.game.decisions()]


async def test_a_notice_that_discord_drops_is_sent_once_it_recovers(serve):
    async with serve() as server:
        await stage(server, "join")
        refuse(server, "POST", POSTS, 0, status=502, times=1)
        await server.wait(21)
        assert server.notices() == []
        await server.wait(MINUTE)
        assert len(server.notices()) == 1


@in_every_phase
async def test_a_move_whose_interaction_has_died_reaches_the_board(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        move, version = await game.ready(), await game.version()
        refuse(server, "POST", ANSWERS, 10062, status=404)
        server.send_click(*move)
        await server.env.settle()
        assert await game.version() == version + 1
        assert await game.board_is_current()


@pytest.mark.parametrize("command", ["roundtable start", "questathon start"])
async def test_a_game_whose_command_has_died_still_gets_its_board(serve, command):
    async with serve() as server:
        refuse(server, "POST", ANSWERS, 10062, status=404)
        await server.members[0].slash(server.channel, command)
        [board] = server.public()
        assert board.buttons


@pytest.mark.parametrize("code", [10015, 50027])
async def test_a_panel_whose_token_has_died_is_tried_only_once(serve, code):
    async with serve() as server:
        game = await stage(server, "join")
        await game.slash(game.others[0], "roundtable hand")
        refuse(server, "PATCH", "/webhooks/*", code, status=401)
        first = len(server.env.http_requests)
        for _ in range(4):
            await skip_a_move(game)
        assert sum(r.path.startswith("/webhooks/") for r in server.env.http_requests[first:]) == 1
        assert await game.board_is_current()


@in_both_games
async def test_a_click_that_was_already_acknowledged_is_followed_up(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        _, shown, control = move = await game.ready()
        server.send_click(*move).defer_update()
        await server.env.settle()
        assert control not in [button["custom_id"] for button in shown.buttons]
        assert await game.board_is_current()


@pytest.mark.logs_errors
@in_both_games
async def test_a_move_that_cannot_be_shown_is_said_to_be_saved(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        move = await game.ready()
        refuse(server, "POST", ANSWERS, 0, status=502, times=1)
        assert "was saved" in (await server.click(*move)).text
        assert await game.board_is_current()


@in_both_games
async def test_a_board_that_automod_blocks_is_sent_without_members_names(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        assert "Ann" in game.board.text
        refuse(server, "*", "/channels/*", 200000, status=400, times=1)
        await skip_a_move(game)
        assert game.board.buttons
        assert "Ann" not in game.board.text
        assert (await game.match()).status == "playing"


async def test_a_board_that_is_deleted_under_a_press_is_posted_again_without_an_error(serve):
    async with serve() as server:
        game = await stage(server, "roll")
        move = await game.ready()
        server.send_click(*move)
        server.env.backend.delete_message(server.channel.id, move[1].id)
        await server.env.settle()
        assert await game.board_is_current()
