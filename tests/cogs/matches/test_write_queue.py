"""The order of writes to a message."""

import asyncio
from types import SimpleNamespace

from bot.tasks.background import Background
from cogs.matches.write_queue import WriteQueue


async def test_an_answer_being_sent_goes_before_a_redraw_that_was_posted_first():
    background, order = Background(), []

    async def note(what, _match=None):
        order.append(what)

    WriteQueue(background, note).post("redraw", SimpleNamespace(version=1))
    await asyncio.create_task(note("answer"))
    await background.close(1)
    assert order == ["answer", "redraw"]
