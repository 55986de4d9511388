"""Stopping, starting and skipping the real `questbot demo`."""

import re
import signal
import socket
import sqlite3
import time
from contextlib import closing
from random import Random

import pytest
from playwright.async_api import expect

from tests.demo.saved import SAVED
from tests.harness.page import players
from tests.harness.page.process import DemoProcess, running_demo

pytestmark = pytest.mark.asyncio(loop_scope="module")

DAY = 86400


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def moves(demo):
    return demo.sql("SELECT COUNT(*) FROM moves")[0][0]


async def test_an_open_page_plays_on_through_skips_and_restarts(tmp_path, open_tab):
    rng, port = Random(1), free_port()
    async with running_demo(tmp_path, "--port", port) as demo:
        tab, other = await open_tab(demo.url), await open_tab(demo.url, 2)
        assert "No game has a deadline" in await tab.skip("next deadline")
        await tab.send("/roundtable start")
        await players.press(other, "roundtable:join")
        await players.press(tab, "roundtable:start")
        await expect(tab.control("roundtable:hand").last).to_be_visible()
        assert "Skipped" in await tab.skip("next deadline")
        await expect(tab.page.locator("article.pinged")).to_be_visible()  # a notice
        # Two silent members pause their table, which a day taken in one leap would not do.
        assert await tab.skip("a day") == "Skipped 1 day."
        await expect(tab.control("roundtable:resume").last).to_be_visible()
        await other.page.close()

        thread = await tab.new_thread("<b>ours</b>")
        await tab.send("/questathon start")
        # With no date, since the page's today has been skipped too.
        await expect(tab.latest.locator(".byline time")).to_have_text(re.compile(r"^\d+:\d\d"))
        await tab.tap("Demo")
        await tab.tap("Restart the bot")
        await expect(tab.page.locator("#toast")).to_contain_text("has restarted")
        before = moves(demo)
        await players.run_step(tab, rng)
        board = await tab.latest.locator(".body").inner_text()

        assert await demo.stop(signal.SIGINT) == (0, "")
        await expect(tab.page.locator("#status")).to_contain_text("Reconnecting")
        await demo.start("--port", port)
        await tab.connected()
        assert tab.page.url.endswith(thread)
        await tab.page.reload()
        await expect(tab.messages.locator(".body")).to_have_text(board, use_inner_text=True)
        await expect(tab.latest.locator(".picture img")).not_to_have_js_property("naturalWidth", 0)
        await players.run_step(tab, rng)
        assert moves(demo) >= before + 2
        [(saved_at,)] = demo.sql("SELECT updated_at FROM games WHERE game = 'questathon'")
        assert saved_at > time.time() + DAY - 120


async def test_the_first_releases_demo_file_opens_with_its_games_and_standings(tmp_path, open_tab):
    with closing(sqlite3.connect(tmp_path / "questbot-demo.db")) as connection:
        connection.executescript(SAVED.read_text(encoding="utf-8"))
    async with running_demo(tmp_path) as demo:
        one, two = await open_tab(demo.url), await open_tab(demo.url, 2)
        await expect(one.messages).to_have_count(2)
        before = moves(demo)
        await expect(two.control("questathon:").first).to_be_visible()
        await players.run_step(two, Random(1))
        await players.press(one, "roundtable:hand")
        await players.press(one, "roundtable:move")
        assert moves(demo) >= before + 2
        await one.send("/leaderboard")
        await expect(one.messages.get_by_text(re.compile(r"1st Player One\D*21"))).to_be_visible()

        second = DemoProcess(tmp_path)
        await second.start()
        status, errors = await second.stop()
        assert status == 1
        assert re.match("Another questbot process is using", errors)
