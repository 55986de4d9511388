"""/forget-me, /standings, and purging a server that the bot has left."""

from pathlib import Path

import pytest

from bot.matches.deadlines import DAY, HOUR
from tests.harness.mishaps import gateway, refuse
from tests.harness.phases import in_every_phase, stage
from tests.harness.runs import other_server, short_run

NAME = "Wilhelmina"


async def everything(server):
    tables = sorted(await server.services.database.table_names(server.services.database))
    return {table: await server.sql(f"SELECT * FROM {table}") for table in tables}


async def play_both_games(server):
    table = await stage(server, "start", seats=2, rules="standard")
    await table.skip()
    await (await stage(server, "roll")).skip()
    return table


@in_every_phase
async def test_forget_me_asks_then_gives_up_the_seat_and_leaves_no_trace(serve, phase):
    async with serve(names=[f"{NAME}{n}" for n in range(4)]) as server:
        game = await stage(server, phase)
        member, stored = game.actor, await game.stored()
        question = await game.slash(member, "forget-me")
        assert question.private
        assert await game.stored() == stored
        await server.press(member, question, "Forget me")

        kept = repr(await everything(server))
        assert member.name not in kept
        assert str(member.id) not in kept
        files = Path(server.database).parent.glob("questbot.db*")
        assert not any(member.name.encode() in file.read_bytes() for file in files)
        assert member.name not in game.board.text
        if phase == "lobby":
            await server.press(game.others[0], game.board, "Start")
        await game.skip()
        placed = await server.sql("SELECT member_id FROM results ORDER BY seat")
        assert placed == [(other.id,) for other in game.others]


async def test_forget_me_reaches_every_server_and_spares_other_players(serve):
    async with serve(names=[NAME, "Ben"]) as server:
        gone, ben = server.members
        table = await play_both_games(server)
        far = server.env.create_guild("Far away")
        channel = await server.add_channel("far", guild=far)
        await server.slash(far.add_member(gone.user), "questathon start", channel=channel)
        bens = [f"SELECT * FROM {t} WHERE member_id = {ben.id}" for t in ("results", "standings")]
        before = [await server.sql(query) for query in bens]

        await table.confirm(gone, "forget-me")
        kept = repr(await everything(server))
        assert NAME not in kept
        assert str(gone.id) not in kept
        assert [await server.sql(query) for query in bens] == before
        replay = await server.slash(ben, "replay", game=str(table.id))
        await server.press(ben, replay, "End")
        assert "Ben" in replay.text
        assert NAME not in replay.text + (await server.slash(ben, "leaderboard")).text


async def test_forget_me_can_be_cancelled_and_points_to_the_privacy_page(serve):
    async with serve() as server:
        game = await stage(server, "roll")
        before = await everything(server)
        question = await game.slash(game.actor, "forget-me")
        assert "/help privacy" in question.text
        await server.press(game.actor, question, "Cancel")
        assert await everything(server) == before
        assert "30 days" in (await game.slash(game.actor, "help", topic="privacy")).text


@pytest.mark.logs_errors
async def test_a_member_who_was_forgotten_is_never_told_that_nothing_changed(serve):
    async with serve() as server:
        game = await stage(server, "roll")
        question = await game.slash(game.actor, "forget-me")
        refuse(server, "POST", "/interactions/*/*/callback", 0, status=502, times=1)
        assert "was saved" in (await server.press(game.actor, question, "Forget me")).text
        assert await server.sql("SELECT * FROM members") == []


@pytest.mark.parametrize("command", ["remove", "new-season"])
async def test_standings_needs_manage_server_asks_first_and_stays_in_its_server(serve, command):
    async with serve() as server:
        ann, ben = server.members[:2]
        await play_both_games(server)
        far = server.env.create_guild("Far away")
        channel, ann_afar = await server.add_channel("far", guild=far), far.add_member(ann.user)
        run = await stage(server, "roll", channel=channel, members=[ann_afar])
        await run.skip()
        admin = server.add_member("Admin", manage_guild=True)
        options = {"member": ann} if command == "remove" else {}
        before = await everything(server)

        assert "Manage Server" in (await server.slash(ben, f"standings {command}", **options)).text
        question = await server.slash(admin, f"standings {command}", **options)
        [yes] = question.styled(4)
        assert "Manage Server" in (await server.click(ben, question, yes["custom_id"])).text
        assert await everything(server) == before

        await server.click(admin, question, yes["custom_id"])
        current = "SELECT guild_id, member_id FROM standings WHERE period <> 'season/1'"
        standing = set(await server.sql(current))
        here = {(server.guild.id, ben.id)} if command == "remove" else set()
        assert standing == {(far.id, ann.id), *here}
        assert len(await server.sql("SELECT * FROM results")) == (2 if command == "remove" else 4)
        assert (await everything(server))["moves"] == before["moves"]


async def test_standings_says_when_there_is_nothing_to_remove_and_asks_again_after_news(serve):
    async with serve() as server:
        ann, admin = server.members[0], server.add_member("Admin", manage_guild=True)
        assert "no results" in (await server.slash(admin, "standings remove", member=ann)).text
        await short_run(server, ann)
        question = await server.slash(admin, "standings remove", member=ann)
        seasons = [await server.slash(admin, "standings new-season") for _ in range(2)]
        await short_run(server, ann)
        await server.press(admin, question, "Remove")
        assert "all 2 results of **Ann**" in question.text
        assert len(await server.sql("SELECT * FROM results")) == 2

        await server.press(admin, seasons[0], "Start")
        await short_run(server, server.members[1])
        await server.press(admin, seasons[1], "Start")
        assert await server.sql("SELECT * FROM standings")
        await server.press(admin, question, "Remove")
        assert "of **Ann** are removed" in question.text


@pytest.mark.parametrize("bot_was_down", [False, True])
async def test_a_server_is_purged_thirty_days_after_the_bot_is_removed(serve, bot_was_down):
    async with serve() as server:
        far = server.env.create_guild("Far away")
        channel = await server.add_channel("far", guild=far)
        await server.slash(
            far.add_member(server.members[0].user), "roundtable start", channel=channel
        )
        await play_both_games(server)
        await server.slash(server.members[0], "questathon daily")
        if bot_was_down:
            del server.env.backend.guilds[server.guild.id]
            await server.restart()
        else:
            server.env.backend.remove_guild(server.guild.id)
            await server.env.settle()

        await server.wait(30 * DAY - HOUR)
        assert await server.sql("SELECT * FROM results")
        await server.wait(8 * HOUR)
        kept = await everything(server)
        assert str(server.guild.id) not in repr(kept)
        assert [len(kept[table]) for table in ("games", "seats", "moves")] == [1, 1, 0]


async def test_time_that_the_bot_is_down_does_not_count_towards_a_purge(serve):
    async with serve() as server:
        await (await stage(server, "roll")).skip()
        server.env.backend.remove_guild(server.guild.id)
        await server.wait(29 * DAY)
        await server.restart(down_for=40 * DAY)
        await server.wait(DAY - HOUR)
        assert await server.sql("SELECT * FROM results")
        await server.wait(2 * HOUR)
        assert await server.sql("SELECT * FROM results") == []


async def test_a_manager_can_erase_their_server_after_asking(serve):
    async with serve() as server:
        ann, boss = server.members[0], server.add_member("Boss", manage_guild=True)
        eve, channel = await other_server(server)
        await short_run(server, eve, 1, channel=channel)
        await server.press(boss, await server.slash(boss, "setup"), "Erase")
        [asked] = server.answers
        await play_both_games(server)
        table = await stage(server, "join")
        [yes] = asked.styled(4)
        assert "Manage Server" in (await server.click(ann, asked, yes["custom_id"])).text
        assert "Things have changed" in (await server.press(boss, asked, "Erase everything")).text
        assert len(await server.sql("SELECT * FROM results")) == 4

        await server.press(boss, asked, "Erase everything")
        await server.wait(HOUR)
        assert str(server.guild.id) not in repr(await everything(server))
        assert await server.sql("SELECT member_id FROM results") == [(eve.id,)]
        assert "My hand" not in table.board.labels
        await short_run(server, ann, 1)
        assert "Ann" in (await server.slash(ann, "leaderboard")).text


@pytest.mark.parametrize("outage", ["bot", "shard", "server", "invited back"])
async def test_no_outage_purges_a_server(serve, outage):
    async with serve() as server:
        await (await stage(server, "roll")).skip()
        guild = server.bot.guilds[0]
        if outage == "bot":
            await server.restart(down_for=40 * DAY)
        elif outage == "shard":
            await gateway(server, "shard_disconnect", 0)
            server.bot._connection._remove_guild(guild)
        elif outage == "server":
            server.env.backend.emit("GUILD_DELETE", {"id": str(guild.id), "unavailable": True})
        else:
            await gateway(server, "guild_remove", guild)
            await gateway(server, "guild_join", guild)
        await server.wait(32 * DAY)
        assert await server.sql("SELECT left_at FROM servers") == [(None,)]
        assert len(await server.sql("SELECT * FROM results")) == 1
