"""The real bot in a simulated Discord server. This is the product's only use of simcord."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from typing import Any, NamedTuple

import simcord

from bot.app.client import QuestBot
from bot.app.settings import Settings
from bot.games.decks import BaseDeck
from bot.storage.opening import open_database
from bot.tasks.workers import Workers

SetupError = simcord.SetupError

MEMBERS = ("Player One", "Player Two", "Player Three", "Player Four")
TICK = 0.5  # seconds between moves of the simulated clock
LONG_TIMER = 4  # seconds


class Simulation(simcord.Env):
    """Two changes to private parts of simcord, which is why its version is pinned."""

    def __init__(self, bot: QuestBot) -> None:
        super().__init__(bot, settle_timeout=15)
        self.backend.bot_user.name = "questbot"

    def _schedule_timer(self, record: Any, *args: Any, **kwargs: Any) -> None:
        # simcord holds an action back until timers that are nearly due have fired in real time.
        # Long ones, such as deadlines, are left to the simulated clock alone.
        if record.when - self.backend.clock.elapsed < LONG_TIMER:
            super()._schedule_timer(record, *args, **kwargs)

    async def _settle_internal(self, **options: Any) -> None:
        options["idle"] = 0.001  # 50 ms an action otherwise
        await super()._settle_internal(**options)


class Demo(NamedTuple):
    env: simcord.Env
    channel: simcord.ChannelHandle
    members: list[simcord.MemberActor]


@asynccontextmanager
async def demo_server(
    database: str, decks: Sequence[BaseDeck] = (), names: Sequence[str] = MEMBERS
) -> AsyncIterator[Demo]:
    settings = Settings(database=database, shard_count=1, shard_ids=(0,))
    bot = QuestBot(settings, await open_database(database), Workers(), decks)
    env = Simulation(bot)
    # Ids come from the simulated clock. Made before it is set, they are the same every time,
    # so games and standings carry over from one demo to the next.
    users = [env.create_user(name) for name in names]
    server = env.create_guild("questbot demo", owner=users[0])
    channel = server.create_text_channel("tabletop")
    members = [server.add_member(user) for user in users]
    _keep_time(env)
    try:
        await env.start()
        with env.time_context():
            await bot.tree.sync()  # a new simulation knows no commands, whatever was synced before
            yield Demo(env, channel, members)
    finally:
        await bot.services.wind_down()
        await env.shutdown()
        await bot.services.close()


async def preview(
    database: str, decks: Sequence[BaseDeck], port: int | None, ready: Callable[[str], None]
) -> None:
    """Serve the simulated server's page on loopback until it is ended."""
    async with (
        demo_server(database, decks) as (env, channel, members),
        env.preview(channel, viewers=members, layout="channel", port=port) as page,
    ):
        ready(page.url)
        closed = asyncio.ensure_future(page.wait_closed())
        while not (await asyncio.wait([closed], timeout=TICK))[0]:
            _keep_time(env)
            sent = len(env.http_requests)
            with suppress(SetupError):  # a click is being handled, and will see to what is due
                await env.settle()
                # Only for what a deadline brought: a refresh makes the page drop a press in flight.
                if len(env.http_requests) != sent:
                    await page.refresh()


def _keep_time(env: simcord.Env) -> None:
    env.backend.advance_clock(max(0, (datetime.now(UTC) - env.now()).total_seconds()))
