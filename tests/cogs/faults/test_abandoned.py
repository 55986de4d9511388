"""Games that nobody is playing: they pause, they close, and their channel is free again."""

import pytest

from bot.matches.deadlines import DAY, HOUR, MINUTE
from tests.harness.mishaps import Requests
from tests.harness.phases import at_table, in_a_run, stage


async def is_free(game):
    """Whether the game holds neither its channel nor a timer, and a new one can begin."""
    held = await game.server.sql("SELECT slot, due_at FROM games WHERE id = ?", game.id)
    lobby = await game.slash(game.members[0], "roundtable start")
    return held == [(None, None)] and game.board.id == game.server.answers[0].id and bool(lobby)


@pytest.mark.parametrize(("pace", "patience"), [("live", 15 * MINUTE), ("relaxed", DAY)])
async def test_an_idle_lobby_closes_and_a_newcomer_gives_it_longer(serve, pace, patience):
    async with serve() as server:
        game = await stage(server, "lobby", pace=pace)
        await server.wait(patience - 1)
        await game.move()
        assert f"<t:{int((await game.match()).details.deadline)}:R>" in game.board.text
        await server.wait(patience - 1)
        assert (await game.match()).status == "lobby"
        await server.wait(2)
        assert game.board.labels == ["Play again"]
        assert await is_free(game)


@at_table
async def test_an_abandoned_table_pauses_and_closes_a_day_later_with_no_result(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        await server.wait(2 * HOUR)  # if one seat falls to the stand-in, the other has an hour
        match = await game.match()
        assert match.status == "paused"
        assert "Resume" in game.board.labels
        away = [seat for seat in match.seats if seat.presence == "away"]
        assert [each.labels for each in server.notices()] == [["Take my seat back"]] * len(away)
        assert match.details.deadline == pytest.approx(match.updated_at + DAY)

        await server.wait(match.details.deadline - match.now - 1)
        assert (await game.match()).status == "paused"
        await server.wait(2)
        assert game.board.labels == ["Play again"]
        assert server.notices() == []
        assert await server.sql("SELECT * FROM results") == []
        assert await is_free(game)


async def test_a_relaxed_table_stays_paused_for_seven_days(serve):
    async with serve() as server:
        game = await stage(server, "join", pace="relaxed", seats=2)
        for member in game.members:
            await game.slash(member, "roundtable pause")
        await server.wait(7 * DAY - 1)
        assert (await game.match()).status == "paused"
        await server.wait(2)
        assert await is_free(game)


async def test_a_break_that_everyone_takes_does_not_cost_the_game(serve):
    async with serve() as server:
        game = await stage(server, "start", seats=2)
        await server.wait(5 * HOUR)
        await server.press(game.members[0], game.board, "Resume")
        await game.slash(game.members[1], "roundtable join")
        match = await game.skip()
        assert match.status == "finished"
        assert all(seat.rating and seat.covered <= 3 for seat in match.seats)
        placed = await server.sql("SELECT place FROM results ORDER BY seat")
        assert placed == [(placing.place,) for placing in match.game.result()]


@in_a_run
async def test_an_idle_run_closes_after_seven_days_and_counts_as_it_stood(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        score, requests = (await game.match()).game.view(0).score, Requests(server)
        await server.wait(7 * DAY - 1)
        assert len(requests) == 0
        await server.wait(2)
        assert await server.sql("SELECT score FROM results") == [(score,)]
        assert [shown.labels[0] for shown in server.public()] == ["Play again"]
        assert (await stage(server, "roll")).id != game.id


async def test_each_move_gives_a_run_seven_more_days(serve):
    async with serve() as server:
        game = await stage(server, "roll")
        await server.wait(6 * DAY)
        await game.move()
        await server.wait(6 * DAY)
        assert (await game.match()).status == "playing"


@in_a_run
async def test_a_run_that_is_quit_counts_as_it_stood(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        score = (await game.match()).game.view(0).score
        await game.confirm(game.actor, "questathon quit")
        assert await server.sql("SELECT score FROM results") == [(score,)]
        assert await server.sql("SELECT DISTINCT games FROM standings") == [(1,)]


@pytest.mark.parametrize("phase", ["lobby", "join"])
async def test_starting_in_a_taken_channel_links_to_its_game_and_suggests_a_thread(serve, phase):
    async with serve() as server:
        server.channel = await server.add_channel("no-threads", create_public_threads=False)
        game = await stage(server, phase)
        answer = await game.slash(server.members[3], "roundtable start")
        assert answer.private
        assert f"/{server.channel.id}/{game.board.id}" in answer.text
        assert "thread" in answer.text
        assert await server.sql("SELECT id FROM games") == [(game.id,)]
