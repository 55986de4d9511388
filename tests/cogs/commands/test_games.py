"""/games."""

from tests.harness.playing import Table, start_run


async def test_my_games_come_first_when_they_await_me(serve, rng):
    async with serve() as server:
        table = await Table.start(server, server.members[:2])
        await table.play(rng, until=lambda match: len(match.game.decisions()) == 1)
        match = await table.match()
        seat = next(iter(match.game.decisions()))
        awaited, other = server.members[seat], server.members[1 - seat]
        await server.wait(5)
        run = await start_run(server, awaited)
        await server.slash(awaited, "questathon daily")

        shown = await server.slash(awaited, "games")
        first, *rest = shown.text.split("\n")[2::2]
        assert shown.private
        assert f"**your move**, due <t:{int(match.seats[seat].clock.deadline)}:R>" in first
        assert len(rest) == 2
        assert f"/{server.channel.id}/{run.id})" in shown.text
        assert (
            "Quit" in (await server.press(awaited, shown, "The Annual Quest-a-Thon: daily")).labels
        )
        assert "waiting for" in (await server.slash(other, "games")).text


async def test_lobbies_and_tables_are_listed_only_where_i_can_see_them(serve):
    async with serve() as server:
        ann, ben, cat, dan = server.members
        await Table.start(server, [ann, ben])
        side = await server.add_channel("side")
        await server.slash(cat, "roundtable start", channel=side)
        text = (await server.slash(dan, "games")).text
        assert "Cat · 3 free seats" in text.split("Lobbies to join")[1]
        assert "Ann and Ben · turn" in text.split("Tables to watch")[1]

        channel = server.bot.get_channel(side.id)
        await channel.set_permissions(channel.guild.default_role, view_channel=False)
        await server.env.settle()
        assert "Cat" not in (await server.slash(dan, "games")).text


async def test_every_one_of_many_games_is_on_some_page(serve):
    async with serve() as server:
        ann, channels = server.members[0], [await server.add_channel(f"c{n}") for n in range(10)]
        for channel in channels:
            await server.slash(ann, "questathon start", channel=channel)
        shown = await server.slash(ann, "games")
        text = shown.text + (await server.press(ann, shown, "Next")).text
        assert all(f"/{channel.id}/" in text for channel in channels)


async def test_each_table_is_told_by_its_channel_and_its_players(serve):
    async with serve() as server:
        ann, ben, cat, _ = server.members
        side = await server.add_channel("side")
        await Table.start(server, [ann, ben])
        await server.slash(cat, "roundtable start", channel=side)
        await server.press(ann, server.board(side), "Join")
        text = (await server.slash(ann, "games")).text
        assert f"<#{server.channel.id}>\n-# with Ben · " in text
        assert f"<#{side.id}>\n-# with Cat · in the lobby" in text
