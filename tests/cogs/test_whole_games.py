"""Whole games through the real cogs, from the screens alone."""

import pytest

from tests.harness.playing import Table, finish_run, start_run


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["standard", "second-wind"])
@pytest.mark.parametrize("restarting", [False, True])
async def test_a_run_is_one_message_and_reaches_the_leaderboard(serve, rng, rules, restarting):
    async with serve(pictures=not restarting) as server:
        ann = server.members[0]
        board = await start_run(server, ann, rules=rules)
        await finish_run(server, ann, board, rng, server.restart if restarting else None)

        [placing] = (await server.match()).game.result()
        # Where there is a picture, it holds the score.
        said = board.text if restarting else board.alt_texts[0]
        assert f"{placing.score} of 36 Stars" in said
        assert [shown.id for shown in server.public()] == [board.id]
        assert await server.sql("SELECT score, rules FROM results") == [(placing.score, rules)]
        standings = await server.slash(ann, "leaderboard")
        assert f"{rules}**\n1st **Ann** · ⭐{placing.score} " in standings.text


@pytest.mark.parametrize(
    ("seats", "rules", "restarting", "pictures"),
    [
        (2, "standard", True, False),
        (3, "standard", False, True),
        (4, "standard", False, False),
        (2, "full", False, True),
        (4, "full", False, False),
        (3, "swift", False, False),
    ],
)
@pytest.mark.slow
async def test_members_play_a_whole_game_of_round_table(
    serve, rng, seats, rules, restarting, pictures
):
    async with serve(pictures=pictures) as server:
        table = await Table.start(server, server.members[:seats], rules=rules)
        await table.play(rng, after_each=server.restart if restarting else None)

        match = await table.match()
        winner = table.members[match.game.view(None).winners[0]]
        assert match.status == "finished"
        assert winner.name in table.board.text.splitlines()[0]
        assert bool(table.board.alt_texts) == pictures
        assert len(server.public()) <= match.turn + 2
        assert [shown.id for shown in server.public() if shown.buttons] == [table.board.id]
        assert await server.sql("SELECT COUNT(*) FROM results") == [(seats,)]
        standings = await server.slash(winner, "leaderboard")
        assert f"1st **{winner.name}** · 1" in standings.text
        assert "🏅1/1" in standings.text


async def test_one_member_plays_a_full_game_against_three_computers(serve, rng):
    async with serve() as server:
        table = await Table.start(server, server.members[:1], rules="full", computers=3)
        await table.play(rng)

        match = await table.match()
        assert match.status == "finished"
        assert await server.sql("SELECT COUNT(DISTINCT seat) FROM moves") == [(4,)]
        assert "solo rating" in table.board.text
        assert await server.sql("SELECT rating FROM results") == [(None,)]
