"""The Review of a finished game, through the cogs."""

import re

import pytest

from bot.games.roundtable.review import report
from tests.harness.alone import play_as
from tests.harness.playing import Table


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(report, "MOST_FOR_ONE_CHOICE", 600)


async def played(server, level="random", **options):
    table = await Table.start(server, server.members[:2], **{"rules": "swift"} | options)
    await play_as(server, table.board, level)
    return table


async def test_each_member_gets_a_private_review_with_its_chart_choices_and_secrets(serve):
    async with serve(pictures=True) as server:
        ann, _, cat, _ = server.members
        table = await played(server)
        assert "no seat" in (await server.press(cat, table.board, "Review")).text
        review = await server.press(ann, table.board, "Review")
        assert review.private
        assert "chance of winning, turn by turn" in review.alt_texts[0]
        assert "turning point" in review.text
        assert 1 <= sum(label.startswith("Turn ") for label in review.labels) <= 3
        await server.press(ann, review, "Turn ")
        assert all(words in review.text for words in ("You chose to", "Better:", "instead of"))
        assert review.alt_texts
        await server.press(ann, await server.press(ann, review, "Overview"), "Secrets")
        assert "Secrets" in review.text


async def test_mistakes_after_the_costliest_are_named_but_not_shown(serve, monkeypatch):
    monkeypatch.setattr(report, "COSTLIEST", 1)
    async with serve() as server:
        review = await server.press(server.members[0], (await played(server)).board, "Review")
        [costliest] = [label for label in review.labels if label.startswith("Turn ")]
        named = review.text.partition("Smaller mistakes: ")[2]
        losses = [int(loss) for loss in re.findall(r"Turn \d+: −(\d+)%", f"{costliest} {named}")]
        assert len(losses) > 1
        assert losses == sorted(losses, reverse=True)


async def test_it_is_made_once_and_goes_when_its_member_is_forgotten(serve, monkeypatch):
    async with serve() as server:
        ann = server.members[0]
        table = await played(server, deck="Lunch Break")
        click = ann, table.board, table.board.button("Review")["custom_id"]
        first, second = await server.together(click, click)
        monkeypatch.setattr(report, "verdicts", None)
        await server.restart()
        assert (await server.click(*click)).text == first.text == second.text
        await server.press(ann, await server.slash(ann, "forget-me"), "Forget me")
        assert await server.sql("SELECT * FROM reviews") == []


async def test_a_game_in_play_has_none(serve):
    async with serve() as server:
        table = await Table.start(server, server.members[:2])
        answer = await server.click(server.members[0], table.board, f"roundtable:review:{table.id}")
        assert "once it is over" in answer.text


async def test_new_reviews_are_rationed(serve, monkeypatch):
    monkeypatch.setattr("bot.coach.table_reviews.NEW_REVIEWS", {3600: 1})
    async with serve() as server:
        ann, answers = server.members[0], []
        for _ in range(2):
            table = await played(server, "knight", deck="Lunch Break")
            answers.append((await server.press(ann, table.board, "Review")).text)
        assert ["a lot of new Reviews" in each for each in answers] == [False, True]
