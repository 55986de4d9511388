import asyncio
from random import Random

import pytest

from bot.tasks import request_budget
from bot.tasks.request_budget import RequestBudget, Urgency


@pytest.fixture
def budget(monkeypatch):
    monkeypatch.setattr(request_budget, "WINDOW", 0.02)
    budget = RequestBudget()
    budget.share(2)  # which allows one turn at a time
    return budget


async def order_of(budget, asked):
    served = []

    async def work(name, guild_id, urgency):
        async with budget.turn(guild_id, urgency):
            served.append(name)

    first = await budget.ask(0, Urgency.NEWS)
    tasks = [asyncio.create_task(work(*each)) for each in asked]
    await asyncio.sleep(0)
    first()
    await asyncio.gather(*tasks)
    return "".join(served)


async def test_news_goes_before_cosmetic_edits_and_those_before_bulk(budget):
    asked = [("b", 1, Urgency.BULK), ("c", 2, Urgency.COSMETIC), ("n", 3, Urgency.NEWS)]
    assert await order_of(budget, asked) == "ncb"


async def test_servers_take_turns(budget):
    asked = [(name, ord(name), Urgency.NEWS) for name in "aaaabbc"]
    assert await order_of(budget, asked) == "abcabaa"


async def test_a_turn_that_stalls_holds_up_no_other(budget, monkeypatch):
    monkeypatch.setattr(request_budget, "LONGEST_TURN", 0.01)
    await budget.ask(1, Urgency.NEWS)
    assert await asyncio.wait_for(budget.ask(2, Urgency.BULK), 5)


async def test_no_window_holds_more_than_the_limit_however_late_requests_arrive(budget):
    loop, arrivals, rng = asyncio.get_running_loop(), [], Random(0)

    async def request():
        answered = await budget.place()
        await asyncio.sleep(rng.choice([0, 0, 0.03]))
        arrivals.append(loop.time())
        answered()

    await asyncio.gather(*(request() for _ in range(20)))
    assert min(late - early for early, late in zip(arrivals, arrivals[2:], strict=False)) >= 0.019


async def test_a_request_that_gives_up_waiting_takes_no_place(budget):
    held = [await budget.place(), await budget.place()]
    waiting = [asyncio.create_task(budget.place()) for _ in range(3)]
    await asyncio.sleep(0)
    waiting[0].cancel()
    for answered in held:
        answered()
    assert len(await asyncio.wait_for(asyncio.gather(*waiting[1:]), 4)) == 2
