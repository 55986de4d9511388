"""Running the real bot until it is told to stop."""

import asyncio
import gc
import logging
import signal
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import aiohttp
import discord

from bot.app import pacing
from bot.app.client import QuestBot
from bot.app.settings import Settings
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
    decks, problems = folder.read_folder(settings.decks)
    for problem in problems:
        log.error("A deck is left out. %s", problem)
    # The bot never speaks, so it need not hear that it could not.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for each in (signal.SIGINT, signal.SIGTERM):  # loop.add_signal_handler is not on Windows
        signal.signal(each, lambda *_: loop.call_soon_threadsafe(stop.set))

    database = await open_database(settings.database)
    bot = QuestBot(settings, database, Workers(), decks)
    async with bot:
        playing = asyncio.create_task(_play(bot, token))
        stopping = asyncio.create_task(stop.wait())
        sharing = asyncio.create_task(
            pacing.share_with_other_processes(bot.services.budget, database)
        )
        recording = asyncio.create_task(bot.services.scheduler.outages.keep_record())
        await asyncio.wait((playing, stopping), return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        sharing.cancel()
        recording.cancel()
        playing.cancel()  # before closing, or it could log in again
        with suppress(asyncio.CancelledError):
            await playing
        await bot.close()
    log.info("Closed cleanly")


async def _play(bot: QuestBot, token: str) -> None:
    with explaining_failures():
        await bot.login(token)
        log.info("Invite the bot to a server with %s", invite_link(bot.application_id or 0))
        gc.freeze()  # what start-up made lives for good, so the collector need not walk it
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
