"""What counts as being at the table, and what a member is told about it."""

from bot.games.roundtable.ahead import upcoming
from bot.matches.deadlines import MISSES
from tests.harness.phases import stage


async def history(server, game):
    return (await server.click(game.actor, game.board, f"roundtable:history:{game.id}:0")).text


async def test_a_request_to_pause_outlasts_the_turn_and_one_to_end_is_said_to_lapse(serve):
    async with serve() as server:
        game = await stage(server, "join", seats=2)
        ann, ben = game.members
        await game.slash(ann, "roundtable pause")
        await game.confirm(ann, "roundtable end")
        turn = (await game.match()).turn
        await game.skip(lambda match: match.turn > turn)
        assert "to end the game has lapsed" in await history(server, game)
        await server.press(ben, game.board, "Agree to pause")
        assert (await game.match()).status == "paused"


async def test_the_table_is_told_when_a_request_to_pause_goes_with_its_maker(serve):
    async with serve() as server:
        game = await stage(server, "join")
        await game.slash(game.others[0], "roundtable pause")
        await game.confirm(game.others[0], "roundtable leave")
        assert "request to pause has lapsed" in await history(server, game)


async def test_answering_ahead_wipes_out_a_run_of_timeouts(serve):
    async with serve() as server:
        game = await stage(server, "sponsor")
        match = await game.match()
        seat = next(seat for seat in match.members if upcoming(match.game.view(seat)))
        key, member = upcoming(match.game.view(seat))[0].key, game.members[seat]
        await game.change(lambda match: setattr(match.seats[seat], "misses", MISSES - 1))
        panel = await server.past_results(member, await game.slash(member, "roundtable hand"))
        await server.click(member, panel, f"roundtable:ahead:{game.id}:{key}:0")
        assert (await game.seat(member)).misses == 0
        assert "Take back" in panel.labels


async def test_a_member_whose_seat_is_taken_is_told_once_and_can_take_it_back_there(serve):
    async with serve() as server:
        game = await stage(server, "join")
        away, seat = game.actor, game.members.index(game.actor)
        await game.change(lambda match: setattr(match.seats[seat], "misses", MISSES - 1))
        await game.time_out()
        await server.restart()
        await server.wait(10)

        def told():
            return [each for each in server.notices() if "taken your seat" in each.text]

        [notice] = told()
        assert list(notice.message.ping_user_ids) == [away.id]
        assert (await server.press(away, notice, "Take my seat back")).private
        assert (await game.seat()).present
        assert told() == []
