"""Real worker processes that hang or die."""

import asyncio
import os
import signal
import sys
import time
from functools import cache

import pytest

from bot.tasks.process_pool import WorkerHung
from bot.tasks.workers import TIME_LIMITS, Workers
from tests.harness.bridge.waiting import until
from tests.process.outside import alive

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="signals and /proc"),
]


@pytest.fixture
def workers():
    yield (workers := Workers())
    workers.close()


@pytest.mark.parametrize("how", ["in its job", "while idle"])
async def test_a_hung_worker_is_logged_and_replaced_and_the_next_job_runs(workers, caplog, how):
    first = await workers.run("coach", os.getpid)
    pool = workers._pools["coach"]
    usual, pool._time_limit = pool._time_limit, 0.1
    if how == "while idle":
        os.kill(first, signal.SIGSTOP)
    hung = asyncio.wrap_future(workers.submit("coach", time.sleep, 600))
    with pytest.raises(WorkerHung):
        await hung
    pool._time_limit = usual
    assert await workers.run("coach", os.getpid) != first
    assert "A worker for coach hung" in caplog.text
    await until(lambda: not alive(first), "the hung worker to end")


class SlowToImport:
    def __reduce__(self):
        return import_slowly, ()


@cache
def import_slowly():
    time.sleep(1.5)


async def test_a_slow_start_is_not_taken_for_a_hang(workers, monkeypatch):
    monkeypatch.setitem(TIME_LIMITS, "coach", 1.4)
    assert await workers.run("coach", repr, SlowToImport()) == "None"


async def test_a_jobs_own_error_comes_through_and_a_killed_workers_job_is_run_again(workers):
    first = await workers.run("coach", os.getpid)
    with pytest.raises(ZeroDivisionError):
        await workers.run("coach", divmod, 1, 0)
    assert await workers.run("coach", os.getpid) == first
    os.kill(first, signal.SIGKILL)
    assert await workers.run("coach", os.getpid) != first


async def test_an_abandoned_job_is_stopped_and_the_next_one_runs(workers):
    worker = await workers.run("coach", os.getpid)
    begun, waiting = (workers.submit("coach", time.sleep, 600) for _ in range(2))
    following = workers.submit("coach", os.getpid)
    await until(lambda: workers._pools["coach"]._begun, "the job to start")
    workers.abandon("coach", waiting)
    workers.abandon("coach", begun)
    assert await asyncio.wrap_future(following) != worker
    await until(lambda: not alive(worker), "the worker to end")


async def test_closing_ends_the_work_in_progress_and_drops_the_rest(workers):
    worker = await workers.run("coach", os.getpid)
    running, waiting = (workers.submit("coach", time.sleep, 600) for _ in range(2))
    await until(running.running, "the job to start")
    workers.close()
    await until(lambda: running.done() and not alive(worker), "the worker to end")
    assert waiting.cancelled()
