"""The daily challenge. The simulation's clock starts at midnight UTC on 1 January 2026."""

import re
from datetime import date

from bot.games.catalog import shipped_decks
from bot.games.questathon.pool import draw
from tests.harness.playing import finish_run, start_run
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

POOL = shipped_decks("questathon")[1]


async def daily(server, member, **options):
    return await server.slash(member, "questathon daily", **options)


async def test_everyone_gets_the_same_quests_and_dice_whatever_they_chose(serve, rng):
    async with serve() as server:
        attempts = []
        for member in server.members[:2]:
            board = await daily(server, member)
            await finish_run(server, member, board, rng)
            match = await game_of(server, board)
            assert (match.rules, match.deck) == (
                "standard",
                draw(POOL, date(2026, 1, 1).toordinal()),
            )
            assert board.private
            attempts.append(match.game.view(0).attempts)

        pairs = list(zip(*attempts, strict=False))
        assert sum(len(anns.rolled) != len(bens.rolled) for anns, bens in pairs) > 5
        for anns, bens in pairs:
            fewer = min(len(anns.rolled), len(bens.rolled))
            assert (anns.quest, anns.rolled[:fewer]) == (bens.quest, bens.rolled[:fewer])
        assert server.public() == []


async def test_each_server_and_each_day_has_its_own_deal(serve):
    async with serve() as server:
        eve, channel = await other_server(server)
        await daily(server, eve, channel=channel)
        await daily(server, server.members[0])
        await server.wait(DAY)
        await daily(server, server.members[1])
        assert await server.sql("SELECT COUNT(DISTINCT seed) FROM games") == [(3,)]


async def test_a_daily_is_dealt_once_a_day(serve):
    async with serve() as server:
        ann = server.members[0]
        await short_daily(server, ann, 1)
        await server.restart(down_for=DAY - 60)
        assert "Share" in (await daily(server, ann)).labels
        await server.wait(61)
        assert "Quit" in (await daily(server, ann)).labels
        days = await server.sql("SELECT day FROM games ORDER BY day")
        assert days == [("2026-01-01",), ("2026-01-02",)]


async def test_a_daily_resumes_in_any_channel_and_stays_private_when_typed(serve):
    async with serve() as server:
        ann, elsewhere = server.members[0], await server.add_channel("other", attach_files=False)
        await server.press(ann, await daily(server, ann), "Roll 1")
        await server.press(ann, await daily(server, ann, channel=elsewhere), "Roll 1")
        typed = await server.slash(ann, "questathon roll", channel=elsewhere, dice=1)
        assert (await game_of(server, typed)).details.moves == 3
        assert (await server.slash(ann, "questathon board")).private
        assert server.public() == server.public(elsewhere) == []


async def test_a_typed_move_goes_to_the_run_that_was_opened_last(serve):
    async with serve() as server:
        ann = server.members[0]
        await start_run(server, ann)
        for command in ("daily", "start", "daily", "start"):
            await server.wait(1)
            await server.slash(ann, f"questathon {command}")
            moved = await server.slash(ann, "questathon roll", dice=1)
            assert moved.private == (command == "daily")
        assert await server.sql("SELECT COUNT(*) FROM moves GROUP BY game_id") == [(2,), (2,)]


async def test_a_run_across_midnight_counts_once_for_the_day_it_began(serve):
    async with serve() as server:
        ann = server.members[0]
        await server.wait(DAY - 60)
        begun = await game_of(server, await daily(server, ann))
        await server.wait(HOUR)
        resumed = await daily(server, ann)
        assert (await game_of(server, resumed)).id == begun.id
        await roll(server, ann, resumed)
        await quit_run(server, ann, resumed)

        assert await server.sql("SELECT day FROM results") == [("2026-01-01",)]
        assert "**Ann**" not in (await server.slash(ann, "leaderboard", game="daily")).text
        assert (await game_of(server, await daily(server, ann))).origin.day == "2026-01-02"


async def test_an_open_daily_closes_as_it_stands_at_two_the_next_day(serve, monkeypatch):
    load_dice(monkeypatch, 3)
    async with serve() as server:
        ann = server.members[0]
        board = await daily(server, ann)
        await server.press(ann, board, "Roll 1")
        await server.wait(DAY + 2 * HOUR - 30)
        assert not (await server.match()).over
        await server.wait(31)
        assert await server.sql("SELECT score, day FROM results") == [(1, "2026-01-01")]

        await server.press(ann, board, "Roll 1")
        assert "Share" in board.labels
        assert await server.sql("SELECT score FROM results") == [(1,)]


async def test_a_daily_whose_day_closed_in_an_outage_takes_no_further_move(serve):
    async with serve() as server:
        ann = server.members[0]
        board = await daily(server, ann)
        await roll(server, ann, board)
        await server.restart(down_for=DAY + 3 * HOUR)
        await server.press(ann, board, "Roll 1")
        assert len((await game_of(server, board)).game.view(0).attempts) == 1
        assert await server.sql("SELECT day FROM results") == [("2026-01-01",)]


async def test_the_seed_replay_and_record_stay_shut_until_the_day_closes(serve):
    async with serve(pictures=True) as server:
        ann = server.members[0]
        ending = await short_daily(server, ann, 1)
        match = await game_of(server, ending)
        await server.wait(DAY + 2 * HOUR - 30)
        assert "opens two" in (await server.slash(ann, "replay", game=str(match.id))).text
        assert (
            "opens two hours after"
            in (await server.click(ann, ending, f"replay:record:{match.id}")).text
        )
        assert await server.suggest(ann, "replay", "game") == []
        assert not [sent for sent in server.env.http_requests if match.seed in str(sent.json)]

        await server.wait(31)
        assert await server.suggest(ann, "replay", "game") == [str(match.id)]
        replay = await server.slash(ann, "replay", game=str(match.id))
        assert match.seed.encode() in server.download(await server.press(ann, replay, "Record"))
        assert match.seed in (await server.press(ann, ending, "More")).text


async def test_the_grid_is_shared_once_and_gives_away_no_quest_or_die(serve, monkeypatch):
    load_dice(monkeypatch, 3)
    async with serve() as server:
        ann = server.members[0]
        ending = await short_daily(server, ann, 1, 1, 1, 1)
        share = ending.button("Share")["custom_id"]
        await server.click(ann, ending, share)
        await server.click(ann, ending, share)

        [shared] = server.public()
        assert "".join(re.findall("[⭐⬛⬜]", shared.text)) == "⭐⬛⬛⬛" + "⬜" * 32
        assert "Ann" in shared.text
        assert "rolled" not in shared.text
        assert not any(quest.name in shared.text for quest in POOL.quests)
        assert [each["custom_id"] for each in shared.buttons] == ["questathon:daily"]


async def test_a_streak_counts_days_in_a_row_and_a_missed_day_ends_it(serve):
    async with serve() as server:
        ann = server.members[0]
        for _ in range(3):
            ending = await short_daily(server, ann)
            await server.wait(DAY)
        assert "3 days in a row" in ending.text
        assert "streak: 3 days" in (await server.slash(ann, "stats")).text
        standings = await server.slash(ann, "leaderboard", game="daily", period="all")
        assert "🔥3" in standings.text

        await server.wait(DAY)
        assert "streak: 0 days" in (await server.slash(ann, "stats")).text
        assert "🔥 1 day in a row" in (await short_daily(server, ann)).text
        assert "3 days in a row" in (await server.press(ann, ending, "Share")).text  # as it was


async def test_forgetting_leaves_an_anonymous_mark_until_the_day_closes(serve):
    async with serve() as server:
        ann, ben = server.members[:2]
        await short_daily(server, ann, 1)
        await daily(server, ben)
        for member in (ann, ben):
            await server.press(member, await server.slash(member, "forget-me"), "Forget me")
            assert "had today's daily" in (await daily(server, member)).text
            for (table,) in await server.sql("SELECT name FROM sqlite_master WHERE type = 'table'"):
                assert str(member.id) not in str(await server.sql(f"SELECT * FROM {table}"))
        assert "anonymous mark" in (await server.slash(ann, "help", topic="privacy")).text

        await server.wait(DAY + 2 * HOUR + 1)
        assert await server.sql("SELECT slot FROM games") == [(None,), (None,)]
        assert "Quit" in (await daily(server, ann)).labels


async def test_a_share_that_discord_does_not_take_can_be_pressed_again(serve):
    async with serve() as server:
        ann = server.members[0]
        ending = await short_daily(server, ann, 1)
        server.env.inject_error("POST", "/interactions/*", status=503)
        assert "Share again" in (await server.press(ann, ending, "Share")).text
        await server.press(ann, ending, "Share")
        assert len(server.public()) == 1


async def test_a_daily_ends_with_its_place_and_a_comparison_once_ten_have_played(serve):
    async with serve(names=[f"Member {n}" for n in range(10)], solving=["standard"]) as server:
        *others, ninth, tenth = server.members
        for member in others:
            board = await server.slash(member, "questathon daily", channel=server.dm(member))
            await roll(server, member, board, 1)
            await quit_run(server, member, board)
        ending = await short_daily(server, ninth, 1)
        assert "**1st** of 1 · 🔥 1 day in a row" in ending.text
        assert "Accuracy" not in ending.text
        ending = await short_daily(server, tenth, 1)
        assert "**2nd** of 2" in ending.text
        assert "of the 10 who played these Quests" in ending.text
        assert "Member" not in ending.text


async def test_a_past_daily_has_the_same_dice_and_is_unranked(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        ranked = await game_of(server, await short_daily(server, ann, 1))
        await server.wait(2 * DAY)
        standings = await server.sql("SELECT * FROM standings")
        board = await server.slash(ben, "questathon daily", day=ranked.origin.day)
        board = await server.slash(ben, "questathon roll", dice=1)
        ending = await quit_run(server, ben, board)
        again = await game_of(server, ending)
        assert again.game.view(0).attempts == ranked.game.view(0).attempts
        assert (ending.private, "unranked" in ending.text) == (True, True)
        assert await server.sql("SELECT * FROM standings") == standings
