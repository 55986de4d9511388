"""Deadlines, notices and reminders, and what a timeout brings."""

from dataclasses import replace

import pytest

from bot.games.catalog import RULEBOOKS
from bot.matches.deadlines import DAY, HOUR, MINUTE
from tests.harness.phases import at_table, stage


@at_table
async def test_a_live_decision_has_a_countdown_a_notice_a_reminder_then_a_stand_in(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        before, allowed = await game.match(), (4 if phase == "sponsor" else 2) * MINUTE
        awaited = [game.members[seat] for seat in sorted(before.game.decisions())]
        deadline = (await game.seat()).clock.deadline
        assert deadline == pytest.approx(before.now + allowed, abs=1)
        assert f"<t:{int(deadline)}:R>" in game.board.text
        assert f"<t:{int(deadline)}:R>" in (await game.slash(game.actor, "roundtable hand")).text

        await server.wait(19)
        assert server.notices() == []
        await server.wait(2)
        notices = server.notices()
        assert [each.message.mention_user_ids for each in notices] == [[m.id] for m in awaited]
        assert (await server.press(game.actor, notices[0], "My hand")).private

        await server.wait(allowed * 3 / 4 - 22)
        assert [each.id for each in server.notices()] == [each.id for each in notices]
        await server.wait(2)
        reminders = server.notices()
        assert [each.message.mention_user_ids for each in reminders] == [[m.id] for m in awaited]
        assert all(f"<t:{int(deadline)}:R>" in each.text for each in reminders)

        for member in awaited[1:]:
            await game.move(member)
        assert [each.id for each in server.notices()] == [reminders[0].id]
        await server.wait(allowed / 4 - 2)
        assert (await game.seat()).covered == 0
        await server.wait(2)
        seat = await game.seat()
        assert (seat.covered, seat.misses, seat.present) == (1, 1, True)
        assert (await game.match()).status == "playing"
        assert server.notices() == []
        assert await game.board_is_current()


@pytest.mark.parametrize("phase", ["sponsor", "join"])
async def test_a_relaxed_decision_has_a_notice_at_once_and_lasts_a_day(serve, phase):
    async with serve() as server:
        game = await stage(server, phase, pace="relaxed")
        [notice] = server.notices()
        assert notice.message.mention_user_ids == [game.actor.id]

        await server.wait(18 * HOUR + 1)
        [reminder] = server.notices()
        assert reminder.id != notice.id
        await server.wait(6 * HOUR - 2)
        assert (await game.seat()).covered == 0
        await server.wait(2)
        assert (await game.seat()).covered == 1
        assert await game.board_is_current()


async def test_the_stand_in_is_the_knight(serve, monkeypatch):
    book, asked = RULEBOOKS["roundtable"], []

    def knight(view, rng):
        asked.append(view.seat)
        return book.players["knight"](view, rng)

    spied = replace(book, players={**book.players, "knight": knight})
    monkeypatch.setitem(RULEBOOKS, "roundtable", spied)
    async with serve() as server:
        game = await stage(server, "join")
        await game.time_out()
        assert asked == [game.members.index(game.actor)]


async def test_choosing_cards_or_opening_a_panel_does_not_wind_the_clock(serve):
    async with serve() as server:
        game = await stage(server, "trim")
        deadline = (await game.seat()).clock.deadline
        await server.wait(MINUTE)
        await game.ready()
        await game.slash(game.actor, "roundtable board")
        assert (await game.seat()).clock.deadline == deadline


async def test_three_timeouts_in_a_row_hand_over_the_seat_until_it_is_taken_back(serve):
    async with serve() as server:
        game = await stage(server, "start")
        ann = game.members[0]
        for present in (True, True, False):
            await game.skip_to(ann, silent=ann)
            await game.time_out()
            assert (await game.seat()).present == present

        covered = (await game.seat()).covered
        panel = await server.press(ann, game.board, "My hand")
        await server.press(ann, panel, "Take my seat back")
        await game.skip_to(ann)
        await game.move()
        seat = await game.seat()
        assert (seat.present, seat.misses, seat.covered) == (True, 0, covered)


async def test_a_move_of_ones_own_breaks_a_row_of_timeouts(serve):
    async with serve() as server:
        game = await stage(server, "start")
        ann = game.members[0]
        for acts in (False, False, True, False, False):
            await game.skip_to(ann, silent=ann)
            await (game.move() if acts else game.time_out())
        seat = await game.seat()
        assert (seat.present, seat.misses, seat.covered) == (True, 2, 4)


async def test_a_lone_member_among_computers_has_no_move_clock(serve):
    async with serve() as server:
        game = await stage(server, "start", seats=1, computers=2)
        stored = await game.stored()
        await server.wait(HOUR - 1)
        assert await game.stored() == stored
        assert server.notices() == []
        assert "<t:" not in game.board.text

        await server.wait(2)
        assert ((await game.match()).status, (await game.seat()).covered) == ("paused", 0)
        await server.wait(DAY)
        assert (await game.match()).status == "closed"


async def test_the_board_follows_the_game_after_every_token_has_died(serve):
    async with serve() as server:
        game = await stage(server, "join", pace="relaxed")
        for member in game.members:
            await game.slash(member, "roundtable hand")
        await server.wait(16 * MINUTE)
        first, board = len(server.env.http_requests), game.board.text

        await game.change(lambda match: match.close("moderator"))
        assert game.board.text != board
        assert await game.board_is_current()
        assert all(r.path.startswith("/channels/") for r in server.env.http_requests[first:])
