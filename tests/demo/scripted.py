"""The demo with no bot in it, where a test posts and answers in the bot's place."""

import asyncio
from contextlib import asynccontextmanager

from simcord.http import router

from bot.demo.demo import open_demo
from bot.demo.simulation.rest import Call, Request
from bot.demo.web.site import serving

V2, PRIVATE = 1 << 15, 1 << 6


def text(content):
    return {"type": 10, "content": content}


def row(*components):
    return {"type": 1, "components": list(components)}


def button(label):
    return {"type": 2, "style": 1, "label": label, "custom_id": label}


def in_languages(name, description=None, *, ru, **fields):
    """A command, an option or a choice, whose Spanish is its name with an "o"."""
    spec = {"name": name, "name_localizations": {"ru": ru, "es-ES": f"{name}o"}, **fields}
    if description:
        spec |= {"description": description, "description_localizations": {"ru": f"{ru}!"}}
    return spec


PACES = [in_languages("Live", ru="Живой темп", value="l")]
PACE = in_languages("pace", "How fast", ru="темп", type=3, choices=PACES)
START = in_languages("start", "Begin", ru="начать", type=1, options=[PACE])
TRANSLATED = in_languages("table", "Tables", ru="стол", options=[START])


class ScriptedBot:
    def __init__(self, demo, url):
        self.demo, self.url, self.world = demo, url, demo.world
        self.channel = demo.guild.channels(demo.guild.members[0])[0].id
        self.heard, self.last_heard = asyncio.Queue(), None
        self.world.subscribers.append(self._hear)

    def _hear(self, event, payload):
        if event == "INTERACTION_CREATE":
            self.heard.put_nowait(payload)

    def call(self, method, path, **body):
        """A path with no leading slash is within the first channel."""
        path = path if path.startswith("/") else f"/channels/{self.channel}/{path}"
        return router.dispatch(self.world, method, path, json=body)

    def give_role(self, member, name):
        guild = self.demo.guild
        [role] = [each for each, called in guild.roles().items() if called == name]
        self.call("PUT", f"/guilds/{guild.id}/members/{member.id}/roles/{role}")
        return role

    def post(self, *components):
        return self.call("POST", "messages", components=list(components), flags=V2)["id"]

    def edit(self, message_id, *components):
        self.call("PATCH", f"messages/{message_id}", components=list(components))

    async def answer(self, kind=6, **data):
        """Answer the next interaction, and give what it carried."""
        heard = self.last_heard = await asyncio.wait_for(self.heard.get(), 60)
        path = f"/interactions/{heard['id']}/{heard['token']}/callback"
        await self._request("POST", path, type=kind, data=data)
        return heard["data"]

    async def finish_thinking(self, *components):
        hook = f"/webhooks/{self.world.application_id}/{self.last_heard['token']}"
        await self._request(
            "PATCH", f"{hook}/messages/@original", components=[*components], flags=V2
        )

    async def _request(self, method, path, **body):
        request = Request(0, method, path)
        await self.demo.simulation.rest.answer(request, Call("", {}, body, []))
        assert not request.error


@asynccontextmanager
async def scripted(folder):
    async with open_demo(folder / "demo.db") as demo, serving(demo) as url:
        yield ScriptedBot(demo, url)
