"""Pausing by agreement, and resuming."""

import pytest

from bot.matches.deadlines import HOUR, MINUTE
from tests.harness.mishaps import Requests
from tests.harness.phases import at_table, stage


@at_table
async def test_a_pause_needs_everyone_stops_the_clock_and_keeps_the_choice(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        ann, ben, cat = game.members
        move, before = await game.ready(), await game.match()
        await server.wait(MINUTE)
        await game.slash(ann, "roundtable pause")
        await server.press(ben, game.board, "Agree to pause")
        assert (await game.match()).status == "playing"
        await server.press(cat, game.board, "Agree to pause")
        assert server.notices() == []

        await server.wait(20 * HOUR)
        assert "paused" in (await server.click(*move)).text
        assert "no seat" in (await server.press(server.members[3], game.board, "Resume")).text
        await server.press(ben, game.board, "Resume")
        match = await game.match()
        assert match.game.state == before.game.state
        assert (await game.seat()).clock.deadline >= match.now + 2 * MINUTE - 1
        assert await game.board_is_current()

        await server.click(*move)
        assert (await game.match()).details.moves == before.details.moves + 1


async def test_a_lone_member_pauses_at_once(serve):
    async with serve() as server:
        game = await stage(server, "start", seats=1, computers=1)
        await game.slash(game.actor, "roundtable pause")
        assert "Resume" in game.board.labels


@pytest.mark.parametrize(("phase", "asker"), [("lobby", 0), ("join", 3)])
async def test_neither_a_lobby_nor_a_stranger_can_pause(serve, phase, asker):
    async with serve() as server:
        game = await stage(server, phase)
        stored = await game.stored()
        assert (await game.slash(server.members[asker], "roundtable pause")).private
        assert await game.stored() == stored


async def test_play_on_withdraws_a_request_but_not_for_someone_who_has_left(serve):
    async with serve() as server:
        game = await stage(server, "join")
        asker, (stayer, leaver) = game.actor, game.others
        await game.confirm(leaver, "roundtable leave")
        await game.slash(asker, "roundtable pause")
        agree = game.board.button("Agree to pause")["custom_id"]

        await server.press(leaver, game.board, "Play on")
        assert "Agree to pause" in game.board.labels
        await server.press(stayer, game.board, "Play on")
        assert "lapsed" in (await server.click(stayer, game.board, agree)).text
        assert (await game.match()).status == "playing"


async def test_a_notice_after_a_pause_is_not_taken_for_a_repeat_of_the_one_before(serve):
    """Discord drops a message whose nonce it has seen in the last few minutes."""
    async with serve() as server:
        game = await stage(server, "join", seats=2)
        requests = Requests(server)
        await server.wait(21)
        for member in game.members:
            await game.slash(member, "roundtable pause")
        await server.press(game.actor, game.board, "Resume")
        await server.wait(21)
        first, second = (request.json["nonce"] for request in requests.made("POST"))
        assert first != second
