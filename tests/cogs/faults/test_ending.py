"""Who can stop a game that is not over."""

import pytest

from tests.harness.phases import TABLE_PHASES, in_a_run, stage

at_any_table = pytest.mark.parametrize("phase", ["lobby", *TABLE_PHASES])


async def ask_to_end(game, member):
    """A lobby ends without a question."""
    answer = await game.slash(member, "roundtable end")
    return await game.server.press(member, answer, "End the game") if answer.buttons else answer


async def ended_unrated(game):
    kept = [await game.server.sql(f"SELECT * FROM {table}") for table in ("results", "standings")]
    match = await game.match()
    return (match.status, match.slot, kept) == ("closed", None, [[], []])


@at_any_table
async def test_a_moderator_can_end_a_game_but_no_bystander_or_lone_player(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        stored = await game.stored()
        assert "Manage Messages" in (await ask_to_end(game, server.members[3])).text
        for member in (server.members[3], game.actor):
            answer = await server.click(member, game.board, f"roundtable:end:{game.id}:1:x")
            assert "Manage Messages" in answer.text
        assert await game.stored() == stored

        for _ in range(3):
            await ask_to_end(game, game.actor)
        assert not (await game.match()).over

        await server.wait(21)
        await ask_to_end(game, server.add_member("Mod", manage_messages=True))
        assert await ended_unrated(game)
        assert game.board.labels == ["Play again"]
        assert server.notices() == []


async def test_a_seated_moderator_can_end_a_paused_game(serve):
    async with serve() as server:
        server.members[0] = server.add_member("Mod", manage_messages=True)
        game = await stage(server, "join", seats=2)
        for member in game.members:
            await game.slash(member, "roundtable pause")
        await ask_to_end(game, game.members[0])
        assert await ended_unrated(game)


@pytest.mark.parametrize("phase", ["lobby", "play"])
async def test_a_game_ends_once_every_member_agrees(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        await ask_to_end(game, game.actor)
        for member in game.others:
            assert not (await game.match()).over
            question = await server.press(member, game.board, "Agree to end")
            if question.buttons:
                await server.press(member, question, "End the game")
        assert await ended_unrated(game)


async def test_an_opponents_silence_does_not_let_a_member_end_the_game_alone(serve):
    async with serve() as server:
        game = await stage(server, "start", seats=2)
        ann, ben = game.members
        for _ in range(3):
            await game.skip_to(ann, silent=ann)
            await game.time_out()
        await ask_to_end(game, ben)
        assert not (await game.seat(ann)).present
        assert not (await game.match()).over


async def test_a_request_to_end_lapses_with_the_turn(serve):
    async with serve() as server:
        game = await stage(server, "start", seats=2)
        await ask_to_end(game, game.members[0])
        turn = (await game.match()).turn
        await game.skip(lambda match: match.turn > turn)
        await ask_to_end(game, game.members[1])
        assert not (await game.match()).over


@in_a_run
async def test_a_moderator_can_end_a_run_as_it_stands_but_no_bystander(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        stored = await game.stored()
        assert not (await server.press(server.members[1], game.board, "Quit")).buttons
        await server.click(server.members[1], game.board, f"questathon:end:{game.id}")
        assert await game.stored() == stored

        moderator = server.add_member("Mod", manage_messages=True)
        question = await server.press(moderator, game.board, "Quit")
        await server.click(moderator, question, question.styled(4)[0]["custom_id"])
        assert await server.sql("SELECT member_id FROM results") == [(game.actor.id,)]
