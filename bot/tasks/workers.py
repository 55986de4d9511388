"""Heavy thinking, in low-priority processes so that it never holds up a click."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from typing import Literal, ParamSpec, TypeVar

from bot.tasks import metrics
from bot.tasks.process_pool import ProcessPool

P = ParamSpec("P")
T = TypeVar("T")

# A lane is a queue of its own, so that no computer's move waits behind a deck or a solve.
Lane = Literal["moves", "searches", "coach", "reviews", "checks", "solves"]

# Seconds for one job. Each is many times the slowest honest one, as a busy machine may need.
TIME_LIMITS: dict[Lane, float] = {
    "moves": 15,
    "searches": 15,
    "coach": 60,
    "reviews": 120,
    "checks": 120,
    "solves": 900,
}
NICENESS: dict[Lane, int] = {"reviews": 10, "checks": 15, "solves": 15}  # 5 for the others


class Workers:
    """Each lane's process starts when it is first needed."""

    def __init__(self) -> None:
        self._pools: dict[Lane, Executor] = {}
        self.closed = False

    def submit(
        self, lane: Lane, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> Future[T]:
        if lane not in self._pools:
            self._pools[lane] = self.new_pool(lane)
        job = self._pools[lane].submit(work, *args, **kwargs)
        metrics.WORKER_JOBS.labels(lane).inc()
        job.add_done_callback(lambda _: metrics.WORKER_JOBS.labels(lane).dec())
        return job

    async def run(self, lane: Lane, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return await asyncio.wrap_future(self.submit(lane, work, *args, **kwargs))
        except BrokenExecutor:  # its process was killed: once more, in a new one
            return await asyncio.wrap_future(self.submit(lane, work, *args, **kwargs))

    def abandon(self, lane: Lane, job: Future[T]) -> None:
        """Stop a job, whether or not it has begun."""
        if not job.cancel() and isinstance(pool := self._pools.get(lane), ProcessPool):
            pool.stop(job)

    def new_pool(self, lane: Lane) -> Executor:
        return ProcessPool(
            lane,
            size=min(4, max(1, (os.cpu_count() or 1) - 1)) if lane in ("moves", "searches") else 1,
            niceness=NICENESS.get(lane, 5),
            time_limit=TIME_LIMITS[lane],
            on_failure=metrics.WORKER_FAILURES.labels(lane).inc,
        )

    def close(self) -> None:
        self.closed = True
        for pool in self._pools.values():
            pool.shutdown(wait=False, cancel_futures=True)
