"""The demo's group DM, and each member's DM with the bot, by touch."""

import pytest
from playwright.async_api import expect

from tests.harness.page import players
from tests.harness.page.process import running_demo

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_daily_is_shared_in_a_group_and_a_dm_leads_to_a_waiting_table(tmp_path, open_tab):
    async with running_demo(tmp_path) as demo:
        one, two = await open_tab(demo.url, 1), await open_tab(demo.url, 2)
        for tab in (one, two):
            await tab.visit("Friends")
        await one.pick("/questathon daily")
        await expect(one.control("questathon:roll").first).to_be_visible()
        while await players.run_step(one, over="^questathon:share:"):
            pass
        await players.press(one, "questathon:share")
        await expect(one.latest.get_by_role("button", name="Play", exact=True)).to_be_in_viewport()
        await expect(two.latest).to_contain_text("Player One")

        await one.visit("tavern")
        await one.send("/roundtable start computers: 1 pace: relaxed")
        await two.visit("tavern")
        await players.press(two, "roundtable:join")
        for tab in (one, two):
            await tab.pick("/games")
            await players.press(tab, "alerts:on")
        await players.press(one, "roundtable:start")
        notice = one.messages.filter(has_text="it is your move").last
        awaited = one if "Player One" in await notice.inner_text() else two
        await awaited.skip("next deadline")
        await awaited.visit("questbot")
        await expect(awaited.latest).to_contain_text("1 game awaits you")
        await awaited.tap("#tavern", "link", within=awaited.latest)
        await expect(awaited.page.locator("#channel-name")).to_have_text("#tavern")
