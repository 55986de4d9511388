"""What a table costs in channel requests, and how soon its board shows a change."""

import pytest

from cogs.delivery.redraws import LULL
from cogs.tables.threads import THREADS
from tests.harness.limits import TEXT, walk
from tests.harness.mishaps import Requests
from tests.harness.phases import stage

COMPONENTS_V2 = 1 << 15


async def with_panels(server, phase):
    game = await stage(server, phase)
    for member in game.members:
        await game.slash(member, "roundtable hand")
    await game.slash(game.actor, "roundtable board")
    return game


async def test_a_board_is_edited_by_the_token_of_my_hand(serve):
    async with serve() as server:
        game = await stage(server, "join")
        assert (await server.press(game.actor, game.board, "My hand")).private
        requests = Requests(server)
        await game.move()
        assert await game.board_is_current()
        assert len(requests) == 0


async def test_with_no_token_a_lesser_change_waits_for_a_lull(serve):
    async with serve() as server:
        game = await with_panels(server, "join")
        server.services.writer.tokens.clear()
        requests = Requests(server)
        await game.move()
        assert len(requests) == 0
        await server.wait(19)
        assert len(requests) == 0
        await server.wait(2)  # the notice takes it along
        assert await game.board_is_current()
        await server.wait(LULL)
        assert [request.method for request in requests.made()] == ["PATCH", "POST"]


async def test_a_member_with_no_panel_sees_their_turn_on_the_board_at_once(serve):
    async with serve() as server:
        game = await stage(server, "join")
        await game.move()
        assert await game.board_is_current()


async def test_every_reveal_and_new_turn_shows_at_once(serve):
    async with serve() as server:
        game = await with_panels(server, "start")
        server.services.writer.tokens.clear()

        def news(match):
            history = match.game.view(None).history
            return match.turn, sum(type(each).__name__ == "Revealed" for each in history)

        while (seen := news(await game.match()))[1] < 4:
            await game.skip(lambda match, seen=seen: news(match) != seen)
            assert await game.board_is_current()


@pytest.mark.parametrize("threads", [False, True])
async def test_a_bystander_who_repeats_start_causes_no_edit(serve, threads):
    async with serve() as server:
        server.channel = await server.add_channel(
            "tables", attach_files=False, create_public_threads=threads
        )
        game = await stage(server, "join")
        first = len(server.env.http_requests)
        board, opened = game.board, THREADS if threads else 0
        before = board.message.edited_timestamp
        for attempt in range(5):
            await server.wait(2)  # or it would be taken for a second tap
            answer = await game.slash(server.members[3], "roundtable start")
            assert answer.private == (attempt >= opened)
        assert await server.sql("SELECT COUNT(*) FROM games") == [(1 + opened,)]
        assert board.message.edited_timestamp == before  # not even through a token
        on_the_board = [r for r in server.env.http_requests[first:] if str(board.id) in r.path]
        assert [request.method for request in on_the_board] == ["GET"]


async def test_a_notice_is_plain_content_that_names_the_game_and_the_decision(serve):
    async with serve() as server:
        game = await stage(server, "join")
        await server.wait(21)
        [notice] = server.notices()
        assert notice.message.content == (
            f"<@{game.actor.id}>, it is your move in Quests of the Round Table. "
            "Will you join the quest?"
        )
        assert not int(notice.message.flags) & COMPONENTS_V2
        assert not any(each["type"] == TEXT for each in walk(notice.message.components))

        await server.press(game.actor, notice, "My hand")
        requests = Requests(server)
        await game.move()
        assert server.notices() == []
        assert requests.made("DELETE") == []
