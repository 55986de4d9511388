"""Worker processes that are replaced when they die or hang."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import (
    BrokenExecutor,
    CancelledError,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
    wait,
)
from contextlib import contextmanager
from functools import partial
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

START_LIMIT = 120  # seconds for a new process, which are no part of its first job's time


class WorkerHung(Exception):
    """A job outlasted its time limit."""


class _Worker(SpawnContext):
    """One process that can be killed. An executor cannot do that before Python 3.14, but it asks
    its context for each process, so this is the context."""

    def __init__(self, niceness: int) -> None:
        self.executor = ProcessPoolExecutor(1, self, _become_a_worker, (niceness,))

    def Process(self, *args: Any, **kwargs: Any) -> SpawnProcess:  # type: ignore[override]  # noqa: N802
        self.process = SpawnProcess(*args, **kwargs)
        return self.process


class ProcessPool(ThreadPoolExecutor):
    """Each thread minds one process, so a job is timed from its start and fails alone."""

    def __init__(
        self,
        name: str,
        *,
        size: int,
        niceness: int,
        time_limit: float,
        on_failure: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__(size, name)
        self._name = name
        self._on_failure = on_failure
        self._niceness = niceness
        self._time_limit = time_limit
        self._workers: dict[int, _Worker] = {}  # by thread
        self._jobs: WeakKeyDictionary[Future[Any], object] = WeakKeyDictionary()
        self._begun: dict[int, object] = {}  # the job that each thread is minding
        self._changing = threading.Lock()
        self._closed = False

    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        job = partial(work, *args, **kwargs)
        future = super().submit(self._mind, job)
        self._jobs[future] = job
        return future

    def stop(self, future: Future[T]) -> None:
        """Kill the process that is at work on it, so that the future fails."""
        with self._changing:
            for thread, job in self._begun.items():
                if job is self._jobs.get(future) and thread in self._workers:
                    self._workers[thread].process.kill()

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Work in progress is abandoned, since a solve would hold up the exit."""
        self._closed = True
        super().shutdown(wait=False, cancel_futures=cancel_futures)
        with self._changing:
            threads = list(self._workers)
        for thread in threads:
            self._dismiss(thread)

    def _mind(self, job: "partial[T]") -> T:
        thread = threading.get_ident()
        try:
            if thread not in self._workers:
                wait([self._start(thread, job, partial(_load, job))], START_LIMIT)
            running = self._start(thread, job, job)
            if wait([running], self._time_limit).done:
                return running.result()
        except BrokenExecutor:
            self._on_failure()
            self._dismiss(thread)
            raise
        finally:
            with self._changing:
                self._begun.pop(thread, None)
        what = f"{job.func.__name__} took over {self._time_limit:g} s"
        log.error("A worker for %s hung, and is being replaced: %s", self._name, what)
        self._on_failure()
        self._dismiss(thread)
        raise WorkerHung(what)

    def _start(self, thread: int, job: object, step: Callable[[], T]) -> Future[T]:
        with self._changing:
            if self._closed:
                raise CancelledError
            worker = self._workers.get(thread) or _Worker(self._niceness)
            with _deaf_to_ctrl_c():
                running = worker.executor.submit(step)  # the first one starts the process
            self._workers[thread], self._begun[thread] = worker, job
            return running

    def _dismiss(self, thread: int) -> None:
        with self._changing:
            worker = self._workers.pop(thread, None)
        if worker:
            worker.process.kill()
            worker.executor.shutdown(wait=False)


def _load(_job: object) -> None:
    """Receiving a job makes the process import all that it needs."""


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
