"""Waiting on a condition, with a limit generous enough for a loaded machine."""

import asyncio
import inspect
import time

PATIENCE = 120  # seconds


async def until(condition, what="a condition", *, within=PATIENCE, every=0.01):
    """The first true value of `condition()`, which may be a coroutine function."""
    give_up = time.monotonic() + within
    while True:
        value = condition()
        if value := await value if inspect.isawaitable(value) else value:
            return value
        if time.monotonic() > give_up:
            raise TimeoutError(f"waited {within} s for {what}")
        await asyncio.sleep(every)
