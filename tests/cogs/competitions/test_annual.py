"""The Annual Quest-a-Thon: several deals, whose Stars add up."""

import asyncio
from collections import Counter

from bot.matches.deadlines import MINUTE
from bot.matches.match import Member
from bot.storage import competitions
from tests.cogs.competitions.conftest import on_both_databases
from tests.harness.events import Event


@on_both_databases
async def test_stars_add_up_a_no_show_is_dropped_and_the_winner_is_remembered(serve):
    async with serve() as server:
        ann, ben, cat, dan = server.members
        olga = server.add_member("Olga", manage_events=True)
        annual = await Event.create(server, olga, "annual", server.members, rounds=2, pace="live")
        runs = [await annual.run(*each) for each in ((ann, "slots+1"), (ben, "one"), (cat, "most"))]
        asked = await server.press(cat, annual.board, "Withdraw")
        await server.press(cat, asked, "Withdraw")
        await annual.catch_up()
        assert "3 of 4 have finished" in annual.board.text
        assert set((await annual.scores()).values()) == {0}
        assert (await server.match(runs[0].id)).sealed

        [first] = annual.calls()
        await server.wait(15 * MINUTE)
        assert not (await server.match(runs[0].id)).sealed
        [second] = annual.calls()
        assert len(first.message.mention_user_ids) == 4
        assert set(second.message.mention_user_ids) == {ann.id, ben.id}
        assert "not in this round" in (await annual.play(dan)).text
        runs += [await annual.run(ann, "slots+1"), await annual.run(ben, "one")]
        assert runs[0].seed == runs[1].seed != runs[3].seed == runs[4].seed
        await annual.catch_up()

        stars = Counter({"Dan": 0})
        for run in runs:
            stars[run.members[0].name] += run.game.view(0).score
        assert await annual.scores() == dict(stars)
        assert "**Ann** wins" in annual.board.text
        assert "**Ann** wins" in server.public()[-1].text
        assert "Winner of Annual Quest-a-Thon" in (await server.slash(ann, "stats")).text
        assert "Ann" in (await server.slash(ben, "leaderboard", game="hall-of-fame")).text


async def test_a_thousand_entrants_are_each_mentioned_once(serve):
    async with serve() as server:
        ann, ben = server.members[:2]
        olga = server.add_member("Olga", manage_events=True)
        annual = await Event.create(server, olga, "annual", [ann], begin=False, name="*" * 50)
        stored, ids = await annual.stored(), [2**63 - n for n in range(1, 1000)]

        async def crowd():
            async with server.services.database.transaction() as tx:
                for each in ids:
                    await competitions.add_entrant(tx, stored, Member(each, f"{each:W>32}"))

        await asyncio.create_task(crowd())
        assert "1000 places" in (await annual.join(ben)).text
        await annual.start(olga)
        called = [word for call in annual.calls() for word in call.text.split() if "<@" in word]
        assert sorted(called) == sorted(f"<@{each}>" for each in [ann.id, *ids])
        page = await server.press(ann, annual.board, "Standings")
        assert "(you)" in page.text
        assert "(you)" not in (await server.press(ann, page, "Next")).text
