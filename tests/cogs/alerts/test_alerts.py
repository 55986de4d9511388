"""Your turn, by DM."""

from bot.matches.deadlines import DAY, HOUR
from bot.storage.alerts import DELAY
from tests.harness.mishaps import Requests, refuse, relent
from tests.harness.playing import Table

SOON = DELAY + 1


async def ask(server, member):
    return await server.press(member, await server.slash(member, "games"), "Tell me by DM")


def alerts(server, member):
    """Those after the greeting."""
    return server.public(server.dm(member))[1:]


def sent_to(server, requests, member):
    path = f"/channels/{server.dm(member).id}/messages"
    return [each for each in requests.made("POST") if each.path == path]


async def awaiting(server, member, rng, channel=None, pace="relaxed"):
    """A table of Ann and Ben at which that member has a decision open."""
    table = await Table.start(server, server.members[:2], channel, pace=pace)
    while member not in (awaited := await table.awaited()):
        await table.decide(awaited[0], rng)
    return table


async def test_nobody_gets_a_dm_without_asking(serve, rng):
    async with serve() as server:
        await awaiting(server, server.members[0], rng)
        await server.wait(20 * HOUR)
        assert server.env.backend.dm_channels == {}


async def test_one_dm_covers_a_wait_in_two_games_and_a_restart(serve, rng):
    async with serve() as server:
        ann = server.members[0]
        first = await awaiting(server, ann, rng)
        assert "two minutes" in (await server.press(ann, server.notices()[-1], "Tell me")).text
        requests = Requests(server)
        await server.wait(SOON)
        [dm] = alerts(server, ann)
        assert ("1 game awaits" in dm.text, dm.labels) == (True, ["Stop"])
        assert f"/{server.guild.id}/{server.channel.id}/{first.board.id}" in dm.text

        side = await server.add_channel("side", attach_files=False)
        await awaiting(server, ann, rng, side)
        await server.restart()
        await server.wait(19 * HOUR)  # past the reminders
        assert ("2 games await" in dm.text, str(side.id) in dm.text) == (True, True)
        assert len(sent_to(server, requests, ann)) == 1
        assert any(str(ann.id) in notice.text for notice in server.notices())


async def test_a_member_who_plays_on_is_not_sent_for_and_the_next_wait_is_a_new_dm(serve, rng):
    async with serve() as server:
        ann, ben = server.members[:2]
        await ask(server, ann)
        table, requests = await awaiting(server, ann, rng), Requests(server)
        for _ in range(6):
            await server.wait(DELAY / 4)
            awaited = await table.awaited()
            await table.decide(ann if ann in awaited else ben, rng)
        assert sent_to(server, requests, ann) == []

        for wait in (1, 2):
            while ann not in await table.awaited():
                await table.decide(ben, rng)
            await server.wait(SOON)
            assert (len(alerts(server, ann)), len(sent_to(server, requests, ann))) == (1, wait)
            while ann in await table.awaited():
                await table.decide(ann, rng)
            await server.wait(SOON)
            assert alerts(server, ann) == []


async def test_a_live_table_sends_no_dm(serve, rng):
    async with serve() as server:
        ann = server.members[0]
        await ask(server, ann)
        await server.wait(DELAY / 2)
        await awaiting(server, ann, rng, pace="live")
        await server.wait(DELAY / 2 + 1)
        assert alerts(server, ann) == []


async def test_a_round_is_told_until_the_member_begins_it(serve):
    async with serve() as server:
        ann, ben = server.members[:2]
        await ask(server, ben)
        await server.wait(SOON)
        board = await server.slash(ann, "questathon race", pace="relaxed")
        await server.press(ben, board, "Join")
        await server.press(ann, board, "Start")
        await server.wait(SOON)
        [dm] = alerts(server, ben)
        assert f"/{server.channel.id}/{board.id}" in dm.text
        await server.press(ben, board, "Play")
        await server.wait(SOON)
        assert alerts(server, ben) == []


async def test_stop_in_the_dm_stops_them_and_games_offers_them_again(serve, rng):
    async with serve() as server:
        ann = server.members[0]
        await ask(server, ann)
        assert "Stop the DMs" in (await server.slash(ann, "games")).labels
        await awaiting(server, ann, rng)
        [greeting] = server.public(server.dm(ann))
        assert "no more DMs" in (await server.press(ann, greeting, "Stop")).text
        await server.wait(DAY)
        assert alerts(server, ann) == []
        assert "Tell me by DM" in (await server.slash(ann, "games")).labels


async def test_closed_dms_switch_them_off_after_one_try_and_the_channel_is_told(serve, rng):
    async with serve() as server:
        ann = server.members[0]
        await ask(server, ann)
        server.env.chats.closed_dms.add(ann.id)
        requests = Requests(server)
        await awaiting(server, ann, rng)
        await server.wait(20 * HOUR)
        assert len(sent_to(server, requests, ann)) == 1
        assert any(str(ann.id) in notice.text for notice in server.notices())
        assert await server.sql("SELECT * FROM alerts") == []


async def test_asking_with_closed_dms_names_the_remedy_and_is_rationed(serve):
    async with serve() as server:
        ann, requests = server.members[0], Requests(server)
        server.env.chats.closed_dms.add(ann.id)
        told = [(await ask(server, ann)).text for _ in range(5)]
        assert ("Privacy Settings" in told[0], "ask again after" in told[-1]) == (True, True)
        assert len(sent_to(server, requests, ann)) == 3
        assert await server.sql("SELECT * FROM alerts") == []


async def test_a_dm_that_fails_for_a_moment_is_sent_later(serve, rng):
    async with serve() as server:
        ann = server.members[0]
        await ask(server, ann)
        await awaiting(server, ann, rng)
        refuse(server, "POST", f"/channels/{server.dm(ann).id}/messages", 0, status=503)
        await server.wait(SOON)
        assert alerts(server, ann) == []
        relent(server)
        await server.wait(HOUR)
        assert len(alerts(server, ann)) == 1
