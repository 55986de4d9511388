"""Photographing messages at phone and desktop width."""

import asyncio
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

WIDTHS = {"phone": 390, "desktop": 1100}
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class Camera:
    def __init__(self, preview, pages, folder):
        self.preview = preview
        self.pages = pages
        self.folder = folder

    async def shoot(self, name, viewer, shown):
        await self.preview.refresh()
        for device, page in self.pages.items():
            await page.get_by_label("Viewing as").select_option(label=viewer.name)
            await page.get_by_role("button", name="Refresh preview").click()
            message = page.locator(f'main [data-message-id="{shown.id}"]').first
            await message.scroll_into_view_if_needed()
            await asyncio.sleep(0.5)  # for the page to take up the refresh
            for picture in await message.locator("img[alt]:not([alt=''])").all():
                await expect(picture).not_to_have_js_property("naturalWidth", 0, timeout=30_000)
            await expect(page.get_by_role("button", name="Refresh preview")).to_be_enabled()
            await message.screenshot(path=self.folder / f"{name}-{device}.png")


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
        pages = {}
        for device, width in WIDTHS.items():
            pages[device] = await browser.new_page(viewport={"width": width, "height": 1900})
            await pages[device].goto(preview.url)
        yield Camera(preview, pages, folder)
        await browser.close()
