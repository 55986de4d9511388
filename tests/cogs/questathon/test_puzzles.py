"""/questathon puzzle."""

import re
from functools import cache

import pytest

from bot.coach.puzzles import Series
from bot.games.catalog import default_deck
from bot.games.questathon import puzzles
from bot.games.questathon.solver import Solution
from bot.i18n import ENGLISH
from cogs.questathon import lessons
from tests.harness.runs import DAY, load_dice, short_daily, short_run
from tests.harness.server import solved

RECORD = "SELECT rating, tried, solved FROM puzzlers"
make = puzzles.make


@cache
def a_puzzle():
    deck = default_deck("questathon")
    return make(Solution.loads(solved(deck, "standard")), deck, 1000, "a")


@pytest.fixture
def asked(monkeypatch):
    """The ratings that puzzles are asked for at. Making each anew would only be slow."""
    ratings, made = [], a_puzzle()

    def quickly(_solution, _deck, rating, _seed):
        ratings.append(rating)
        return made

    monkeypatch.setattr(puzzles, "make", quickly)
    return ratings


@pytest.fixture
def coached(serve, asked):
    return lambda **options: serve(**{"solving": ["standard"]} | options)


async def latest(server):
    [(body,)] = await server.sql("SELECT body FROM puzzlers")
    return Series.model_validate_json(body).latest


async def answer(server, shown, *, right=True):
    lesson = (await latest(server)).lesson
    move = sorted(lesson.worths, key=lesson.cost)[0 if right else 1]
    await server.press(server.members[0], shown, lessons.name(ENGLISH, move))


async def series(server, count):
    """Solves that many, and gives the words of each question."""
    ann, questions = server.members[0], []
    for _ in range(count):
        shown = await server.slash(ann, "questathon puzzle")
        questions.append(shown.text)
        await answer(server, shown)
    return questions


async def test_one_press_answers_then_the_reason_then_a_puzzle_for_the_new_rating(coached, asked):
    async with coached(pictures=True) as server:
        ann = server.members[0]
        shown = await server.slash(ann, "questathon puzzle")
        assert (shown.private, server.public()) == (True, [])
        assert "Puzzles" not in (await server.slash(ann, "stats")).text
        await answer(server, shown)
        assert re.search(r"Solved!.* Rating .*\n.* beats .* by 0\.\d\d Stars", shown.text)
        await server.press(ann, shown, "Next")
        await answer(server, shown, right=False)
        assert "Not the best" in shown.text

        [(rating, *counts)] = await server.sql(RECORD)
        assert (asked[0], counts) == (1000, [2, 1])
        assert rating < asked[1] > 1000
        assert f"Rating **{rating}**" in shown.text
        assert f"solved 1 of 2 · rating {rating}" in (await server.slash(ann, "stats")).text


async def test_a_puzzle_cannot_be_skipped_or_answered_twice(coached, asked):
    async with coached() as server:
        ann = server.members[0]
        first = await server.slash(ann, "questathon puzzle")
        await server.restart()
        second, third = [await server.slash(ann, "questathon puzzle") for _ in range(2)]
        assert (repr(first), len(asked)) == (repr(second), 1)
        old = third.styled(1)[0]["custom_id"]
        await answer(server, first, right=False)
        await answer(server, second)
        assert "Not the best" in second.text
        await server.press(ann, first, "Next")
        assert "That puzzle is over" in (await server.click(ann, third, old)).text
        assert repr(third) == repr(first)
        assert [row[1:] for row in await server.sql(RECORD)] == [(1, 0)]


async def test_presses_at_the_same_instant_count_once(coached):
    async with coached() as server:
        ann = server.members[0]
        shown = await server.slash(ann, "questathon puzzle")
        press = (
            ann,
            shown,
            shown.styled(1)[0]["custom_id"],
            [],
        )  # as a menu's, so neither is ignored
        await server.together(press, press)
        assert await server.sql("SELECT tried, version FROM puzzlers") == [(1, 2)]


async def test_a_move_that_is_not_on_offer_is_no_answer(coached):
    async with coached() as server:
        ann = server.members[0]
        shown = await server.slash(ann, "questathon puzzle")
        puzzle = (await latest(server)).id
        for move in ("roll:99", "roll:", "wind:1", "assign:1111", "pick:1", "quit:"):
            await server.click(ann, shown, f"questathon:solve:{puzzle}:{move}")
        assert await server.sql(RECORD) == [(1000, 0, 0)]


async def test_a_missed_puzzle_comes_back_unrated_until_it_is_solved(coached):
    async with coached() as server:
        await answer(
            server, await server.slash(server.members[0], "questathon puzzle"), right=False
        )
        questions = await series(server, 11)
        assert [n for n, text in enumerate(questions, 2) if "missed this one" in text] == [6]
        assert [row[1:] for row in await server.sql(RECORD)] == [(11, 10)]


async def test_a_runs_mistake_comes_back_once(coached, monkeypatch):
    async with coached() as server:
        load_dice(monkeypatch, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2)
        monkeypatch.setattr(puzzles, "CLEAR", 0)  # the first roll has two good answers
        await short_run(server, server.members[0], 10, 1)
        questions = await series(server, 6)
        [own] = [text for text in questions if "one of your runs" in text]
        assert own == questions[2]
        assert "Quest 1 of 12: Mend the Ferry" in own


async def test_a_dailys_mistake_waits_until_its_day_has_closed(coached, monkeypatch):
    monkeypatch.setattr(puzzles, "CLEAR", 1e-9)  # whichever Quest comes first
    async with coached() as server:
        load_dice(monkeypatch, *[1] * 10)
        await short_daily(server, server.members[0], 10)
        assert not any("your runs" in text for text in await series(server, 3))
        await server.wait(2 * DAY)
        assert "your runs" in (await series(server, 3))[-1]


async def test_forgetting_takes_the_puzzles_and_an_old_button_rates_nothing(coached):
    async with coached() as server:
        ann = server.members[0]
        await series(server, 1)
        shown = await server.slash(ann, "questathon puzzle")
        await server.press(ann, await server.slash(ann, "forget-me"), "Forget me")
        assert await server.sql(RECORD) == []
        await server.click(ann, shown, shown.styled(1)[0]["custom_id"])
        assert await server.sql(RECORD) == [(1000, 0, 0)]


async def test_damaged_puzzles_start_afresh_and_keep_the_rating(coached, caplog):
    async with coached() as server:
        await series(server, 1)
        async with server.services.database.transaction() as tx:
            await tx.execute("UPDATE puzzlers SET body = '[1'")
        await series(server, 1)
        assert [row[1:] for row in await server.sql(RECORD)] == [(2, 2)]
        assert "cannot be read" in caplog.text
        caplog.clear()


async def test_puzzles_wait_for_the_solver_and_are_rationed(coached, monkeypatch):
    monkeypatch.setattr("bot.coach.puzzles.A_MINUTE", 2)
    async with coached(solving=[]) as server:
        ann = server.members[0]
        assert "studying" in (await server.slash(ann, "questathon puzzle")).text
        server.solving = ["standard"]
        await server.restart()
        await series(server, 2)
        assert "a lot of puzzles" in (await server.slash(ann, "questathon puzzle")).text
        await server.wait(61)
        await series(server, 1)
