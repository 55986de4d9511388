"""Places where the commands arrive, and the bot itself is not."""

from simcord import ChannelHandle

from bot.matches.deadlines import DAY
from tests.harness.mishaps import Requests, gateway, set_permissions
from tests.harness.playing import Table, finish_run, press_any, start_run

PRIVATE_THREAD = 12


async def without_the_bot_user(server):
    """As the default Add App link leaves a server, which no READY lists."""
    server.env.backend.guilds[server.guild.id].members.pop(server.env.backend.bot_user.id, None)
    server.bot._connection._remove_guild(server.bot.get_guild(server.guild.id))
    await gateway(server, "shard_ready", 0)
    await server.wait(1)  # only a command that comes after the removal shows that it is back


async def test_without_the_bot_user_a_run_plays_and_a_table_gets_the_invite_link(serve, rng):
    async with serve() as server:
        await without_the_bot_user(server)
        ann, requests = server.members[0], Requests(server)
        refusal = await server.slash(ann, "roundtable start")
        assert "https://discord.com/oauth2/authorize?client_id=" in refusal.text
        assert "View Channel" not in refusal.text

        board = await start_run(server, ann)
        assert "oauth2/authorize" in server.answers[-1].text
        await press_any(server, ann, board, rng)
        await gateway(server, "shard_ready", 0)
        assert (await server.match()).status == "playing"
        await server.wait(8 * DAY)
        assert (await server.match()).over
        assert len(requests) == 0


async def test_quiet_erases_nothing_and_a_manager_can(serve, rng):
    async with serve() as server:
        await without_the_bot_user(server)
        ann, boss = server.members[0], server.add_member("Boss", manage_guild=True)
        await finish_run(server, ann, await start_run(server, ann), rng)
        for _ in range(3):
            await server.wait(400 * DAY)
            await gateway(server, "shard_ready", 0)
        assert "Ann" in (await server.slash(ann, "leaderboard")).text

        asked = await server.press(boss, await server.slash(boss, "setup"), "Erase")
        await server.press(boss, asked, "Erase everything")
        assert await server.sql("SELECT * FROM results") == []


async def test_a_private_thread_needs_the_bot_added_and_then_plays(serve):
    async with serve() as server:
        backend, pair = server.env.backend, server.members[:2]
        made = backend.create_thread(server.channel.id, "ours", pair[0].id, type=PRIVATE_THREAD)
        backend.add_thread_member(made.id, pair[1].id)
        await set_permissions(server, server.channel, manage_threads=False)
        thread = ChannelHandle(server.env, server.guild, made)
        refusal = await server.slash(pair[0], "roundtable start", channel=thread)
        assert "Add me to the thread" in refusal.text
        assert await server.sql("SELECT * FROM games") == []

        backend.add_thread_member(made.id, backend.bot_user.id)
        table = await Table.start(server, pair, thread)
        assert "My hand" in table.board.labels
