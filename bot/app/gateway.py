"""Things that discord.py does not tell a bot in time. All reach into its private parts."""

import asyncio
import math
import time
from contextlib import suppress
from typing import Any

import discord

FRESH = 2  # seconds for which a frame shows that the connection is alive
POLL = 0.02


def drop_servers_at_ready(client: discord.AutoShardedClient) -> None:
    """A sharded client would keep those that removed the bot while it was disconnected."""
    state = client._connection
    parse = state.parsers["READY"]

    def ready(data: Any) -> None:
        for guild in state.guilds:
            if guild.shard_id == data["shard"][0]:
                state._remove_guild(guild)
        parse(data)

    state.parsers["READY"] = ready


async def hear_from(client: discord.AutoShardedClient, shard: int) -> None:
    """Wait until Discord is heard on that shard. A dead connection goes unnoticed for a minute."""
    since, asked = time.perf_counter() - FRESH, False
    # A simulation without sockets sends no heartbeats.
    while (info := client.get_shard(shard)) and hasattr(socket := info._parent.ws, "_keep_alive"):
        if (heart := socket._keep_alive) and heart._last_recv >= since:
            return
        if heart and not asked:
            asked = True
            with suppress(OSError, discord.ConnectionClosed):
                await socket.send_heartbeat(heart.beat())
        await asyncio.sleep(POLL)


def silent_for(client: discord.AutoShardedClient, shard: int) -> float:
    """Seconds since Discord last sent anything on that shard."""
    info = client.get_shard(shard)
    heart = info and getattr(info._parent.ws, "_keep_alive", None)
    return time.perf_counter() - heart._last_recv if heart else math.inf
