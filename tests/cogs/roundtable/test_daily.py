"""/roundtable daily."""

import re

from bot.matches.deadlines import DAY, HOUR
from tests.harness.alone import give_up, id_of, play_as, press_to_the_end
from tests.harness.managing import manager, post_daily


async def finished(server, member, level):
    panel = await server.slash(member, "roundtable daily")
    await play_as(server, panel, level)
    return await server.past_results(member, panel)


async def test_everyone_gets_one_private_try_at_the_same_deal(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        anns, bens = [await server.slash(each, "roundtable daily") for each in (ann, ben)]
        first, second = await server.match(id_of(anns)), await server.match(id_of(bens))
        assert first.game.state == second.game.state
        assert (first.rules, [seat.computer for seat in first.seats[1:]]) == (
            "swift",
            ["knight"] * 3,
        )
        assert "💡" not in repr(anns)

        await server.restart()
        anns = await server.slash(ann, "roundtable hand")
        assert id_of(anns) == first.id
        await press_to_the_end(server, ann, anns)
        again = await server.slash(ann, "roundtable daily")
        assert id_of(again) == first.id
        assert server.public() == []
        assert await server.sql("SELECT ladder FROM results") == [("roundtable/daily",)]


async def test_it_is_ranked_by_place_and_then_by_how_soon_or_how_near(serve):
    async with serve() as server:
        ann, ben, cat, dan = server.members
        lost = await finished(server, ann, "squire")
        assert "**1st** of 1 · 🔥 1 day in a row" in lost.text
        won = await finished(server, ben, "champion")
        assert "**1st** of 2" in won.text
        panel = await server.past_results(cat, await server.slash(cat, "roundtable daily"))
        await server.click(cat, panel, panel.buttons[0]["custom_id"])
        assert "You gave it up" in (await server.past_results(cat, await give_up(server, cat))).text
        await server.slash(dan, "roundtable daily")
        await server.wait(DAY / 2)

        board = (await server.slash(ann, "leaderboard", game="roundtable-daily")).text
        assert re.search(r"Ben.*won in \d+ turns.*\n.*Ann.*shields? short.*\n.*Cat.*gave up", board)
        await server.wait(DAY)
        assert len(await server.sql("SELECT * FROM results")) == 3  # Dan made no move
        assert await server.sql("SELECT * FROM standings WHERE ladder <> 'roundtable/daily'") == []


async def test_its_streak_is_its_own(serve):
    async with serve() as server:
        ann = server.members[0]
        await finished(server, ann, "knight")
        await server.wait(DAY)
        assert "🔥 2 days in a row" in (await finished(server, ann, "knight")).text
        dice, cards = (await server.slash(ann, "stats")).text.split("Round Table")
        assert ("streak" in dice, "Daily streak: 2 days" in cards) == (False, True)


async def test_share_names_no_card_and_is_posted_once(serve):
    async with serve() as server:
        ann = server.members[0]
        ending = await finished(server, ann, "champion")
        control = ending.button("Share")["custom_id"]
        shared = await server.press(ann, ending, "Share")
        deck = (await server.match(id_of(ending))).deck
        assert "won in" in shared.text
        assert [card for card in (*deck.adventure, *deck.story) if card in shared.text] == []
        assert "once" in (await server.click(ann, ending, control)).text
        assert len(server.public()) == 1
        theirs = await server.press(server.members[1], shared, "Play")
        assert (theirs.private, len(server.public())) == (True, 1)


async def test_it_is_sealed_until_its_day_closes_and_then_has_a_review(serve, monkeypatch):
    monkeypatch.setattr("bot.games.roundtable.review.report.MOST_FOR_ONE_CHOICE", 100)
    async with serve() as server:
        ann = server.members[0]
        ending = await finished(server, ann, "knight")
        match = await server.match(id_of(ending))
        assert "Review" not in ending.labels
        for control in ("roundtable:review:{}", "replay:open:{}", "replay:record:{}"):
            assert "opens" in (await server.click(ann, ending, control.format(match.id))).text
        await server.press(ann, ending, "More")
        await server.wait(DAY + HOUR)
        assert (
            "once they have closed"
            in (await server.slash(ann, "roundtable daily", day=match.origin.day)).text
        )
        assert not [sent for sent in server.env.http_requests if match.seed in str(sent.json)]

        await server.wait(2 * HOUR)
        days = await server.press(ann, ending, "Past dailies")
        await server.click(ann, days, days.menus[0]["custom_id"], [match.origin.day])
        assert "turning point" in (await server.press(ann, days, "Review")).text


async def test_a_past_daily_is_the_same_deal_unranked(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        ranked = await server.match(id_of(await finished(server, ann, "knight")))
        await server.wait(2 * DAY)
        standings = await server.sql("SELECT * FROM standings")
        assert ranked.origin.day in await server.suggest(ben, "roundtable daily", "day")
        panel = await server.slash(ben, "roundtable daily", day=ranked.origin.day)
        assert (await play_as(server, panel, "champion")).seed == ranked.seed
        assert "unranked" in (await server.past_results(ben, panel)).text
        assert await server.sql("SELECT * FROM standings") == standings
        for day in ("2020-01-01", "2099-01-01", "soon"):
            assert "14 days" in (await server.slash(ben, "roundtable daily", day=day)).text


async def test_forgetting_does_not_deal_it_twice(serve):
    async with serve() as server:
        ann = server.members[0]
        await server.slash(ann, "roundtable daily")
        await server.press(ann, await server.slash(ann, "forget-me"), "Forget me")
        assert "had today's daily" in (await server.slash(ann, "roundtable daily")).text


async def test_it_has_a_place_on_the_daily_post(serve):
    async with serve() as server:
        ann = server.members[0]
        await post_daily(server, manager(server), "00:00")
        await server.wait(60)
        panel = await server.press(ann, server.board(), "Play Round Table")
        await play_as(server, panel, "champion")
        await server.wait(60)
        dice, cards = server.board().text.split("Round Table")
        assert ("Ann" in dice, "Ann" in cards, "won in" in cards) == (False, True, False)
        await server.wait(DAY)
        assert "🥇 **Ann** · won in" in server.board().text
