"""Discord's HTTP API and its CDN."""

import io
import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from aiohttp import BodyPartReader, web
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.backend.models import Message
from simcord.http import router

from bot.demo.simulation.application import Application
from bot.demo.simulation.gateway import Gateway
from bot.demo.simulation.world import KEPT, Latest, World

# Without these discord.py sends a channel's requests one at a time, which would hide races.
ROOMY = {"X-RateLimit-Limit": "50", "X-RateLimit-Remaining": "49", "X-RateLimit-Reset-After": "1"}


@dataclass(slots=True)
class Request:
    at: float  # time.perf_counter()
    method: str
    path: str
    uploaded: int = 0  # bytes
    status: int | None = None  # None until it is answered
    code: int = 0  # Discord's error code
    error: str = ""
    message_id: int | None = None  # of the message that it posted or edited


class Upload(NamedTuple):
    filename: str
    description: str | None
    fp: io.BytesIO


class Call(NamedTuple):
    """What a request carried."""

    token: str
    params: dict[str, str]
    body: Any
    files: list[Upload]


class Rest:
    def __init__(
        self, world: World, gateway: Gateway, accepts: Callable[[str], bool], shards: int
    ) -> None:
        self.shards = shards
        # Told of each request as it takes effect, with its body and the message that it touched.
        self.watchers: list[Callable[[Request, Any, Message | None], None]] = []
        self.application = Application(world)
        self._world = world
        self._gateway = gateway
        self._accepts = accepts
        self._nonces = Latest[tuple[str, str], tuple[str, str]](KEPT)

    async def download(self, http: web.Request) -> web.Response:
        data = self._world.cdn.get(self._world.cdn.base + http.path.removeprefix("/cdn"))
        return web.Response(status=404 if data is None else 200, body=data)

    async def handle(self, http: web.Request) -> web.Response:
        request = Request(time.perf_counter(), http.method, "/" + http.match_info["path"])
        try:
            response = await self.receive(http, request)
        except ConnectionError:  # the bot died while sending it
            response = web.Response(status=499)
        request.status = response.status
        return response

    async def receive(self, http: web.Request, request: Request) -> web.Response:
        body, files = await _read(http)
        request.uploaded = sum(len(file.fp.getbuffer()) for file in files)
        token = http.headers.get("Authorization", "").removeprefix("Bot ")
        return await self.answer(request, Call(token, dict(http.query), body, files))

    async def answer(self, request: Request, call: Call) -> web.Response:
        by_interaction = request.path.startswith(("/interactions", "/webhooks"))
        if not by_interaction and not self._accepts(call.token):
            return json_response({"code": 0, "message": "401: Unauthorized"}, 401)
        try:
            result = self._dispatch(request, call)
        except BackendError as error:
            request.code, request.error = error.code, str(error)
            return json_response(error.to_json(), error.status)
        message = self._message_in(result)
        request.message_id = message.id if message else None
        for watcher in self.watchers:
            watcher(request, call.body, message)
        return web.Response(status=204, headers=ROOMY) if result is None else json_response(result)

    def _dispatch(self, request: Request, call: Call) -> Any:
        if request.path == "/gateway/bot":
            logins = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            return {"url": self._gateway.url, "shards": self.shards, "session_start_limit": logins}
        _, params, body, files = call
        if (own := self.application.answer(request.method, request.path, params, body)) is not None:
            return own
        self._world.chats.admit(request.method, request.path, body)
        enforced = isinstance(body, dict) and body.get("enforce_nonce") and body.get("nonce")
        nonce = (request.path, str(enforced))
        if enforced and nonce in self._nonces:
            # Discord answers with that message, or with 10008 if it has been deleted.
            found = self._world.get_message(*map(int, self._nonces[nonce]))
            return serializers.message_payload(self._world, found)
        result = router.dispatch(
            self._world, request.method, request.path, json=body, params=params, files=files
        )
        if enforced:
            self._nonces[nonce] = result["channel_id"], result["id"]
        return result

    def _message_in(self, result: Any) -> Message | None:
        if not isinstance(result, dict):
            return None
        found = result.get("resource", {}).get("message", result)
        if "author" not in found:
            return None
        return self._world.messages[int(found["channel_id"])].get(int(found["id"]))


async def _read(http: web.Request) -> tuple[Any, list[Upload]]:
    if not http.content_type.startswith("multipart/"):
        data = await http.read()
        return json.loads(data) if data else None, []
    body, files = {}, []
    async for part in await http.multipart():
        assert isinstance(part, BodyPartReader)  # discord.py nests nothing
        data = bytes(await part.read())
        if part.name == "payload_json":
            body = json.loads(data)
        else:
            files.append((part.filename or "", data))
    listed = (body.get("data") or body).get("attachments", [])
    described = {each.get("filename"): each.get("description") for each in listed}
    return body, [Upload(name, described.get(name), io.BytesIO(data)) for name, data in files]


def json_response(body: object, status: int = 200) -> web.Response:
    # discord.py wants exactly this content type, and takes a 429 without Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 simulation", **ROOMY}
    return web.Response(status=status, body=json.dumps(body).encode(), headers=headers)
