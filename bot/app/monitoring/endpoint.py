"""`/healthz` and `/metrics`. The bot's event loop serves them, so a hung bot gives no answer."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import prometheus_client
from aiohttp import web

from bot import __version__
from bot.app import pacing
from bot.app.client import QuestBot
from bot.app.monitoring.health import CHECKS, Health
from bot.app.settings import Address
from bot.games.catalog import RULEBOOKS
from bot.storage import census
from bot.storage.backups import Backups
from bot.storage.database import StorageError
from bot.storage.shards import Shards
from bot.tasks import metrics

log = logging.getLogger(__name__)

PATIENCE = 2  # seconds for the database, after which the last count of games is given

prometheus_client.disable_created_metrics()  # type: ignore[no-untyped-call]
prometheus_client.ProcessCollector(namespace="questbot", registry=metrics.REGISTRY)


class Endpoint:
    def __init__(self, bot: QuestBot, health: Health, backups: Backups | None) -> None:
        self._bot, self._health, self._backups = bot, health, backups

    @asynccontextmanager
    async def serving(self, address: Address) -> AsyncIterator[None]:
        app = web.Application()
        app.add_routes([web.get("/healthz", self._healthz), web.get("/metrics", self._metrics)])
        # A malformed request is no error of the bot's.
        quiet = logging.getLogger(f"{__name__}.requests")
        quiet.setLevel(logging.CRITICAL)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1, logger=quiet)
        await runner.setup()
        try:
            await web.TCPSite(runner, *address).start()
            log.info("Serving /healthz and /metrics on %s:%d", *address)
            yield
        finally:
            await runner.cleanup()

    async def _healthz(self, _request: web.Request) -> web.Response:
        problems = self._health.problems
        report = "".join(f"{check}: {problems.get(check, 'ok')}\n" for check in CHECKS)
        return web.Response(text=report, status=503 if problems else 200)

    async def _metrics(self, _request: web.Request) -> web.Response:
        await self._measure()
        body = prometheus_client.generate_latest(metrics.REGISTRY)
        return web.Response(body=body, headers={"Content-Type": "text/plain; version=0.0.4"})

    async def _measure(self) -> None:
        bot, budget = self._bot, self._bot.services.budget
        for scope in pacing.SCOPES:  # so that the first 429 shows as an increase
            metrics.RATE_LIMITS.labels(scope)
        metrics.INFO.labels(__version__).set(1)
        metrics.SERVERS.set(len(bot.guilds))
        metrics.BUDGET_LIMIT.set(budget.limit)
        metrics.BUDGET_WAITING.set(budget.waiting)
        if self._backups:
            kept = await asyncio.to_thread(self._backups.listed)
            metrics.LAST_BACKUP.labels("sqlite").set(kept[-1].made_at if kept else 0)
        ours = Shards(bot.shard_count or 1, frozenset(bot.shard_ids)) if bot.shard_ids else None
        with suppress(StorageError, TimeoutError):
            counting = census.open_games(bot.services.database, ours)
            games = await asyncio.wait_for(counting, PATIENCE)
            for game in RULEBOOKS:
                metrics.OPEN_GAMES.labels(game).set(games.get(game, 0))
                metrics.MOVES.labels(game)  # so that it shows 0 before the first move
