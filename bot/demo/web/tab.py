"""One page's websocket. It is one member in one channel: a change of either opens a new one."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from aiohttp import WSMsgType, web
from pydantic import ValidationError
from simcord.backend.models import Message

from bot.demo.demo import Demo, Refused
from bot.demo.simulation.interactions import Member
from bot.demo.simulation.world import Json
from bot.demo.web.actions import Actions
from bot.demo.web.requests import REQUEST, Envelope
from bot.demo.web.views import Views

log = logging.getLogger(__name__)


class Tab:
    def __init__(self, demo: Demo, member: Member, channel_id: int) -> None:
        self._demo = demo
        self._member = member
        self._channel_id = channel_id
        self._views = Views(demo, member)
        self._actions = Actions(demo, member, channel_id)
        self._outbox: asyncio.Queue[Json] = asyncio.Queue()

    async def serve(self, socket: web.WebSocketResponse, working: set[asyncio.Task[None]]) -> None:
        """Requests go in `working`, so that one is carried out even if its page goes away."""
        demo, world = self._demo, self._demo.world
        demo.mark_read(self._channel_id)
        opened = {
            "channel": str(self._channel_id),
            "messages": self._views.history(self._channel_id),
        }
        self._push("opened", server=self._views.server(), **opened)
        demo.listeners.append(self._server_changed)
        world.subscribers.append(self._dispatched)
        world.message_listeners.append(self._message_changed)
        writing = asyncio.create_task(self._write(socket))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    working.add(task := asyncio.create_task(self._reply_to(frame.data)))
                    task.add_done_callback(working.discard)
        finally:
            writing.cancel()
            demo.listeners.remove(self._server_changed)
            world.subscribers.remove(self._dispatched)
            world.message_listeners.remove(self._message_changed)

    async def _reply_to(self, frame: str) -> None:
        number = None
        try:
            envelope = Envelope.model_validate_json(frame)
            number = envelope.id
            reply = await self._actions.do(
                REQUEST.validate_python(envelope.request),
                lambda message: self._push("answer", id=number, message=str(message.id)),
            )
        except Refused as refusal:
            reply = {"refusal": str(refusal)}
        except ValidationError as error:
            first = error.errors()[0]
            place = ".".join(map(str, first["loc"][1:]))
            reply = {"refusal": f"That could not be sent ({place}: {first['msg']})."}
        except Exception:
            log.exception("The page's request failed")
            reply = {"refusal": "The demo failed at that, and the terminal says why."}
        self._push("reply", id=number, **reply)

    def _message_changed(self, message: Message) -> None:
        if message.channel_id != self._channel_id or not message.visible_to(self._member.id):
            return
        if self._demo.world.holds(message):
            self._push("message", message=self._views.message(message))
        else:
            self._push("deleted", message=str(message.id))

    def _dispatched(self, event: str, _payload: Mapping[str, Any]) -> None:
        if event.startswith(("THREAD_", "CHANNEL_", "GUILD_MEMBER_", "GUILD_ROLE_")):
            self._server_changed()

    def _server_changed(self) -> None:
        self._demo.mark_read(self._channel_id)
        self._push("server", server=self._views.server())

    def _push(self, kind: str, **fields: object) -> None:
        self._outbox.put_nowait({"type": kind, **fields})

    async def _write(self, socket: web.WebSocketResponse) -> None:
        with suppress(ConnectionError):
            while True:
                await socket.send_json(await self._outbox.get())
