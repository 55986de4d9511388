"""Carrying out what the operator orders with `questbot block` and `questbot erase`."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.app.client import QuestBot
from bot.matches import retention
from bot.matches.match import Member
from bot.storage import deletion, orders
from bot.storage.database import StorageError
from bot.storage.orders import Order
from cogs.ui import errors

log = logging.getLogger(__name__)

LOOK_EVERY, AFTER_FAILURE = 2, 60  # seconds


class OperatorOrders:
    def __init__(self, bot: QuestBot) -> None:
        self._bot, self._services = bot, bot.services

    async def keep_obeying(self) -> None:
        """Side by side, so that a long erasure holds up no block."""
        await asyncio.gather(_repeat(self.block), _repeat(self.erase))

    async def block(self) -> None:
        """The bot leaves a blocked server, or its clocks and posts would go on there."""
        blocklist = self._services.answers.blocklist
        await blocklist.load(self._services.database)
        for guild in filter(None, map(self._bot.get_guild, blocklist.servers)):
            if not guild.unavailable:
                await guild.leave()
                log.info("server=%d is blocked, so the bot has left it", guild.id)

    async def erase(self) -> None:
        """An order stays until it is done, so one that a crash cuts short is taken up again."""
        database, shards = self._services.database, self._services.scheduler.outages.shards
        for order in await orders.standing(database, "erase"):
            if (shards.of(order.id) if order.whom == "server" else 0) in shards.ids:
                await self._erase(order)
                async with database.transaction() as tx:
                    await orders.drop(tx, order)
                await deletion.scrub(database)  # the order holds the id too
                log.info("Erased a %s, as the operator ordered", order.whom)

    async def _erase(self, order: Order) -> None:
        services = self._services
        if order.whom == "member":
            await services.champions_role.release(order.id)
            await services.competitions.signup.withdraw_everywhere(order.id)
            await retention.forget(services.host, Member(order.id, ""))
        else:
            await services.champions_role.release_all(order.id)
            await retention.close_games(services.host, "moderator", order.id, None)
            await services.membership.erase_now(order.id)


async def _repeat(work: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(LOOK_EVERY)
        try:
            await work()
        except StorageError as error:  # the health check reports it
            log.debug("The operator's orders must wait for the database: %s", error)
        except errors.FAILURES as error:
            log.warning("A blocked server could not be left: %s", error)
            await asyncio.sleep(AFTER_FAILURE)
        except Exception:
            log.exception("An order of the operator's could not be carried out")
            await asyncio.sleep(AFTER_FAILURE)
