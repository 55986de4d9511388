"""What entrants are told, and when: moves, reminders, calls, results and cancellations."""

import pytest

from bot.matches.deadlines import DAY, HOUR, MINUTE
from tests.harness.events import Event
from tests.harness.mishaps import EDITS, refuse, relent


def mentioned(shown):
    return set(shown.message.mention_user_ids)


@pytest.mark.parametrize("kind", ["annual", "tournament", "night"])
async def test_entrants_are_reminded_and_told_of_a_cancellation(held, kind):
    options = {"deck": "Island of Tilly"} if kind == "annual" else {}
    async with held(4, kind, begin=False, **options) as (server, event):
        everyone = {member.id for member in server.members}
        await server.wait(HOUR + 46 * MINUTE)
        [reminder] = event.calls()
        assert mentioned(reminder) == everyone
        await server.press(
            server.olga, await server.slash(server.olga, "competition cancel"), "Call"
        )
        [told] = event.calls()
        assert ("An organiser cancelled it" in told.text, mentioned(told)) == (True, everyone)


async def test_a_cancelled_one_ranks_nobody_and_its_tables_say_so(held):
    async with held(4) as (server, cup):
        await cup.play_round()
        [table], standings = await cup.tables(), cup.board.button("Standings")["custom_id"]
        await server.press(
            server.olga, await server.slash(server.olga, "competition cancel"), "Call"
        )
        await cup.catch_up()
        assert "competition was called off" in cup.table_board(table).text
        seen = (
            cup.board,
            cup.table_board(table),
            await server.click(server.olga, cup.board, standings),
        )
        assert not any("1st" in shown.text or "placed" in shown.text for shown in seen)


async def test_a_races_finish_is_told_to_its_runners_and_its_call_is_retired(serve):
    async with serve() as server:
        ann, ben = server.members[:2]
        race = await Event.race(server, [ann, ben], pace="relaxed")
        await race.run(ann, "slots+1")
        await race.run(ben, "one")
        board, told = server.public()
        assert "**Ann** wins!" in board.text  # not a minute later, with the progress
        assert ("**Ann** wins!" in told.text, mentioned(told)) == (True, {ann.id, ben.id})


async def test_a_result_is_not_announced_before_its_board_shows_it(serve):
    async with serve() as server:
        ann, ben = server.members[:2]
        race = await Event.race(server, [ann, ben])
        server.services.writer.tokens.clear()
        refuse(server, "PATCH", EDITS, 0, status=502)
        await race.run(ann, "slots+1")
        await race.run(ben, "one")
        await server.wait(MINUTE)
        assert not any("wins!" in shown.text for shown in server.public())
        relent(server)
        await server.wait(16)
        assert ["wins!" in shown.text for shown in server.public()] == [True, True]


async def test_a_runner_can_start_a_race_whose_host_has_gone_quiet(serve):
    async with serve() as server:
        ann, ben, cat, _ = server.members
        race = await Event.race(server, [ann, ben], start=False, pace="relaxed")
        assert "take over after 60 quiet minutes" in (await race.start(ben)).text
        await server.wait(HOUR)
        assert "Only the host" in (await race.start(cat)).text
        await race.start(ben)
        assert (await race.stored()).status == "running"


async def test_a_sign_up_that_its_lone_host_has_left_gives_way_to_a_new_one(serve):
    async with serve() as server:
        ann, ben = server.members[:2]
        old = await Event.race(server, [ann], start=False, pace="relaxed")
        await server.wait(HOUR)
        new = await Event.race(server, [ben], start=False)
        await server.wait(5)
        assert ("Join" in old.board.labels, "Join" in new.board.labels) == (False, True)


async def test_a_sign_up_that_is_slept_through_says_why_it_moved(held):
    async with held(4, begin=False) as (server, cup):
        await server.restart(down_for=DAY)
        [told] = cup.calls()
        assert "could not start" in told.text
