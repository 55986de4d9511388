"""A forum takes no messages of its own, and its posts can hold no threads."""

from tests.harness.events import Event
from tests.harness.managing import add_forum, manager, open_page, pick
from tests.harness.phases import as_the_bot
from tests.harness.runs import short_run


async def test_setup_in_a_forum_post_asks_for_a_channel_to_post_in(serve):
    async with serve() as server:
        boss, (forum, post) = manager(server), await add_forum(server)
        page = await open_page(server, boss, "Seasons", post)
        page = await server.choose(boss, page, "A s", "Monthly")
        assert "announced nowhere" in page.text
        for control in ("setup:announce", "setup:daily"):
            await server.click(boss, page, control, [str(forum.id)])
        assert str(forum.id) not in str(await server.sql("SELECT * FROM server_settings"))
        assert "⚠️" not in (await pick(server, boss, page, "Choose a ch", server.channel)).text


async def test_a_forum_that_was_stored_as_a_place_to_post_is_dropped(serve):
    async with serve() as server:
        boss, (forum, _) = manager(server), await add_forum(server)
        stored = server.services.settings.change(
            server.guild.id, lambda old: old.but(season="monthly", season_channel=forum.id)
        )
        await as_the_bot(server, stored)
        await server.restart()
        assert "announced nowhere" in (await open_page(server, boss, "Seasons")).text
        await short_run(server, server.members[0])
        await server.press(boss, await server.slash(boss, "standings new-season"), "Start")
        await server.wait(1)
        assert "Season 1 is over" in server.board().text


async def test_a_server_limited_to_a_forum_is_told_how_to_hold_a_game_night(serve):
    async with serve() as server:
        boss, (forum, post) = manager(server), await add_forum(server)
        page = await pick(server, boss, await open_page(server, boss, "Where"), "Choose", forum)
        assert "need a text channel" in page.text

        def create(channel):
            options = {"kind": "night", "start": "in 2h", "channel": channel}
            return server.slash(boss, "competition create", **options)

        for channel in (post, server.channel):
            assert "add one in /setup, under Where games start" in (await create(channel)).text

        await pick(server, boss, page, "Choose", forum, server.channel)
        assert (await create(post)).text.endswith(f"here:\n<#{server.channel.id}>")
        night = await Event.create(server, boss, "night", begin=False)
        assert "Join" in night.board.labels
