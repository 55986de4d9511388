"""The daily post, and days in a server's zone. The clock starts at midnight UTC on 1 January."""

import re

import pytest

from bot.daily.posts import GATHER
from bot.games.questathon.dice import DICE
from tests.harness.managing import manager, open_page, post_daily, set_ping_role, set_zone
from tests.harness.playing import start_run
from tests.harness.runs import (
    DAY,
    HOUR,
    game_of,
    load_dice,
    other_server,
    quit_run,
    roll,
    short_daily,
)
from tests.storage.hosted import play


def posts(server, channel=None):
    return [shown for shown in server.public(channel) if "The daily:" in shown.text]


async def test_the_post_comes_at_its_hour_and_tells_who_played_but_no_score(serve):
    async with serve() as server:
        ann = server.members[0]
        await post_daily(server, manager(server))
        await server.wait(9 * HOUR - 60)
        assert posts(server) == []
        await server.wait(61)
        [post] = posts(server)
        assert "Nobody has played" in post.text

        board = await server.press(ann, post, "Play")
        assert board.private
        await server.press(ann, board, "Roll 3")
        ending = await quit_run(server, ann, board)
        await server.wait(GATHER + 1)
        assert "**Played today:** Ann" in post.text
        assert "Star" not in post.text

        await server.press(ann, ending, "Share")
        assert "Quit" in (await server.press(server.members[1], server.board(), "Play")).labels


async def test_yesterdays_podium_and_best_play_come_from_that_days_deck(serve):
    async with serve(solving=["standard"]) as server:
        ann, ben = server.members[:2]
        await post_daily(server, manager(server))
        ending = await server.slash(ann, "questathon daily")
        await play(server.services.host, await game_of(server, ending))
        ending = await server.slash(ann, "questathon daily")
        await short_daily(server, ben)
        assert "accuracy" in (await server.press(ann, ending, "Review")).text.lower()
        await server.wait(DAY + 9 * HOUR + 1)
        text = posts(server)[-1].text
        assert "Yesterday: 2 players" in text
        assert text.index("🥇 **Ann**") < text.index("🥈 **Ben** · ⭐0")
        assert "Best apart from luck: **Ann**" in text
        assert "streak: 1 day" in text
        assert "A tie" not in text


async def test_downtime_leaves_no_backlog_and_a_restart_no_second_post(serve):
    async with serve() as server:
        boss = manager(server)
        role = await set_ping_role(server, boss)
        await post_daily(server, boss)
        await server.restart(down_for=5 * DAY + 10 * HOUR)
        await server.restart()
        await post_daily(server, boss, "08:00")
        await server.wait(HOUR)
        post, ping = server.public()
        assert "6 Jan" in post.text
        assert list(ping.message.ping_role_ids) == [role.id]


async def test_a_deleted_channel_jams_nothing(serve):
    async with serve() as server:
        boss, doomed = manager(server), await server.add_channel("doomed")
        await post_daily(server, boss, channel=doomed)
        server.env.backend.delete_channel(doomed.id)
        await server.wait(DAY)
        assert "a deleted channel" in (await server.slash(boss, "setup")).text
        await post_daily(server, boss)
        await server.wait(DAY)
        assert len(posts(server)) == 1


async def test_a_change_of_zone_deals_no_second_daily_and_keeps_the_streak(serve):
    async with serve() as server:
        boss, ann = manager(server), server.members[0]
        await server.wait(20 * HOUR)
        await short_daily(server, ann)
        await set_zone(server, boss, "Kiritimati")  # where it is already the 2nd
        assert "Share" in (await server.slash(ann, "questathon daily")).labels
        await server.wait(15 * HOUR)  # the 2nd lasted only ten hours, and she missed it
        await short_daily(server, ann)
        await set_zone(server, boss, "Honolulu")  # where it is the 2nd again
        await server.wait(HOUR)
        assert "Share" in (await server.slash(ann, "questathon daily")).labels
        days = await server.sql("SELECT day FROM games ORDER BY day")
        assert days == [("2026-01-01",), ("2026-01-03",)]
        assert "Daily streak: 2 days" in (await server.slash(ann, "stats")).text


async def test_servers_share_the_days_quests_but_not_their_order_or_dice(serve):
    async with serve() as server:
        eve, channel = await other_server(server)
        ours = await game_of(server, await server.slash(server.members[0], "questathon daily"))
        theirs = await game_of(server, await server.slash(eve, "questathon daily", channel=channel))
        assert ours.deck_hash == theirs.deck_hash
        assert ours.seed != theirs.seed
        await server.wait(DAY)
        later = await game_of(server, await server.slash(server.members[1], "questathon daily"))
        assert later.deck_hash != ours.deck_hash


async def test_a_day_that_the_first_release_dealt_keeps_the_default_deck(serve):
    async with serve() as server:
        async with server.services.database.transaction() as tx:
            sql = "INSERT INTO dailies VALUES (?, 'questathon', '2026-01-01', 'old', NULL, 0)"
            await tx.execute(sql, server.guild.id)
        match = await game_of(server, await server.slash(server.members[0], "questathon daily"))
        assert (match.seed, match.deck.name) == ("old", "Island of Tilly")


async def test_ordinary_runs_draw_twelve_and_share_one_leaderboard_of_their_own(serve):
    async with serve() as server:
        decks = set()
        for member in server.members[:3]:
            board = await start_run(server, member, deck="Greater Tilly")
            decks.add((await game_of(server, board)).deck.quests)
            await roll(server, member, board)
            await quit_run(server, member, board)
        assert len(decks) > 1
        assert {len(quests) for quests in decks} == {12}
        own = await server.slash(member, "leaderboard", deck="Greater Tilly")
        assert all(f"**{name}**" in own.text for name in ("Ann", "Ben", "Cat"))
        assert "**Ann**" not in (await server.slash(member, "leaderboard")).text
        await server.press(member, board, "Play again")
        assert (await server.match()).details.drawn_from


async def test_a_sealed_daily_names_no_hour_of_another_zone(serve):
    async with serve() as server:
        ann = server.members[0]
        await set_zone(server, manager(server), "Tokyo")
        await server.wait(DAY)
        await server.slash(ann, "questathon daily")
        run = await server.change((await server.match()).id, lambda match: match.close("idle"))
        refusal = await server.slash(ann, "replay", game=str(run.id))
        assert "two hours after its day ends" in refusal.text
        assert run.origin.closes_at % DAY == 17 * HOUR  # 02:00 in Tokyo


@pytest.mark.parametrize("ending", ["quit", "closes", "forgotten"])
async def test_a_daily_with_no_die_rolled_was_not_played_and_is_not_dealt_again(serve, ending):
    async with serve() as server:
        ann = server.members[0]
        await post_daily(server, manager(server))
        board = await server.slash(ann, "questathon daily")
        if ending == "quit":
            asked = await server.press(ann, board, "Quit")
            assert "will not count as played" in asked.text
            closing = await server.press(ann, asked, "Quit the")
            assert "does not count as played" in closing.text
            assert not {"Share", "Review"} & set(closing.labels)
            for verb in ("share", "review"):
                control = f"questathon:{verb}:{(await server.match()).id}"
                assert (
                    "does not count as played" in (await server.click(ann, closing, control)).text
                )
        elif ending == "forgotten":
            await server.press(ann, await server.slash(ann, "forget-me"), "Forget me")
        await server.slash(ann, "questathon daily")
        assert await server.sql("SELECT COUNT(*) FROM games") == [(1,)]

        await server.wait(DAY + 9 * HOUR + 1)
        assert (await server.match()).over
        assert len(posts(server)) == 2
        for post in posts(server):
            assert not any(word in post.text for word in ("Ann", "Yesterday", "streak"))
        assert (
            "Ann" not in (await server.slash(ann, "leaderboard", game="daily", period="all")).text
        )
        assert (await server.slash(ann, "stats")).text.count("No games yet") == 2


async def test_an_abandoned_run_counts_only_if_a_die_was_rolled(serve):
    async with serve() as server:
        ann, ben, cat = server.members[:3]
        await start_run(server, ann)
        await quit_run(server, ben, await start_run(server, ben))
        await roll(server, cat, await start_run(server, cat))
        await server.wait(8 * DAY)
        assert await server.sql("SELECT DISTINCT status FROM games") == [("finished",)]
        for table in ("results", "standings"):
            assert await server.sql(f"SELECT DISTINCT member_id FROM {table}") == [(cat.id,)]


async def test_the_podium_shows_what_broke_a_tie(serve, monkeypatch):
    load_dice(monkeypatch, 1, 1)
    async with serve() as server:
        ann, ben, cat = server.members[:3]
        await post_daily(server, manager(server))
        for member, dice in ((ann, 2), (cat, 1), (ben, 1)):
            await short_daily(server, member, dice)
        await server.wait(DAY + 9 * HOUR + 1)
        text = posts(server)[-1].text
        podium = re.findall(r"\*\*(\w+)\*\* · ⭐0 🎲(\d+)", text)
        assert podium == [("Cat", str(DICE - 1)), ("Ben", str(DICE - 1)), ("Ann", str(DICE - 2))]
        assert "then to whoever finished first" in text


async def test_nothing_that_outlasts_its_day_counts_down(serve):
    async with serve(names=["Ann"]) as server:
        await post_daily(server, manager(server), "00:00")
        ending = await short_daily(server, server.members[0])
        await server.wait(2 * DAY)
        for shown in (ending, *posts(server)):
            assert set(re.findall(r"<t:\d+:(\w)>", shown.text)) == {"f"}


@pytest.mark.parametrize(
    ("start", "zones", "hour"),
    [
        (10 * HOUR, [], "18:00"),  # after today's was posted
        (5 * HOUR, [], "18:00"),
        (5 * HOUR, [], "03:00"),  # today's is posted at once
        (10 * HOUR, ["Honolulu"], "09:00"),  # nine o'clock comes again today
        (5 * HOUR, ["Tokyo"], "03:00"),
        (87 * DAY - 2 * HOUR, ["Berlin"], "02:00"),  # which the clocks skip on 29 March
        (0, ["Pago Pago", "Kiritimati"], "09:00"),  # which leaves out a whole day
    ],
)
async def test_setup_gives_the_time_at_which_the_next_post_comes(serve, start, zones, hour):
    async with serve() as server:
        boss = manager(server)
        for zone in zones[:-1]:
            await set_zone(server, boss, zone)
            await server.wait(3 * DAY)
        await server.restart(down_for=start)
        await post_daily(server, boss)
        for zone in zones[-1:]:
            await set_zone(server, boss, zone)
        page = await post_daily(server, boss, hour)
        for _ in range(3):
            due = int(re.search(r"Next post: <t:(\d+):f>", page.text)[1])
            before = len(posts(server))
            await server.wait(due - server.services.host.clock() - 5)
            assert len(posts(server)) == before
            await server.wait(10)
            assert len(posts(server)) == before + 1
            page = await open_page(server, boss, "Daily")
            assert f"Today's is in <#{server.channel.id}>" in page.text


async def test_setup_says_when_todays_post_goes_out_at_once(serve):
    async with serve() as server:
        await server.wait(10 * HOUR)
        assert "Today's is" in (await post_daily(server, manager(server))).text
        assert len(posts(server)) == 1


async def test_the_servers_streak_outlasts_a_member_who_is_forgotten(serve):
    async with serve() as server:
        ann = server.members[0]
        await post_daily(server, manager(server))
        await short_daily(server, ann)
        await server.press(ann, await server.slash(ann, "forget-me"), "Forget me")
        await server.wait(DAY + 9 * HOUR + 1)
        assert "streak: 1 day" in posts(server)[-1].text
