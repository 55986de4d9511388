"""Photographing messages at phone and desktop width."""

import asyncio
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import Error, async_playwright, expect

WIDTHS = {"phone": 390, "desktop": 1100}
UNFITTED = 960  # the preview's width until it has fitted itself to the window
PATIENCE = 30_000  # milliseconds
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class Camera:
    def __init__(self, preview, browser, folder):
        self.preview = preview
        self.browser = browser
        self.folder = folder

    async def shoot(self, name, viewer, shown):
        await self.preview.refresh()
        for device, width in WIDTHS.items():
            page = await self.browser.new_page(viewport={"width": width, "height": 2400})
            await page.goto(self.preview.url)
            await expect(
                page.locator("main [data-message-id]").or_(page.get_by_text("No messages in")).first
            ).to_be_attached(timeout=PATIENCE)
            await page.get_by_label("Viewing as").select_option(label=viewer.name)
            message = page.locator(f'main [data-message-id="{shown.id}"]').first
            await expect(message).to_be_attached(timeout=PATIENCE)
            await expect(message).not_to_have_js_property("offsetWidth", UNFITTED, timeout=PATIENCE)
            await _photograph(message, shown.alt_texts, self.folder / f"{name}-{device}.png")
            await page.goto("about:blank")  # which tells the server that the page is done with
            await page.close()


async def _photograph(message, alt_texts, file):
    for tries_left in (3, 2, 1, 0):
        await asyncio.sleep(0.5)
        try:
            await message.scroll_into_view_if_needed()
            for alt in alt_texts:
                picture = message.get_by_alt_text(alt).first
                await expect(picture).not_to_have_js_property("naturalWidth", 0, timeout=PATIENCE)
            await message.screenshot(path=file)
        except Error:  # the page redrew the message, as it does after a change of viewer
            if not tries_left:
                raise
        else:
            return


@asynccontextmanager
async def camera(server, folder):
    """Uses the Chromium on the path, or else Playwright's own."""
    folder.mkdir(parents=True, exist_ok=True)
    async with (
        server.env.preview(server.channel, viewers=server.members, layout="channel") as preview,
        async_playwright() as playwright,
    ):
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=OFFLINE
        )
        yield Camera(preview, browser, folder)
        await browser.close()
