"""Games against computers, and the solo rating."""

import pytest

from bot.matches.deadlines import DAY
from tests.harness.alone import give_up, id_of, play_as, press_to_the_end
from tests.harness.homes import KINDS, chat
from tests.harness.mishaps import Requests
from tests.harness.playing import Table

SOLO = "SELECT score, games FROM standings WHERE ladder = 'roundtable/solo/' AND period = 'all'"


async def quick(server, member, channel=None):
    return await server.press(member, await server.slash(member, "help", channel=channel), "Quick")


async def won(server, member):
    """Plays until a game is won, and gives its ending."""
    while True:
        panel = await quick(server, member)
        if (await play_as(server, panel, "champion")).placings[0].place == 1:
            return await server.past_results(member, panel)


@pytest.mark.slow
@pytest.mark.parametrize("kind", [*KINDS, "muted", None])
async def test_one_press_deals_a_game_that_needs_no_channel_request(serve, kind):
    async with serve() as server:
        ann, requests = server.members[0], Requests(server)
        here = await chat(server, kind) if kind else None
        panel = await quick(server, ann, here)
        await server.wait(DAY / 2)
        await server.restart()
        await press_to_the_end(server, ann, panel)
        assert "Solo rating" in panel.text
        await server.slash(ann, "leaderboard", game="solo", channel=here)
        assert "Ann" in server.answers[0].text
        assert (
            "Replay ·"
            in (await server.slash(ann, "replay", game=str(id_of(panel)), channel=here)).text
        )
        assert len(requests) == 0


async def test_in_a_chat_start_deals_against_computers_or_says_what_a_table_needs(serve):
    async with serve() as server:
        ann, here = server.members[0], await chat(server, "group")
        refusal = await server.slash(ann, "roundtable start", channel=here)
        assert "oauth2/authorize" in refusal.text
        panel = await server.slash(ann, "roundtable start", channel=here, computers=2, rules="full")
        match = await server.match(id_of(panel))
        assert (match.status, match.rules, len(match.seats)) == ("playing", "full", 3)


async def test_a_second_press_brings_the_same_game_and_takes_no_channel(serve):
    async with serve() as server:
        ann, ben, cat, _ = server.members
        panel, again = await quick(server, ann), await quick(server, ann)
        assert id_of(again) == id_of(panel)
        assert "already" in again.text
        await Table.start(server, [ben, cat])
        assert id_of(await server.slash(ann, "roundtable hand")) == id_of(panel)
        games = await server.slash(ann, "games")
        assert id_of(await server.press(ann, games, "Quests of")) == id_of(panel)
        assert "no seat" in (await server.click(ben, panel, f"roundtable:hand:{id_of(panel)}")).text


async def test_a_win_offers_the_next_level_and_leaves_the_members_rating_alone(serve):
    async with serve() as server:
        ann = server.members[0]
        ending = await won(server, ann)
        assert "Squire: won 1 of" in (await server.slash(ann, "stats")).text
        assert await server.sql("SELECT * FROM standings WHERE mu IS NOT NULL") == []
        harder = await server.match(id_of(await server.press(ann, ending, "Next level: Knight")))
        assert [seat.computer for seat in harder.seats] == [None, *["knight"] * 3]


async def test_beating_squires_soon_gains_nothing_and_the_quick_game_moves_up(serve):
    async with serve() as server:
        ann, levels = server.members[0], []
        while "knight" not in levels:
            await server.wait(60)
            match = await play_as(server, await quick(server, ann), "champion")
            levels.append(match.seats[1].computer)
        assert len(levels) < 20
        dm = server.dm(ann)  # where the rating starts afresh
        for _ in range(len(levels) + 6):
            await server.wait(60)
            options = {"computers": 3, "level": "squire", "rules": "swift", "channel": dm}
            await play_as(
                server, await server.slash(ann, "roundtable start", **options), "champion"
            )
        [(rating, _)] = await server.sql(f"{SOLO} AND guild_id < 0")
        assert 1130 <= rating <= 1200


@pytest.mark.parametrize("how", ["leave", "end", "stay away", "at a table"])
async def test_a_game_that_is_abandoned_is_a_loss(serve, how):
    async with serve() as server:
        ann = server.add_member("Mod", manage_messages=True)
        if how == "at a table":
            await Table.start(server, [ann], computers=3, level="squire")
        else:
            await quick(server, ann)
        if how == "stay away":
            await server.wait(2 * DAY)
            assert await server.sql(SOLO) == []
            await server.wait(8 * DAY)
        else:
            question = await server.slash(ann, f"roundtable {'leave' if how == 'leave' else 'end'}")
            assert "counts as a loss" in question.text
            await server.click(ann, question, question.styled(4)[0]["custom_id"])
        assert await server.sql(SOLO) == [(968, 1)]
        assert await server.sql("SELECT place FROM results") == [(4,)]


async def test_a_game_that_someone_else_ends_or_with_another_deck_moves_nothing(serve):
    async with serve() as server:
        ann, moderator = server.members[0], server.add_member("Mod", manage_messages=True)
        await Table.start(server, [ann], computers=3)
        question = await server.slash(moderator, "roundtable end")
        await server.click(moderator, question, question.styled(4)[0]["custom_id"])
        await Table.start(server, [ann], computers=3, deck="Lunch Break")
        await give_up(server, ann)
        assert await server.sql(SOLO) == []


async def test_a_private_game_outlives_the_channel_that_it_began_in(serve):
    async with serve() as server:
        ann, tavern = server.members[0], await server.add_channel("tavern")
        game = id_of(await quick(server, ann, tavern))
        server.env.backend.delete_channel(tavern.id)
        await server.wait(1)
        assert id_of(await server.slash(ann, "roundtable hand")) == game
