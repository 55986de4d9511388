"""Running the real bot until it is told to stop."""

import asyncio
import gc
import logging
import signal
import textwrap
from collections.abc import Coroutine, Iterator
from contextlib import AsyncExitStack, contextmanager

import aiohttp
import discord

from bot import __version__
from bot.app import pacing
from bot.app.backups import backups_of
from bot.app.client import QuestBot
from bot.app.logs import DiscreetFormatter
from bot.app.monitoring import systemd
from bot.app.monitoring.endpoint import Endpoint
from bot.app.monitoring.error_reports import ErrorReports
from bot.app.monitoring.health import Health
from bot.app.operator_orders import OperatorOrders
from bot.app.settings import Address, Settings
from bot.decks import folder
from bot.storage.opening import open_database
from bot.tasks.workers import Workers
from cogs.delivery.permissions import invite_link

log = logging.getLogger(__name__)

REJECTED = (
    "Discord rejected the token. On the Bot page at https://discord.com/developers/applications, "
    "press Reset Token and put the new one in .env as DISCORD_TOKEN."
)
CLOSE_CODES = {
    4004: REJECTED,
    4010: "Discord refused the shard settings. Check QUESTBOT_SHARD_COUNT and QUESTBOT_SHARD_IDS.",
    4011: "Discord needs more shards for this many servers. Raise or unset QUESTBOT_SHARD_COUNT.",
    4013: "Discord refused the bot's intents. Upgrade questbot.",
    4014: "Discord refused the bot's intents. Upgrade questbot.",
}


class CannotServe(Exception):
    """Why the bot has stopped, and what the operator can do about it."""


async def serve(settings: Settings, token: str) -> None:
    reports = ErrorReports(DiscreetFormatter([token]))
    logging.getLogger().addHandler(reports)
    decks, problems = folder.read_folder(settings.decks)
    for problem in problems:
        log.error("A deck is left out. %s", problem)
    # The bot never speaks, so it need not hear that it could not.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for each in (signal.SIGINT, signal.SIGTERM):  # loop.add_signal_handler is not on Windows
        signal.signal(each, lambda *_: loop.call_soon_threadsafe(stop.set))

    backups = backups_of(settings)
    database = await open_database(settings.database, backups)
    bot = QuestBot(settings, database, Workers(), decks)
    health, logged_in = Health(bot), asyncio.Event()
    async with bot, AsyncExitStack() as stack:
        if settings.monitor:
            await _serve_monitor(stack, Endpoint(bot, health, backups), settings.monitor)
        systemd.notify("READY=1")
        stack.push_async_callback(health.sign_off)
        # Each runs until the bot stops. One that ends has failed, and takes the bot with it.
        tasks: list[asyncio.Task[object]] = [asyncio.create_task(stop.wait())]

        def start(work: Coroutine[object, object, None]) -> None:
            tasks.append(asyncio.create_task(work))

        start(_play(bot, token, logged_in))
        start(bot.services.scheduler.outages.keep_record())
        start(health.keep_checking())
        start(OperatorOrders(bot).keep_obeying())
        if database.shared:
            start(pacing.share_with_other_processes(bot.services.budget, database))
        if settings.error_channel:
            start(reports.keep_posting(bot, settings.error_channel, logged_in))
        if backups:
            start(backups.keep_making())
        await _until_one_ends(tasks)
    log.info("Closed cleanly")


async def _until_one_ends(tasks: list[asyncio.Task[object]]) -> None:
    ended, others = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    systemd.notify("STOPPING=1")
    for task in others:
        task.cancel()  # before closing, or the bot could log in again
    await asyncio.gather(*others, return_exceptions=True)
    for task in ended:
        task.result()


async def _serve_monitor(stack: AsyncExitStack, endpoint: Endpoint, address: Address) -> None:
    try:
        await stack.enter_async_context(endpoint.serving(address))
    except OSError as error:
        raise CannotServe(
            f"The monitor cannot listen on {address.host}:{address.port} ({error.strerror}). "
            "Set QUESTBOT_MONITOR to a free port of this machine."
        ) from None


async def _play(bot: QuestBot, token: str, logged_in: asyncio.Event) -> None:
    log.info("Starting questbot %s", __version__)
    with explaining_failures():
        await bot.login(token)
        logged_in.set()
        log.info("Invite the bot to a server with %s", invite_link(bot.application_id or 0))
        gc.freeze()  # what start-up made lives for good, so the collector need not walk it
        gc.set_threshold(20_000, 20, 20)  # a move makes thousands of objects, and few cycles
        await bot.connect()


@contextmanager
def explaining_failures() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise CannotServe(REJECTED) from None
    except discord.PrivilegedIntentsRequired:
        raise CannotServe(CLOSE_CODES[4014]) from None
    except discord.ConnectionClosed as closed:
        other = f"Discord closed the connection with code {closed.code}."
        raise CannotServe(CLOSE_CODES.get(closed.code, other)) from None
    except discord.DiscordServerError as error:
        raise CannotServe(f"Discord is down ({error.status}). Try again shortly.") from None
    except discord.HTTPException as error:
        raise CannotServe(
            f"Discord refused the bot's start ({error.status}, error code {error.code}): "
            f"{textwrap.shorten(error.text, 200)}"  # a block by its firewall is a whole web page
        ) from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound) as error:
        raise CannotServe(
            f"Discord could not be reached ({error}). Check the network, then try again."
        ) from None
