"""Hints, reviews and accuracy."""

import re
from decimal import Decimal

import pytest

from tests.harness.playing import finish_run, start_run
from tests.harness.runs import (
    DAY,
    game_of,
    load_dice,
    quit_run,
    roll,
    short_daily,
    short_run,
    small_deck,
)
from tests.harness.server import ThreadWorkers

TINY = small_deck(quests=2)
GRADES = "SELECT accuracy, ungraded FROM results"
GRADED_RUNS = "SELECT games FROM standings WHERE ladder LIKE '%accuracy' AND period = 'all'"


@pytest.fixture
def coached(serve):
    return lambda **options: serve(**{"solving": ["standard"], "decks": [TINY]} | options)


@pytest.fixture
def jobs(monkeypatch):
    """The name and arguments of all the work given to the workers."""
    given, submit = [], ThreadWorkers.submit

    def noting(workers, lane, work, *args):
        given.append((work.__name__, args))
        return submit(workers, lane, work, *args)

    monkeypatch.setattr(ThreadWorkers, "submit", noting)
    return given


def solves(jobs, deck=TINY):
    return [name for name, args in jobs if args == (deck, "standard")]


def figures(review):
    """Expectation, luck, decisions, score and accuracy."""
    return [Decimal(each) for each in re.findall(r"\*\*([-+]?[\d.]+)", review.text)[:5]]


async def test_a_review_splits_the_score_into_parts_that_add_up(coached, rng):
    async with coached(pictures=True) as server:
        ann = server.members[0]
        board = await start_run(server, ann, deck="Tiny")
        await finish_run(server, ann, board, rng)
        review = await server.press(ann, board, "Review")

        expectation, luck, decisions, score, accuracy = figures(review)
        assert expectation + luck + decisions == score == (await server.match()).game.view(0).score
        assert decisions < 0
        assert len(re.findall(r"\d\. Quest \d: .* · \*\*−[\d.]+", review.text)) == 3
        assert review.private
        assert review.alt_texts
        [(stored, _)] = await server.sql(GRADES)
        assert round(stored) == accuracy


async def test_quitting_or_idling_out_loses_all_that_remained(coached, monkeypatch):
    load_dice(monkeypatch, 1)
    async with coached() as server:
        ann, ben = server.members[:2]
        boards = [await short_run(server, ann), await start_run(server, ben)]
        await roll(server, ben, boards[1])
        await server.wait(7 * DAY + 1)
        for board in boards:
            review = await server.press(ann, board, "Review")
            expectation, luck, decisions, score, accuracy = figures(review)
            assert (expectation, expectation + luck + decisions, score) == (25, 0, 0)
            assert accuracy < 10
        quit_grade, idle_grade = await server.sql(GRADES)
        assert quit_grade == idle_grade == (pytest.approx(float(accuracy), abs=0.5), 0)


async def test_a_hint_warns_first_and_only_then_unranks_the_run(coached):
    async with coached() as server:
        ann, ben = server.members[:2]
        board = await start_run(server, ann)
        warning = await server.slash(ann, "questathon hint")
        assert warning.private
        assert "unranked" in warning.text
        assert "Roll" not in warning.text
        await server.click(ben, board, warning.button("Unrank")["custom_id"])
        assert (await server.match()).details.ranked

        await server.press(ann, warning, "Unrank")
        assert re.search(r"Roll \d+ di.*\n.*Perfect play", warning.text)
        assert "unranked" in board.text
        assert (await server.slash(ann, "questathon hint")).text == warning.text

        await roll(server, ann, board)
        await quit_run(server, ann, board)
        assert await server.sql("SELECT ladder FROM results") == [(None,)]
        assert await server.sql("SELECT * FROM standings") == []


async def test_following_every_hint_is_perfect_play(coached):
    async with coached() as server:
        ann = server.members[0]
        await start_run(server, ann, deck="Tiny")
        await server.press(ann, await server.slash(ann, "questathon hint"), "Unrank")
        while "Review" not in server.board().labels:
            hint = await server.slash(ann, "questathon hint")
            verb, dice = re.search(r"(Roll|Assign) \D*(\d+)", hint.text).groups()
            dice = int(dice) if verb == "Roll" else dice
            await server.slash(ann, f"questathon {verb.lower()}", dice=dice)
        _, _, decisions, _, accuracy = figures(await server.press(ann, server.board(), "Review"))
        assert (decisions, accuracy) == (0, 100)


async def test_an_old_warning_cannot_unrank_a_finished_run(coached):
    async with coached() as server:
        ann = server.members[0]
        board = await start_run(server, ann)
        warning = await server.slash(ann, "questathon hint")
        await quit_run(server, ann, board)
        assert "over" in (await server.press(ann, warning, "Unrank")).text
        assert (await server.match()).details.ranked


async def test_a_daily_has_no_hints_and_a_running_run_no_review(coached):
    async with coached() as server:
        ann = server.members[0]
        board = await server.slash(ann, "questathon daily")
        game = (await game_of(server, board)).id
        assert "no hints" in (await server.slash(ann, "questathon hint")).text
        assert "no hints" in (await server.click(ann, board, f"questathon:hint:{game}")).text
        review = await server.click(ann, board, f"questathon:review:{game}")
        assert "once it is over" in review.text
        assert (await server.match()).details.ranked


async def test_the_coach_is_unavailable_past_twelve_quests(coached, jobs):
    long = small_deck("Long", quests=13)
    async with coached(decks=[long]) as server:
        ann = server.members[0]
        board = await start_run(server, ann, deck="Long")
        assert "unavailable" in (await server.slash(ann, "questathon hint")).text
        await roll(server, ann, board)
        await quit_run(server, ann, board)
        assert "unavailable" in (await server.press(ann, board, "Review")).text
        assert await server.sql(GRADES) == [(None, 0)]
        assert solves(jobs, long) == []


async def test_a_deck_is_solved_once_for_all_runs_and_restarts(coached, jobs):
    async with coached() as server:
        for member in server.members[:2]:
            await short_run(server, member, deck="Tiny")
        await server.restart()
        board = await short_run(server, server.members[2], deck="Tiny")
        assert "Accuracy" in (await server.press(server.members[2], board, "Review")).text
        assert len(solves(jobs)) == 1


async def test_a_damaged_solution_is_solved_again(coached, jobs):
    async with coached() as server:
        ann = server.members[0]
        board = await short_run(server, ann, deck="Tiny")
        async with server.services.database.transaction() as tx:
            await tx.execute("UPDATE solutions SET body = 'questathon-solution-0:'")
        await server.restart()
        assert "studying" in (await server.press(ann, board, "Review")).text
        assert "Accuracy" in (await server.press(ann, board, "Review")).text
        assert len(solves(jobs)) == 2


async def test_play_never_waits_for_a_solve_and_is_graded_once_it_is_done(coached, rng, jobs):
    async with coached(solving=[]) as server:
        ann = server.members[0]
        board = await start_run(server, ann, deck="Tiny")
        assert "studying" in (await server.slash(ann, "questathon hint")).text
        await server.click(ann, board, f"questathon:hint:{(await server.match()).id}")
        await finish_run(server, ann, board, rng)
        assert "studying" in (await server.press(ann, board, "Review")).text
        assert await server.sql(GRADES) == [(None, 1)]
        assert len(solves(jobs)) == 1

        server.solving = ["standard"]
        for _ in range(2):
            await server.restart()
            [(accuracy, ungraded)] = await server.sql(GRADES)
            assert (accuracy > 0, ungraded) == (True, 0)
            assert await server.sql(GRADED_RUNS) == [(1,)]


async def test_a_daily_is_not_reviewed_again_when_it_is_shared_or_closes(coached, jobs):
    async with coached() as server:
        ann = server.members[0]
        await server.press(ann, await short_daily(server, ann, 1), "Share")
        await server.wait(2 * DAY)
        assert [name for name, _ in jobs].count("_review") == 1
