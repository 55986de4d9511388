"""The simulated Discord, put together."""

import secrets
from collections.abc import Iterator
from typing import Self

from aiohttp import web

from bot.demo.simulation.clock import Clock
from bot.demo.simulation.gateway import Gateway
from bot.demo.simulation.interactions import Interactions
from bot.demo.simulation.loopback import HOST, listen, only_local
from bot.demo.simulation.rest import Rest
from bot.demo.simulation.world import World


class SimulatedDiscord:
    """Serves on a free port while it is entered. `deadline` is the seconds allowed for a first
    response, and `rest` lets a test put trouble in the way."""

    def __init__(
        self,
        *,
        shards: int = 1,
        deadline: float = 3,
        fixed_ids: Iterator[int] | None = None,
        rest: type[Rest] = Rest,
    ) -> None:
        self.token = ".".join(secrets.token_hex(size) for size in (12, 3, 16))
        self.clock = Clock()
        self.world = World(self.clock, fixed_ids)
        self.gateway = Gateway(self.world, self._accepts)
        self.rest = rest(self.world, self.gateway, self._accepts, shards)
        self.interactions = Interactions(self.world, deadline)
        self.rest.watchers.append(self.interactions.watch)

    def _accepts(self, token: str) -> bool:
        return token == self.token

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=32 << 20, middlewares=[only_local])
        app.router.add_get("/gateway", self.gateway.handle)
        app.router.add_get("/cdn/{path:.*}", self.rest.download)
        app.router.add_route("*", "/api/v10/{path:.*}", self.rest.handle)
        self._runner, self.port = await listen(app)
        self.gateway.url = f"ws://{HOST}:{self.port}/gateway"
        self.world.cdn.base = f"http://{HOST}:{self.port}/cdn"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()
