"""Serving this machine alone."""

from aiohttp import web
from aiohttp.typedefs import Handler

HOST = "127.0.0.1"
NAMES = (HOST, "localhost")


@web.middleware
async def only_local(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A page on any site can make a browser call loopback, or point a name of its own at it."""
    if request.host.partition(":")[0] not in NAMES:
        raise web.HTTPForbidden(text=f"The demo answers only at {HOST}.")
    own = f"http://{request.host}"
    embedded = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    if request.headers.get("Origin", own) != own or (embedded and request.path != "/"):
        raise web.HTTPForbidden(text="The demo answers only its own page.")
    return await handler(request)


async def listen(app: web.Application, port: int = 0) -> tuple[web.AppRunner, int]:
    """Gives the runner to clean up, and its port. Raises OSError if that port is taken."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, port, backlog=1024).start()
    except OSError:
        await runner.cleanup()
        raise
    return runner, runner.addresses[0][1]
