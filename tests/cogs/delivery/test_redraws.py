"""The order of writes after a move."""

from tests.harness.phases import stage


async def test_a_clicks_answer_goes_before_the_redraws_that_follow_from_it(serve):
    async with serve() as server:
        game = await stage(server, "join")
        await game.slash(game.others[0], "roundtable hand")
        click = await game.ready()
        before = len(server.env.http_requests)
        await server.click(*click)
        answer, *redraws = [request.path for request in server.env.http_requests[before:]]
        assert answer.endswith("/callback")
        assert redraws
        assert not any(path.endswith("/callback") for path in redraws)
