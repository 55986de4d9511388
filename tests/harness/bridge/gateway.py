"""The gateway websocket: shards, intents and resuming."""

import asyncio
import json
import secrets
from collections import deque

import discord
from aiohttp import WSMsgType, web
from simcord import intents
from simcord.backend import serializers

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
REPLAYABLE = 2000  # events


class Session:
    """One login. It outlives its connection, so that it can be resumed."""

    def __init__(self, identify):
        self.id = secrets.token_hex(8)
        self.shard, self.shards = identify.get("shard") or (0, 1)
        self.intents = discord.Intents._from_value(identify["intents"])
        self.connection = None
        self.sequence = 0
        self.sent = deque(maxlen=REPLAYABLE)

    def serves(self, guild_id):
        return (int(guild_id) >> 22) % self.shards == self.shard

    def dispatch(self, event, data):
        self.sequence += 1
        text = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.sent.append((self.sequence, text))
        if self.connection:
            self.connection.outbox.put_nowait(text)


class Connection:
    def __init__(self, socket, transport):
        self.socket = socket
        self.transport = transport
        self.outbox = asyncio.Queue()
        self.session = None

    def send(self, op, data=None):
        self.outbox.put_nowait(json.dumps({"op": op, "d": data}))

    async def write(self):
        try:
            while True:
                await self.socket.send_str(await self.outbox.get())
        except ConnectionError:
            pass


class Gateway:
    def __init__(self, world, accepts):
        self.url = None
        self.refusing = None  # a close code with which to answer every login
        self.sessions = {}
        self.logins = 0
        self.resumes = 0
        self.close_codes = deque(maxlen=100)  # of connections that ended; 1000 is a goodbye
        self._world = world
        self._accepts = accepts
        world.subscribers.append(self._publish)

    @property
    def connected(self):
        return [session for session in self.sessions.values() if session.connection]

    async def drop(self, *, resumable=True):
        """Cut every connection without a word, as a network does."""
        for session in self.connected:
            session.connection.transport.abort()
            session.connection = None
        if not resumable:
            self.sessions.clear()

    async def close(self, code):
        await asyncio.gather(*(s.connection.socket.close(code=code) for s in self.connected))

    async def handle(self, request):
        socket = web.WebSocketResponse(compress=False)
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

    async def _receive(self, connection, op, d):
        if op == HEARTBEAT:
            connection.send(ACK)
        elif op in (IDENTIFY, RESUME):
            if code := self.refusing or (not self._accepts(d["token"]) and 4004):
                await connection.socket.close(code=code)
            elif op == IDENTIFY:
                self._identify(connection, d)
            else:
                self._resume(connection, d)

    def _identify(self, connection, identify):
        world, session = self._world, Session(identify)
        for old in list(self.sessions.values()):
            if not old.connection and (old.shards != session.shards or old.shard == session.shard):
                del self.sessions[old.id]
        self.sessions[session.id] = connection.session = session
        session.connection = connection
        self.logins += 1
        guilds = [guild for guild in world.guilds.values() if session.serves(guild.id)]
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
        for guild in guilds:
            payload = serializers.guild_create_payload(world, guild)
            self._offer(session, "GUILD_CREATE", {**payload, "unavailable": False})

    def _resume(self, connection, resume):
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

    def _publish(self, event, payload):
        guild_id = payload.get("guild_id") or (payload.get("id") if "GUILD" in event else 0)
        for session in self.sessions.values():
            if session.serves(guild_id or 0):
                self._offer(session, event, payload)

    def _offer(self, session, event, payload):
        needed = intents.required_intent(event, payload)
        if needed and not getattr(session.intents, needed):
            return
        if event == "GUILD_CREATE":
            payload = dict(payload)
            intents.prune_guild_create(payload, session.intents, self._world.bot_user.id)
        session.dispatch(event, payload)
