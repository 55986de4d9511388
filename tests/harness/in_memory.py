"""simcord's own environment: the bot with no sockets, on a simulated clock. It is the quickest."""

import asyncio
from contextvars import Context

import aiosqlite
import simcord
from simcord.backend import Backend
from simcord.backend.errors import BackendError
from simcord.http import router
from simcord.http.router import HttpLogEntry

from bot.demo.simulation.chats import Chats
from bot.tasks import request_budget

LONG_TIMER = 4  # seconds
# On a slow machine this timer would fire in real time, and move the simulated clock.
request_budget.LONGEST_TURN = LONG_TIMER + 1

in_threads = set()  # what the bot is waiting for in other threads


def _counted(execute):
    async def counted(*args, **kwargs):
        in_threads.add(call := object())
        try:
            return await execute(*args, **kwargs)
        finally:
            in_threads.discard(call)

    return counted


aiosqlite.Connection._execute = _counted(aiosqlite.Connection._execute)


def _with_chats(dispatch):
    def admitted(backend, method, path, **request):
        if type(backend) is not Backend or not hasattr(backend, "chats"):
            return dispatch(backend, method, path, **request)
        if path == "/oauth2/applications/@me":
            installs = {"integration_types_config": {"0": {}, "1": {}}}
            return dispatch(backend, method, path, **request) | installs
        try:
            backend.chats.admit(method, path, request.get("json"))
        except BackendError:
            backend.http_requests.append(HttpLogEntry(method, path, {}, request.get("json"), None))
            raise
        return dispatch(backend, method, path, **request)

    return admitted


router.dispatch = _with_chats(router.dispatch)


class Simulation(simcord.Env):
    """Changes to private parts of simcord, which is why its version is pinned."""

    def __init__(self, bot):
        super().__init__(bot, settle_timeout=15)
        self.backend.bot_user.name = "questbot"
        self.chats = self.backend.chats = Chats(self.backend)
        self.locales = {}  # Discord's language for each member who has chosen one, by id
        emit = self.backend.emit
        self.backend.emit = lambda event, payload: emit(event, self._localised(event, payload))

    def _localised(self, event, payload):
        if event == "INTERACTION_CREATE":
            member_id = int(payload.get("member", payload)["user"]["id"])
            payload["locale"] = self.locales.get(member_id, "en-US")
            if guild := self.backend.guilds.get(int(payload.get("guild_id", 0))):
                payload["guild_locale"] = guild.preferred_locale
            self.chats.complete(payload)
        return payload

    def _schedule_timer(self, record, *args, **kwargs):
        # simcord holds an action back until timers that are nearly due have fired in real time.
        # Long ones, such as deadlines, are left to the simulated clock alone.
        if record.when - self.backend.clock.elapsed < LONG_TIMER:
            super()._schedule_timer(record, *args, **kwargs)

    async def _settle_internal(self, **options):
        options["idle"] = 0.001  # 50 ms an action otherwise
        skipping = asyncio.get_running_loop().create_task(self._skip_idle_time(), context=Context())
        try:
            await super()._settle_internal(**options)
        finally:
            skipping.cancel()

    async def _skip_idle_time(self):
        """Fire the next short timer at once when nothing else can happen before it."""
        loop, idle = asyncio.get_running_loop(), 0
        while not self.bot.services.database.shared:  # a wait for PostgreSQL cannot be seen
            await asyncio.sleep(0.001)
            idle = 0 if in_threads or self._work.executors or self._advancing else idle + 1
            timers = [each.real_handle for each in self._work.callbacks if each.real_handle]
            timers = [each for each in timers if not each.cancelled() and each.when() > loop.time()]
            if idle > 2 and timers:
                idle, timer = 0, min(timers, key=lambda each: each.when())
                timer._run()
                timer.cancel()
