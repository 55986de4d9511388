"""The bot goes away and comes back, and nobody is the worse for it."""

import pytest

from bot.matches.deadlines import DAY, HOUR, MINUTE
from tests.harness.mishaps import EDITS, Requests, gateway, refuse, relent
from tests.harness.phases import in_both_games, in_every_phase, stage


@in_every_phase
async def test_after_a_long_outage_nothing_is_forfeit_and_old_buttons_work(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        move, before = await game.ready(), await game.match()
        _, *kept = await game.stored()

        requests = Requests(server)
        await server.restart(down_for=8 * DAY)
        await server.wait(MINUTE)
        match = await game.match()
        assert (await game.stored())[1:] == kept
        assert match.status == before.status
        assert match.started is None or match.game.state == before.game.state
        assert not any(seat.misses for seat in match.seats)
        assert server.notices() == []
        assert len(requests) <= 2  # the board with its new countdown, and the old one away
        assert await game.board_is_current()

        member, shown, control = move
        await server.click(member, shown if shown.private else game.board, control)
        assert await game.version() == match.version + 1


@pytest.mark.parametrize("phase", ["sponsor", "play", "trim"])
async def test_a_half_built_choice_outlives_a_restart(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        panel = await game.slash(game.actor, "roundtable hand")
        await server.past_results(game.actor, panel)
        untouched, menu = repr(panel), panel.menus[0]
        value = next(each["value"] for each in menu["options"] if not each.get("default"))
        await server.click(game.actor, panel, menu["custom_id"], [value])
        await server.restart()
        again = await game.slash(game.actor, "roundtable hand")
        assert repr(again) == repr(panel) != untouched
        assert [o["value"] for o in again.menus[0]["options"] if o.get("default")] == [value]


async def test_a_short_restart_leaves_a_clock_running_and_repeats_no_notice(serve):
    async with serve() as server:
        game = await stage(server, "join")
        await server.wait(25)
        clock, requests = (await game.seat()).clock, Requests(server)
        await server.restart(down_for=10)
        assert ((await game.seat()).clock, requests.made("POST")) == (clock, [])
        await game.time_out()
        assert (await game.seat()).covered == 1


async def test_a_reminder_does_not_outlive_the_deadline_that_it_names(serve):
    async with serve() as server:
        game = await stage(server, "join")
        await server.wait(100)
        await server.restart(down_for=5 * MINUTE)
        assert server.notices() == []
        await server.wait(100)
        [reminder] = server.notices()
        assert f"<t:{int((await game.seat()).clock.deadline)}:R>" in reminder.text


async def test_a_pause_does_not_run_out_while_the_bot_is_down(serve):
    async with serve() as server:
        game = await stage(server, "join")
        await server.wait(HOUR)
        await server.restart(down_for=3 * DAY)
        await server.wait(HOUR)
        await server.press(game.actor, game.board, "Resume")
        assert (await game.match()).status == "playing"


@pytest.mark.parametrize("outage", ["shard", "server"])
async def test_no_clock_runs_out_while_members_cannot_reach_the_bot(serve, outage):
    async with serve() as server:
        game = await stage(server, "join")
        lost, back, which = {
            "shard": ("shard_disconnect", "shard_resumed", 0),
            "server": ("guild_unavailable", "guild_available", server.bot.guilds[0]),
        }[outage]
        await gateway(server, lost, which)
        await server.wait(10 * MINUTE - 10)
        await gateway(server, back, which)
        await server.wait(20)
        match = await game.match()
        assert (match.status, [seat.misses for seat in match.seats]) == ("playing", [0, 0, 0])

        await game.time_out()
        assert (await game.seat()).covered == 1


@in_both_games
async def test_a_board_left_behind_catches_up_after_a_restart(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        refuse(server, "*", "/channels/*", 0, status=502)
        await game.skip()
        assert not await game.board_is_current()
        relent(server)
        await server.restart()
        assert await game.board_is_current()


async def test_boards_that_are_up_to_date_cost_no_request_at_a_restart(serve):
    async with serve() as server:
        await stage(server, "join")
        await stage(server, "roll")
        refuse(server, "PATCH", EDITS, 0, status=502)
        requests = Requests(server)
        await server.restart()
        await server.wait(5)
        assert len(requests) == 0
