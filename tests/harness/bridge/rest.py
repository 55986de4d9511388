"""Discord's HTTP API and its CDN."""

import asyncio
import io
import json
import time
from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from aiohttp import web
from simcord.backend.errors import BackendError
from simcord.http import router

from tests.harness import limits
from tests.harness.bridge.world import KEPT, Latest

# Without these discord.py sends a channel's requests one at a time, which would hide races.
ROOMY = {"X-RateLimit-Limit": "50", "X-RateLimit-Remaining": "49", "X-RateLimit-Reset-After": "1"}


@dataclass(slots=True)
class Request:
    at: float
    method: str
    path: str
    uploaded: int = 0  # bytes
    status: int | None = None  # None until it is answered
    code: int = 0  # Discord's error code
    message_id: int | None = None  # of the message that it posted or edited


class Upload(NamedTuple):
    filename: str
    description: str | None
    fp: io.BytesIO


class Rest:
    def __init__(self, world, gateway, accepts, *, shards, checking):
        self.faults = []
        self.requests = deque(maxlen=100_000)
        self.watchers = []  # each is called with (request, body, message) as it takes effect
        self.problems = deque(maxlen=100)
        self.in_flight = 0
        self._world = world
        self._gateway = gateway
        self._accepts = accepts
        self.shards = shards
        self._checking = checking
        self._nonces = Latest(KEPT)

    async def download(self, http):
        self.requests.append(entry := Request(time.perf_counter(), "GET", http.path))
        data = self._world.cdn.get(self._world.cdn.base + http.path.removeprefix("/cdn"))
        entry.status = 404 if data is None else 200
        return web.Response(status=entry.status, body=data)

    async def handle(self, http):
        request = Request(time.perf_counter(), http.method, "/" + http.match_info["path"])
        self.requests.append(request)
        self.in_flight += 1
        try:
            response = await self._answer(http, request)
        except ConnectionError:  # the bot died while sending it
            response = web.Response(status=499)
        finally:
            self.in_flight -= 1
        request.status = response.status
        return response

    async def _answer(self, http, request):
        body, files = await _read(http)
        request.uploaded = sum(len(file.fp.getbuffer()) for file in files)
        fault = next((f for f in self.faults if f.strikes(request.method, request.path)), None)
        if fault is None:
            return self._serve(http, request, body, files)
        response = self._serve(http, request, body, files) if fault.after else None
        await asyncio.sleep(fault.delay)
        if fault.status:
            request.code = fault.code
            return _failure(fault)
        return response if fault.after else self._serve(http, request, body, files)

    def _serve(self, http, request, body, files):
        token = http.headers.get("Authorization", "").removeprefix("Bot ")
        if not request.path.startswith(("/interactions", "/webhooks")) and not self._accepts(token):
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        if self._checking:
            self._check(request, body)
        try:
            result = self._dispatch(request, body, dict(http.query), files)
        except BackendError as error:
            request.code = error.code
            if error.code == 50035 or error.status == 501:
                self.problems.append(f"{request.method} {request.path}: {error}")
            return _json(error.to_json(), error.status)
        message = self._message_in(result)
        request.message_id = message and message.id
        for watcher in self.watchers:
            watcher(request, body, message)
        return web.Response(status=204, headers=ROOMY) if result is None else _json(result)

    def _dispatch(self, request, body, params, files):
        if request.path == "/gateway/bot":
            logins = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            return {"url": self._gateway.url, "shards": self.shards, "session_start_limit": logins}
        enforced = isinstance(body, dict) and body.get("enforce_nonce") and body.get("nonce")
        nonce = (request.path, str(enforced))
        if enforced and nonce in self._nonces:
            channel_id, message_id = self._nonces[nonce]
            if int(message_id) in self._world.messages.get(int(channel_id), {}):
                return router.dispatch(self._world, "GET", f"{request.path}/{message_id}")
        result = router.dispatch(
            self._world, request.method, request.path, json=body, params=params, files=files
        )
        if enforced:
            self._nonces[nonce] = result["channel_id"], result["id"]
        return result

    def _message_in(self, result):
        if not isinstance(result, dict):
            return None
        found = result.get("resource", {}).get("message", result)
        if "author" not in found:
            return None
        return self._world.messages[int(found["channel_id"])].get(int(found["id"]))

    def _check(self, request, body):
        try:
            limits.check_request(body)
        except AssertionError as error:
            self.problems.append(f"{request.method} {request.path} is over a limit: {error!r}")


async def _read(http):
    if not http.content_type.startswith("multipart/"):
        data = await http.read()
        return json.loads(data) if data else None, []
    body, files = None, []
    async for part in await http.multipart():
        data = bytes(await part.read())
        if part.name == "payload_json":
            body = json.loads(data)
        else:
            files.append((part.filename, data))
    listed = (body.get("data") or body).get("attachments", [])
    described = {each.get("filename"): each.get("description") for each in listed}
    return body, [Upload(name, described.get(name), io.BytesIO(data)) for name, data in files]


def _failure(fault):
    if fault.status >= 500:
        return web.Response(status=fault.status, text="upstream error")
    body = {"code": fault.code, "message": "Injected fault"}
    if fault.status == 429:
        body |= {"retry_after": fault.retry_after, "global": False}
    return _json(body, fault.status)


def _json(body, status=200):
    # discord.py wants exactly this content type, and takes a 429 without Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 bridge", **ROOMY}
    return web.Response(status=status, body=json.dumps(body).encode(), headers=headers)
