"""Counting the log's errors, and posting each kind once a day in the operator's channel."""

import asyncio
import logging
import time
import traceback
from pathlib import Path

import discord
from cachetools import TTLCache

from bot.app.logs import OWN, DiscreetFormatter
from bot.tasks import metrics
from cogs.ui import errors
from cogs.ui.text import clipped, plain, small

log = logging.getLogger(__name__)

QUIET_FOR = 24 * 3600  # seconds before the same kind is posted again
KINDS = 100  # that are posted in that time, at most
GAP, RETRY, AFTER_REFUSAL = 2, 60, 3600  # seconds after each outcome of a post


class ErrorReports(logging.Handler):
    """A post leaves out the exception's own words, which can quote a hand. The log has them."""

    def __init__(self, formatter: DiscreetFormatter) -> None:
        super().__init__(logging.ERROR)
        self._discreet = formatter
        self._loop = asyncio.get_running_loop()
        self._seen = TTLCache[object, bool](KINDS, QUIET_FOR, time.monotonic)
        self._waiting = asyncio.Queue[str](KINDS)

    def emit(self, record: logging.LogRecord) -> None:
        """Any thread may call this, and logging lets in one at a time."""
        metrics.ERRORS.inc()
        cause = _cause(record)
        kind = (record.pathname, record.lineno, str(record.msg).partition("\n")[0], cause)
        if kind in self._seen or len(self._seen) >= KINDS or self._loop.is_closed():
            return
        self._seen[kind] = True
        words = self._discreet.hide_secrets(record.getMessage().partition("\n")[0])
        post = [
            f"⚠️ {plain(clipped(words, 600))}",
            plain(cause),
            small("The log has the details. This kind of error is not posted again for a day."),
        ]
        self._loop.call_soon_threadsafe(self._queue, "\n".join(filter(None, post)))

    def _queue(self, post: str) -> None:
        if not self._waiting.full():
            self._waiting.put_nowait(post)

    async def keep_posting(
        self, client: discord.Client, channel_id: int, logged_in: asyncio.Event
    ) -> None:
        await logged_in.wait()
        channel = client.get_partial_messageable(channel_id)
        while True:
            post = await self._waiting.get()
            while not await _post(channel, post):
                pass


async def _post(channel: discord.PartialMessageable, post: str) -> bool:
    """Whether it is done with: one that Discord refuses is dropped."""
    try:
        await channel.send(post, allowed_mentions=discord.AllowedMentions.none())
    except errors.FAILURES as error:
        log.warning("QUESTBOT_ERROR_CHANNEL did not take a report: %s", error)
        passing = errors.is_passing(error)
        await asyncio.sleep(RETRY if passing else AFTER_REFUSAL)
        return not passing
    await asyncio.sleep(GAP)
    return True


def _cause(record: logging.LogRecord) -> str:
    """The exception's type, and the last line of the bot's own that it passed through."""
    kind, _, trace = record.exc_info or (None, None, None)
    if kind is None:
        return ""
    root = Path(__file__).parents[3]
    place = ""
    for frame, line in traceback.walk_tb(trace):
        file = Path(frame.f_code.co_filename)
        if any(file.is_relative_to(root / package) for package in OWN):
            place = f" at {file.relative_to(root).as_posix()}, line {line}"
    return kind.__name__ + place
