"""The page's HTTP server: its own files, its websocket, and the files of messages."""

import asyncio
import errno
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

import fontpkg  # type: ignore[import-untyped]
from aiohttp import web

from bot.demo.demo import Demo
from bot.demo.simulation.interactions import Member
from bot.demo.simulation.loopback import HOST, listen, only_local
from bot.demo.web.requests import LARGEST_FILE
from bot.demo.web.tab import Tab

STATIC = Path(__file__).with_name("static")
# Stated, because Windows takes them from its registry, and a browser refuses a mistyped module.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


class CannotListen(Exception):
    """Why the page has no port."""


class Site:
    def __init__(self, demo: Demo) -> None:
        self._demo = demo
        self._sockets: set[web.WebSocketResponse] = set()
        self._working: set[asyncio.Task[None]] = set()
        self._assets = {file.name: file for file in STATIC.iterdir() if file.suffix in TYPES}
        # The same font on every machine, so that a message is as tall on each.
        for style in ("normal", "italic"):
            self._assets[f"{style}.ttf"] = Path(fontpkg.path("Roboto", style=style))

    def app(self) -> web.Application:
        app = web.Application(middlewares=[only_local])
        app.router.add_get("/socket", self._socket)
        app.router.add_get(r"/files/{as}/{channel:\d+}/{message:\d+}/{id:\d+}/{name}", self._file)
        app.router.add_get("/{name:[^/]*}", self._asset)
        app.on_shutdown.append(self._close)
        return app

    async def _asset(self, request: web.Request) -> web.FileResponse:
        file = self._assets.get(request.match_info["name"] or "index.html")
        if file is None:
            raise web.HTTPNotFound
        headers = {**HEADERS, "Content-Type": TYPES[file.suffix], "Cache-Control": "no-cache"}
        return web.FileResponse(file, headers=headers)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        member = self._member(request.query.get("as"))
        channels = self._demo.guild.channels_and_chats(member)
        channel = next((c for c in channels if str(c.id) == request.query.get("in")), channels[0])
        socket = web.WebSocketResponse(heartbeat=30, max_msg_size=2 * LARGEST_FILE, compress=False)
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            await Tab(self._demo, member, channel.id).serve(socket, self._working)
        finally:
            self._sockets.discard(socket)
        return socket

    async def _file(self, request: web.Request) -> web.Response:
        asked, world = request.match_info, self._demo.world
        message = world.messages.get(int(asked["channel"]), {}).get(int(asked["message"]))
        if message is None or not message.visible_to(self._member(asked["as"]).id):
            raise web.HTTPNotFound
        for file in message.attachments:
            if file["id"] == asked["id"] and (
                data := self._demo.archive.file(message, file["url"])
            ):
                headers = {**HEADERS, "Content-Disposition": "attachment"}
                return web.Response(body=data, content_type=file["content_type"], headers=headers)
        raise web.HTTPNotFound

    def _member(self, number: str | None) -> Member:
        members = self._demo.guild.members
        return next((m for n, m in enumerate(members, 1) if str(n) == number), members[0])

    async def _close(self, _app: web.Application) -> None:
        for task in self._working:
            task.cancel()
        await asyncio.gather(*(socket.close() for socket in self._sockets))


@asynccontextmanager
async def serving(demo: Demo, ports: Sequence[int] = (0,)) -> AsyncIterator[str]:
    """On the first of these ports that is free. Gives the page's address."""
    for port in ports:
        try:
            runner, bound = await listen(Site(demo).app(), port)
        except OSError as error:
            why = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
            continue
        try:
            yield f"http://{HOST}:{bound}/"
        finally:
            await runner.cleanup()
        return
    raise CannotListen(f"The demo cannot use port {port}: {why}. Try another --port.")
