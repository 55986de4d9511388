import asyncio

import pytest

from bot.app import pacing
from bot.tasks.request_budget import LIMIT
from tests.harness.bridge.waiting import until
from tests.harness.databases import fresh_postgres, opened


class Shares(list):
    share = list.append


@pytest.mark.slow
async def test_processes_split_the_limit_and_take_back_the_part_of_one_that_dies(monkeypatch):
    monkeypatch.setattr(pacing, "ROLL_CALL", 0.1)
    first, second = Shares(), Shares()
    with fresh_postgres() as url:
        async with opened(url) as database, asyncio.TaskGroup() as group:
            stays = group.create_task(pacing.share_with_other_processes(first, database))
            await until(lambda: first)
            goes = group.create_task(pacing.share_with_other_processes(second, database))
            await until(lambda: first[-1:] == second[-1:] == [LIMIT // 2])
            assert (first[0], second[0]) == (LIMIT, 1)
            goes.cancel()
            await until(lambda: first[-1] == LIMIT)
            stays.cancel()
