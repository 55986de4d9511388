"""One member's browser tab."""

import asyncio
import json
import re
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

PHONE, DESKTOP = (390, 720), (1280, 800)
PATIENCE = 20_000  # milliseconds
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# Chromium draws its own toolbar with web pages, even headless, which doubles the cost of a test.
# This list replaces Playwright's, so it ends with those of its entries that matter here.
UNUSED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,"
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess,AimEnabled,LensOverlay,MediaRouter,"
    "PaintHolding,HttpsUpgrades,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch"
)
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
NO_BROWSER = "The demo's page needs a browser: put `chromium` on the path."
LOADED = "pictures => Promise.all(pictures.map((each) => each.decode()))"
IN_VIEW = """element => {
    const [it, view] = [element, element.closest("#scroller") ?? document.body]
        .map((each) => each.getBoundingClientRect());
    return it.top >= view.top - 1 && it.bottom <= view.bottom + 1 && it.right <= view.right + 1;
}"""

expect.set_options(timeout=PATIENCE)


@asynccontextmanager
async def chromium():
    assert CHROMIUM, NO_BROWSER
    async with async_playwright() as playwright:
        flags = [*OFFLINE, f"--disable-features={UNUSED}"]
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
        try:
            yield browser
        finally:
            await browser.close()


class Tab:
    def __init__(self, page, touch):
        self.page = page
        self.touch = touch
        self.box = page.get_by_label("Command", exact=True)
        self.hint = page.locator("#hint")
        self.messages = page.locator("article")
        self.latest = self.messages.last
        self.sent, self.received = [], []  # the websocket's frames
        self.errors = []  # of its scripts
        self.tried = set()  # the menus from which a player has chosen
        self._answers, self._heard = set(), asyncio.Event()
        page.on("websocket", self._listen)
        page.on("pageerror", self.errors.append)

    @classmethod
    async def open(cls, browser, url, member=None, channel=None, size=PHONE):
        width, height = size
        touch = width < 700
        page = await browser.new_page(
            viewport={"width": width, "height": height}, has_touch=touch, is_mobile=touch
        )
        page.set_default_timeout(PATIENCE)
        tab = cls(page, touch)
        await tab.go(url, member, channel)
        return tab

    async def go(self, url, member=None, channel=None):
        for record in (self.sent, self.received, self.errors, self.tried, self._answers):
            record.clear()
        await self.page.goto(f"{url}?as={member}&in={channel}" if member or channel else url)
        await self.connected()

    def _listen(self, socket):
        socket.on("framesent", lambda frame: self.sent.append(json.loads(frame)))
        socket.on("framereceived", lambda frame: self._receive(json.loads(frame)))

    def _receive(self, frame):
        self.received.append(frame)
        if frame["type"] == "opened":  # a reloaded page counts its requests from the start
            self._answers.clear()
        elif frame["type"] == "answer":
            self._answers.add(frame["id"])
            self._heard.set()

    def control(self, name):
        """The buttons and menus that can be pressed and whose ids begin so."""
        return self.page.locator(f'[data-control^="{name}"]:enabled')

    async def connected(self):
        await self.page.wait_for_selector("body[data-connected]")

    async def touch_on(self, target):
        await (target.tap() if self.touch else target.click())
        await self.page.wait_for_function(
            "() => !document.querySelector('[aria-busy]')", polling=10
        )

    async def answered(self):
        """Until the latest press has something to show, which a busy bot first only promises."""
        asked = next(e["id"] for e in reversed(self.sent) if e["request"]["type"] == "press")
        async with asyncio.timeout(PATIENCE / 1000):
            while asked not in self._answers:
                self._heard.clear()
                await self._heard.wait()

    async def tap(self, name, role="button", within=None):
        await self.touch_on((within or self.page).get_by_role(role, name=name).last)

    async def send(self, line):
        await self.box.fill(line)
        await self.box.press("Enter")
        await expect(self.box).to_have_value("")

    async def pick(self, command):
        """Send a command from the list, with no keyboard."""
        await self.tap("List the commands")
        await self.touch_on(self.page.get_by_role("option").get_by_text(command, exact=True))
        await self.tap("Send")
        await expect(self.box).to_have_value("")

    async def new_thread(self, name):
        """Moves there, and gives its id."""
        if self.touch:
            await self.tap("Channels")
        await self.tap("New thread")
        await self.page.get_by_label("Name").fill(name)
        await self.tap("Create")
        await expect(self.page.locator("#channel-name")).to_have_text(f"#{name}")
        await self.connected()
        return self.page.url.rpartition("in=")[2]

    async def visit(self, channel):
        """A channel, a thread, "questbot" for the DM or "Friends" for the group."""
        if self.touch:
            await self.tap("Channels")
        await self.tap(channel, "link", within=self.page.locator("[data-list=channels]:visible"))
        await expect(self.page.locator("#channel-name")).to_have_text(re.compile(f"^.?{channel}$"))
        await self.connected()

    async def skip(self, how_far):
        """To the "next deadline", or "a day". Gives what the page then says."""
        await self.page.locator("#toast").evaluate("toast => toast.textContent = ''")
        await self.tap("Demo")
        await self.tap(re.compile(f"^Skip (to the )?{how_far}"))
        return await self.page.locator("#toast:not(:empty)").inner_text(timeout=60_000)

    async def set_language(self, locale, of="member"):
        """Of this tab's member, or of the "server"."""
        await self.tap("Demo")
        field = self.page.get_by_role("dialog").locator("select").nth(int(of == "server"))
        await field.select_option(locale)
        await self.tap("Close")

    async def photograph(self, message, path):
        """All of it at this tab's width, however tall it is."""
        size = self.page.viewport_size
        taller = size["height"] + round((await message.bounding_box())["height"])
        await self.page.set_viewport_size({**size, "height": taller})
        await message.locator("img").evaluate_all(LOADED)
        await message.screenshot(path=path)
        await self.page.set_viewport_size(size)

    async def in_view(self, target):
        """Whether all of it can be seen without scrolling."""
        return await target.evaluate(IN_VIEW)
