"""Heavy thinking, in low-priority processes so that it never holds up a click."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Literal, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

# A lane is a queue of its own, so that no computer's move waits behind a deck or a solve.
Lane = Literal["moves", "coach", "checks", "solves"]


class Workers:
    """Each lane's process starts when it is first needed."""

    def __init__(self) -> None:
        self._pools: dict[Lane, Executor] = {}

    def submit(
        self, lane: Lane, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> Future[T]:
        if lane in self._pools:
            try:
                with _deaf_to_ctrl_c():
                    return self._pools[lane].submit(work, *args, **kwargs)
            except BrokenExecutor:
                self._pools[lane].shutdown(wait=False)
        self._pools[lane] = self.new_pool(lane)
        with _deaf_to_ctrl_c():
            return self._pools[lane].submit(work, *args, **kwargs)

    async def run(self, lane: Lane, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return await asyncio.wrap_future(self.submit(lane, work, *args, **kwargs))
        except BrokenExecutor:  # its process was killed: once more, in a new one
            return await asyncio.wrap_future(self.submit(lane, work, *args, **kwargs))

    def new_pool(self, lane: Lane) -> Executor:
        return ProcessPoolExecutor(
            min(4, max(1, (os.cpu_count() or 1) - 1)) if lane == "moves" else 1,
            multiprocessing.get_context("spawn"),
            initializer=_become_a_worker,
            initargs=(15 if lane in ("checks", "solves") else 5,),
        )

    def close(self) -> None:
        for pool in self._pools.values():
            pool.shutdown(wait=False, cancel_futures=True)
        # A solve in progress would otherwise hold up the exit.
        for process in multiprocessing.active_children():
            process.terminate()


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A worker inherits this, or Ctrl+C would break it with a traceback while it starts."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _become_a_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
