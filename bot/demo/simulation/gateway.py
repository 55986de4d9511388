"""The gateway websocket: shards, intents and resuming."""

import asyncio
import json
import secrets
from collections import deque
from collections.abc import Callable, Mapping
from typing import Any

import discord
from aiohttp import WSMsgType, web
from simcord import intents
from simcord.backend import serializers

from bot.demo.simulation.world import Json, World

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
REPLAYABLE = 2000  # events


class Session:
    """One login. It outlives its connection, so that it can be resumed."""

    def __init__(self, identify: Json) -> None:
        self.id = secrets.token_hex(8)
        self.shard, self.shards = map(int, identify.get("shard") or (0, 1))
        self.intents = discord.Intents._from_value(identify["intents"])
        self.connection: Connection | None = None
        self.sequence = 0
        self.sent: deque[tuple[int, str]] = deque(maxlen=REPLAYABLE)

    def serves(self, guild_id: int | str) -> bool:
        return (int(guild_id) >> 22) % self.shards == self.shard

    def dispatch(self, event: str, data: Mapping[str, Any]) -> None:
        self.sequence += 1
        text = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.sent.append((self.sequence, text))
        if self.connection:
            self.connection.outbox.put_nowait(text)


class Connection:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport | None) -> None:
        self.socket = socket
        self.transport = transport
        self.outbox: asyncio.Queue[str] = asyncio.Queue()
        self.session: Session | None = None
        self.audible = asyncio.Event()  # cleared while the network swallows what is sent
        self.audible.set()

    def send(self, op: int, data: object = None) -> None:
        self.outbox.put_nowait(json.dumps({"op": op, "d": data}))

    async def write(self) -> None:
        try:
            while True:
                text = await self.outbox.get()
                await self.audible.wait()
                await self.socket.send_str(text)
        except ConnectionError:
            pass


class Gateway:
    def __init__(self, world: World, accepts: Callable[[str], bool]) -> None:
        self.url = ""  # known once the simulation has its port
        self.refusing: int | None = None  # a close code with which to answer every login
        self.unavailable: set[int] = set()  # servers that a login lists, and never sends
        self.sessions: dict[str, Session] = {}
        self.logins = 0
        self.resumes = 0
        # Of connections that ended. 1000 is a goodbye.
        self.close_codes: deque[int | None] = deque(maxlen=100)
        self._world = world
        self._accepts = accepts
        world.subscribers.append(self._publish)

    @property
    def connected(self) -> list[Session]:
        return [session for session in self.sessions.values() if session.connection]

    async def drop(self, *, resumable: bool = True) -> None:
        """Cut every connection without a word, as a network does."""
        for session in self.connected:
            if session.connection and session.connection.transport:
                session.connection.transport.abort()
            session.connection = None
        if not resumable:
            self.sessions.clear()

    async def handle(self, request: web.Request) -> web.WebSocketResponse:
        # Answering a goodbye fails if the bot has hung up already, and would hide its code.
        socket = web.WebSocketResponse(compress=False, autoclose=False)
        await socket.prepare(request)
        connection = Connection(socket, request.transport)
        writing = asyncio.create_task(connection.write())
        connection.send(HELLO, {"heartbeat_interval": 41250})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(connection, **json.loads(frame.data))
        finally:
            writing.cancel()
            self.close_codes.append(socket.close_code)
            if connection.session and connection.session.connection is connection:
                connection.session.connection = None
        return socket

    async def _receive(self, connection: Connection, op: int, d: Any) -> None:
        if op == HEARTBEAT:
            connection.send(ACK)
        elif op in (IDENTIFY, RESUME):
            if code := self.refusing or (not self._accepts(d["token"]) and 4004):
                await connection.socket.close(code=code)
            elif op == IDENTIFY:
                self._identify(connection, d)
            else:
                self._resume(connection, d)

    def _identify(self, connection: Connection, identify: Json) -> None:
        world, session = self._world, Session(identify)
        for old in list(self.sessions.values()):
            if not old.connection and (old.shards != session.shards or old.shard == session.shard):
                del self.sessions[old.id]
        self.sessions[session.id] = connection.session = session
        session.connection = connection
        self.logins += 1
        guilds = [
            guild
            for guild in world.guilds.values()
            if session.serves(guild.id) and world.bot_user.id in guild.members
        ]
        ready = {
            "v": 10,
            "user": serializers.user_payload(world.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [session.shard, session.shards],
            "application": {"id": str(world.application_id), "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild in (guild for guild in guilds if guild.id not in self.unavailable):
            payload = serializers.guild_create_payload(world, guild)
            self._offer(session, "GUILD_CREATE", {**payload, "unavailable": False})

    def _resume(self, connection: Connection, resume: Json) -> None:
        session, seen = self.sessions.get(resume["session_id"]), resume["seq"] or 0
        if session is None or session.sent[0][0] > seen + 1:
            connection.send(INVALID_SESSION, False)
            return
        connection.session, session.connection = session, connection
        self.resumes += 1
        for sequence, text in session.sent:
            if sequence > seen:
                connection.outbox.put_nowait(text)
        session.dispatch("RESUMED", {})

    def _publish(self, event: str, payload: Mapping[str, Any]) -> None:
        guild_id = payload.get("guild_id") or (payload.get("id") if "GUILD" in event else 0)
        for session in self.sessions.values():
            if session.serves(guild_id or 0):
                self._offer(session, event, payload)

    def _offer(self, session: Session, event: str, payload: Mapping[str, Any]) -> None:
        needed = intents.required_intent(event, payload)
        if needed and not getattr(session.intents, needed):
            return
        if event == "GUILD_CREATE":
            payload = dict(payload)
            intents.prune_guild_create(payload, session.intents, self._world.bot_user.id)
        session.dispatch(event, payload)
