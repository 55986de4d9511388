"""The simulation's HTTP API, watched and with trouble in its way."""

import asyncio
import time
from collections import deque
from functools import partial

from aiohttp import web

from bot.demo.simulation.rest import Request, Rest, json_response
from tests.harness import limits


class WatchedRest(Rest):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.checking = True
        self.faults = []
        self.requests = deque(maxlen=100_000)
        self.problems = deque(maxlen=100)
        self.in_flight = 0
        self.rate_limits = None

    async def download(self, http):
        self.requests.append(entry := Request(time.perf_counter(), "GET", http.path))
        response = await super().download(http)
        entry.status = response.status
        return response

    async def receive(self, http, request):
        self.requests.append(request)
        self.in_flight += 1
        try:
            return await super().receive(http, request)
        finally:
            self.in_flight -= 1

    async def answer(self, request, call):
        serve = partial(self._with_faults, request, call)
        return await (self.rate_limits.answer(request, serve) if self.rate_limits else serve())

    async def _with_faults(self, request, call):
        fault = next((f for f in self.faults if f.strikes(request.method, request.path)), None)
        if fault is None:
            return await self._checked(request, call)
        response = await self._checked(request, call) if fault.after else None
        await asyncio.sleep(fault.delay)
        if fault.status:
            request.code = fault.code
            return _failure(fault)
        return response if fault.after else await self._checked(request, call)

    async def _checked(self, request, call):
        if self.checking:
            try:
                limits.check_request(call.body)
            except AssertionError as error:
                self.problems.append(f"{request.method} {request.path} is over a limit: {error!r}")
        response = await super().answer(request, call)
        if request.code == 50035 or response.status == 501:
            self.problems.append(f"{request.method} {request.path}: {request.error}")
        return response


def _failure(fault):
    if fault.status >= 500:
        return web.Response(status=fault.status, text="upstream error")
    body = {"code": fault.code, "message": "Injected fault"}
    if fault.status == 429:
        body |= {"retry_after": fault.retry_after, "global": False}
    return json_response(body, fault.status)
