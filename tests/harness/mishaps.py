"""Things that go wrong around the bot: in its database, and in Discord."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing

import discord
from simcord import ChannelHandle
from simcord.backend.models import Overwrite

from tests.harness.shown import Shown

POSTS, EDITS = "/channels/*/messages", "/channels/*/messages/*"


async def run_sql(server, *statements):
    async with server.services.database.transaction() as tx:
        for statement in statements:
            await tx.fetch(statement)


@asynccontextmanager
async def locked_database(server):
    """Another program holds SQLite's write lock."""
    await run_sql(server, "PRAGMA busy_timeout = 1")
    with closing(sqlite3.connect(server.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@asynccontextmanager
async def full_database(server):
    """SQLite runs out of pages late in each save, when the game's own row is already written."""
    tables = ("moves", "seats")
    await run_sql(
        server,
        "CREATE TABLE ballast (weight)",
        *(
            f"CREATE TRIGGER fill_{table} AFTER INSERT ON {table}"
            " BEGIN INSERT INTO ballast VALUES (zeroblob(1000000)); END"
            for table in tables
        ),
        "PRAGMA max_page_count = 1",  # which means no more than it has
    )
    yield
    await run_sql(server, "PRAGMA max_page_count = 1000000")
    await run_sql(server, *(f"DROP TRIGGER fill_{table}" for table in tables), "DROP TABLE ballast")


class _PatientLock(asyncio.Lock):
    """The simulation lets time pass only while every task has declared what it waits for."""

    def __init__(self, env):
        super().__init__()
        self.env, self.stalled = env, True

    async def acquire(self):
        if self.stalled and self.locked():
            return await self.env.external_wait(super().acquire(), reason="a stalled lock")
        return await super().acquire()


@asynccontextmanager
async def _stalled(server, install):
    lock = _PatientLock(server.env)
    await lock.acquire()
    install(lock)
    yield
    lock.stalled = False
    lock.release()
    await server.env.settle()
    server.check()


def slow_database(server):
    """Every write queues behind one that does not end."""
    return _stalled(server, lambda lock: setattr(server.services.database, "_writing", lock))


def held_game(server, game_id):
    return _stalled(server, lambda lock: server.services.host._locks.update({game_id: lock}))


@asynccontextmanager
async def stalled_channel(server, channel):
    """Requests to one channel hang, as they do while discord.py sits out a rate limit."""
    http, gate = server.bot.http, asyncio.Event()
    request = http.request

    async def slowly(route, **options):
        if route.channel_id == channel.id and not gate.is_set():
            await server.env.external_wait(gate.wait(), reason="a rate limit")
        return await request(route, **options)

    http.request = slowly
    yield
    gate.set()
    await server.env.settle()


@asynccontextmanager
async def replayed(server, *, after):
    """The gateway holds back what is sent in here, and delivers it that many seconds late."""
    backend, held = server.env.backend, []
    backend.emit = lambda *event: held.append(event)
    try:
        yield
    finally:
        del backend.emit
    await server.wait(after)
    for event in held:
        backend.emit(*event)
    await server.env.settle()


def refuse(server, method, path, code, *, status=403, times=None):
    server.env.inject_error(method, path, status=status, code=code, times=times)


def relent(server):
    server.env.backend.faults.clear()


class Requests:
    """The requests to channels from now on. Answers to interactions are not among them."""

    def __init__(self, server):
        self._log = server.env.http_requests
        self._first = len(self._log)

    def __len__(self):
        return len(self.made())

    def made(self, method=None):
        return [
            request
            for request in self._log[self._first :]
            if request.path.startswith("/channels/") and method in (None, request.method)
        ]


def told(server, record):
    """The messages that answered a click which was sent without waiting."""
    messages = server.env.backend.messages[record.channel_id]
    ids = (record.message_id, *record.followup_ids)
    return [Shown(messages[each]) for each in ids if each in messages]


async def set_permissions(server, channel, **permissions):
    """For the bot alone."""
    allow, deny = discord.PermissionOverwrite(**permissions).pair()
    backend = server.env.backend
    backend.set_overwrite(channel.id, Overwrite(backend.bot_user.id, 1, allow.value, deny.value))
    await server.env.settle()


async def add_thread(server):
    thread = server.env.backend.create_thread(server.channel.id, "table two", server.members[0].id)
    await server.env.settle()
    return ChannelHandle(server.env, server.guild, thread)


async def gateway(server, event, *arguments):
    with server.env._bot_scope():
        server.bot.dispatch(event, *arguments)
    await server.env.settle()
