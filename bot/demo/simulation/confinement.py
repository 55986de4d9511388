"""Pointing discord.py at the simulation, and at nothing else."""

from typing import Any

import aiohttp
import discord
from discord.gateway import DiscordWebSocket
from discord.state import ConnectionState
from yarl import URL

from bot.demo.simulation.loopback import HOST


class OutOfBounds(SystemExit):
    """Not an Exception, so that nothing catches it and tries again."""


def confine(port: int, **client_options: float) -> None:
    """For the rest of this process's life. `client_options` overrule any client's own."""
    discord.http.Route.BASE = f"http://{HOST}:{port}/api/v10"  # webhooks use it too
    discord.Asset.BASE = f"http://{HOST}:{port}/cdn"
    DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://{HOST}:{port}/gateway")
    request, set_up = aiohttp.ClientSession._request, ConnectionState.__init__

    # Websockets begin here as well.
    def only_to_the_simulation(session: Any, method: str, url: str | URL, **options: Any) -> Any:
        if (URL(url).host, URL(url).port) != (HOST, port):
            raise OutOfBounds(f"Refused a request that is not for the simulation: {url}")
        return request(session, method, url, **options)

    # discord.py waits 2 s for late servers and 5 s between logins. The simulation needs neither.
    def impatient(state: Any, **options: Any) -> None:
        set_up(state, **{"guild_ready_timeout": 0.1, **options, **client_options})

    async def no_pause(client: Any, shard_id: int | None, *, initial: bool = False) -> None:
        pass

    aiohttp.ClientSession._request = only_to_the_simulation  # type: ignore[method-assign, assignment]
    ConnectionState.__init__ = impatient  # type: ignore[method-assign, assignment]
    discord.Client.before_identify_hook = no_pause  # type: ignore[method-assign, assignment]
