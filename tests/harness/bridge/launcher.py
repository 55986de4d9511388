"""`python -m tests.harness.bridge.launcher PORT [MODULE]`: run a bot against the bridge alone.

Without a module it is the real `questbot run`.
"""

import runpy
import sys

HOST = "127.0.0.1"


def point_at(port):
    # Imported late, since the bot's workers load this module again and have no use for them.
    import aiohttp
    import discord
    from discord.gateway import DiscordWebSocket
    from discord.state import ConnectionState
    from yarl import URL

    discord.http.Route.BASE = f"http://{HOST}:{port}/api/v10"  # webhooks use it too
    discord.Asset.BASE = f"http://{HOST}:{port}/cdn"
    DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://{HOST}:{port}/gateway")
    request, set_up = aiohttp.ClientSession._request, ConnectionState.__init__

    def only_to_the_bridge(session, method, url, **options):  # websockets begin here as well
        if (URL(url).host, URL(url).port) != (HOST, port):
            raise SystemExit(f"Refused a request that is not for the bridge: {url}")
        return request(session, method, url, **options)

    # discord.py waits 2 s for late servers and 5 s between logins. The bridge needs neither.
    def impatient(state, **options):
        set_up(state, **{"guild_ready_timeout": 0.1, **options})

    async def no_pause(client, shard_id, *, initial=False):
        pass

    aiohttp.ClientSession._request = only_to_the_bridge
    ConnectionState.__init__ = impatient
    discord.Client.before_identify_hook = no_pause


def main():
    port, *module = sys.argv[1:]
    point_at(int(port))
    if module:
        sys.argv = module
        runpy.run_module(module[0], run_name="__main__")
    else:
        from bot import cli

        sys.argv = ["questbot", "run"]
        cli.main()


if __name__ == "__main__":
    main()
