"""Photographing messages in the demo's page, at phone and desktop width."""

import time
from contextlib import asynccontextmanager
from dataclasses import replace

from playwright.async_api import expect
from simcord.backend.models import Channel

from bot.demo.demo import open_demo
from bot.demo.web.site import serving
from tests.harness.page.tab import LOADED, Tab, chromium

WIDTHS = {"phone": 390, "desktop": 1280}
TALL = 2400  # enough for any message
HEIGHTS = """(ids) => ids.map(
    (id) => document.querySelector(`[data-id="${id}"]`).getBoundingClientRect().height)"""


class Camera:
    """Scenes are played in memory, which is quick and lets them stack the deck. Each message is
    then posted, as it stands, in a demo that has no bot."""

    def __init__(self, server, demo, tabs, folder):
        self.backend = server.env.backend
        self.demo = demo
        self.tabs = tabs
        self.folder = folder
        self.channel_id = demo.guild.channels(demo.guild.members[0])[0].id

    async def shoot(self, name, shown):
        async with self.showing(shown) as articles:
            for device, article in articles.items():
                await article.screenshot(path=self.folder / f"{name}-{device}.png")

    async def height(self, shown, device="phone"):
        """In pixels, with the author's line above it and any "Only you can see this" below."""
        async with self.showing(shown) as articles:
            return (await articles[device].bounding_box())["height"]

    async def heights(self, many):
        """On the phone, of up to 200 messages at once, which is far quicker than one by one."""
        copies = [self._post(shown.message) for shown in many]
        page, ids = self.tabs["phone"].page, [str(copy.id) for copy in copies]
        await expect(page.locator(f'[data-id="{ids[-1]}"]')).to_be_attached(timeout=60_000)
        await page.locator("article img").evaluate_all(LOADED)
        heights = await page.evaluate(HEIGHTS, ids)
        for copy in copies:
            self.demo.world.delete_message(copy.channel_id, copy.id)
        return heights

    @asynccontextmanager
    async def showing(self, shown):
        """The message's element at each width, with its pictures loaded."""
        copy = self._post(shown.message)
        articles = {
            device: tab.page.locator(f'[data-id="{copy.id}"]') for device, tab in self.tabs.items()
        }
        for article in articles.values():
            await expect(article).to_be_visible()
            await article.locator("img").evaluate_all(LOADED)
        yield articles
        self.demo.world.delete_message(copy.channel_id, copy.id)

    def _post(self, message):
        world, viewer = self.demo.world, self.demo.guild.members[0]
        self._copy_names()
        world.cdn = self.backend.cdn
        origin = message.interaction_metadata
        copy = replace(
            message,
            id=world.snowflake(),
            channel_id=self.channel_id,
            author_id=world.bot_user.id,
            interaction_metadata=origin and {"user": {"id": viewer.id}},
            ping_user_ids=[viewer.id] * bool(message.ping_user_ids),
        )
        # Countdowns are to the scene's time.
        self.demo.simulation.clock.skipped = self.backend.clock.now().timestamp() - time.time()
        for listener in self.demo.listeners:
            listener()
        return world.commit_message(copy, broadcast=False)

    def _copy_names(self):
        """Of whatever the message may mention."""
        world, home = self.demo.world, self.demo.guild.id
        world.users.update(self.backend.users)
        for guild in self.backend.guilds.values():
            world.guilds[home].roles.update({r.id: r for r in guild.roles.values() if r.position})
        for channel in self.backend.channels.values():
            world.channels.setdefault(channel.id, Channel(channel.id, 0, channel.name, home))


@asynccontextmanager
async def camera(server, scratch, folder):
    folder.mkdir(parents=True, exist_ok=True)
    async with open_demo(scratch / "demo.db") as demo, serving(demo) as url, chromium() as browser:
        tabs = {name: await Tab.open(browser, url, size=(w, TALL)) for name, w in WIDTHS.items()}
        yield Camera(server, demo, tabs, folder)
