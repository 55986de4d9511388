"""Opening a Review's costly choices, and trying them again."""

import re

import pytest

from tests.harness.playing import start_run
from tests.harness.runs import DAY, WIDE, load_dice, roll, short_daily, short_run, small_deck

HARD = small_deck("Hard", (["any"], ["any"], ["5+"]), quests=2)


@pytest.fixture
def coached(serve):
    return lambda **options: serve(solving=["standard"], decks=[HARD, WIDE], **options)


async def timid_review(server, monkeypatch):
    load_dice(monkeypatch, 2, 6, *[3] * 10)
    ann = server.members[0]
    board = await start_run(server, ann, deck="Hard")
    await roll(server, ann, board, *[1] * 6)
    return await server.press(ann, board, "Review")


def losses(text):
    return [float(each) for each in re.findall(r"\*\*−([\d.]+)\*\*", text)]


async def test_a_review_accounts_for_the_whole_loss(coached, monkeypatch):
    async with coached() as server:
        review = await timid_review(server, monkeypatch)
        assert "1. Quest 2: Roll 1" in review.text
        assert "Too few dice" in review.text.partition("The rest of the loss")[2]
        [decisions] = re.findall(r"Decisions: \*\*-([\d.]+)", review.text)
        assert sum(losses(review.text)) == pytest.approx(float(decisions), abs=0.07)


async def test_a_choice_opens_as_its_position_and_can_be_tried_again(coached, monkeypatch):
    async with coached(pictures=True) as server:
        ann, review = server.members[0], await timid_review(server, monkeypatch)
        before, overview = await server.sql("SELECT * FROM games"), review.text
        await server.press(ann, review, "🔍 1")
        assert "Rolled 1; rolling 10 was worth 0.6 more Stars." in review.text
        assert "This Star: 98% vs 33% · **+0.65**" in review.text
        assert "last Quest" in review.text
        assert len(re.findall(r"Roll \d+: ", review.alt_texts[0])) == 10

        await server.press(ann, review, "Try again")
        assert "worth" not in review.text
        await server.press(ann, review, "Roll 2")
        assert "❌ **Roll 10** beats **Roll 2** by 0.43 Stars." in review.text
        assert "would have rolled **2 6**. ⭐" in review.text
        await server.restart()
        await server.press(ann, review, "Try again")
        await server.press(ann, review, "Roll 10")
        assert "✅ **Roll 10** beats **Roll 1**" in review.text

        await server.press(ann, review, "Next")
        assert "Choice 2 of 3" in review.text
        await server.press(ann, review, "Review")
        assert review.text == overview
        assert await server.sql("SELECT * FROM games") == before


async def test_trying_again_shows_no_dice_of_a_daily_that_is_still_open(coached):
    async with coached() as server:
        ann, ben = server.members[:2]
        review = await server.press(ann, await short_daily(server, ann, 1), "Review")
        opening = review.button("🔍 1")["custom_id"]
        assert "someone else's" in (await server.click(ben, review, opening)).text
        retried = opening.replace("choice", "retried") + ":roll:2"
        await server.click(ann, review, retried)
        assert "Try again" in review.labels
        assert "would have rolled" not in review.text
        await server.wait(2 * DAY)
        await server.click(ann, review, retried)
        assert "would have rolled" in review.text


async def test_every_one_of_many_ways_is_valued_and_can_be_picked_die_by_die(coached, monkeypatch):
    load_dice(monkeypatch, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6)
    async with coached(pictures=True) as server:
        ann = server.members[0]
        board = await short_run(server, ann, 10, deck="Wide")
        review = await server.press(ann, board, "Review")
        await server.press(ann, review, "🔍 1")
        assert "Stopped early" in review.text
        ways = re.findall(r"Use ([\d ]+):", review.text + review.alt_texts[0])
        assert sorted(ways) == [
            " ".join(map(str, w)) for w in (await server.match()).game.view(0).ways
        ]
        for label in ("Try again", "Use a 6", "Use a 2", "Use a 4", "Use a 3"):
            await server.press(ann, review, label)
        assert "That is the best move" in review.text
