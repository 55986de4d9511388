"""Putting each of discord.py's requests, retries included, under the request budget."""

import asyncio
import logging
import secrets
import time
from types import SimpleNamespace

import aiohttp
import discord

from bot.storage import notes
from bot.storage.database import Database, StorageError
from bot.tasks import metrics
from bot.tasks.request_budget import LIMIT, RequestBudget
from cogs.ui import errors

log = logging.getLogger(__name__)

ROLL_CALL = 2.0  # seconds between the signs of life by which processes count each other
MISSED_CALLS = 5
SCOPES = ("user", "global", "shared")  # of a 429


def tracing(budget: RequestBudget) -> aiohttp.TraceConfig:
    async def before(
        _session: object, context: SimpleNamespace, request: aiohttp.TraceRequestStartParams
    ) -> None:
        # An interaction's token stands in for the bot's, and is outside the limit.
        if "Authorization" in request.headers:
            context.answered = await budget.place()
            metrics.REQUESTS.inc()

    async def after(_session: object, context: SimpleNamespace, _request: object) -> None:
        if answered := vars(context).pop("answered", None):
            answered()

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(before)
    trace.on_request_end.extend([after, _count_refusal, _refuse_rationed_edit])
    trace.on_request_exception.append(after)
    return trace


async def _count_refusal(
    _session: object, _context: object, request: aiohttp.TraceRequestEndParams
) -> None:
    if request.response.status == 429:
        scope = request.response.headers.get("X-RateLimit-Scope")
        metrics.RATE_LIMITS.labels(scope if scope in SCOPES else "user").inc()
    elif request.response.status in (401, 403):
        metrics.REFUSALS.inc()


async def _refuse_rationed_edit(
    _session: object, _context: object, request: aiohttp.TraceRequestEndParams
) -> None:
    """It comes as a 429, which discord.py would sit out five times while the game waits."""
    response = request.response
    if response.status == 429 and response.content_type == "application/json":
        body = await response.json()
        if body.get("code") == errors.RATIONED_EDIT:
            raise discord.HTTPException(response, body)


async def share_with_other_processes(budget: RequestBudget, database: Database) -> None:
    """Give this process an equal part of the limit, for as long as it runs."""
    name, first = secrets.token_hex(8), True
    while database.shared:
        now = time.time()
        try:
            async with database.transaction() as tx:
                alive = await notes.roll_call(tx, name, now, now - MISSED_CALLS * ROLL_CALL)
        except StorageError as error:
            log.debug("The processes could not be counted: %s", error)
        else:
            # The others have yet to make room for a newcomer.
            budget.share(1 if first and alive > 1 else LIMIT // alive)
            first = False
        await asyncio.sleep(ROLL_CALL)
