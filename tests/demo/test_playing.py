"""The real `questbot demo` in a browser, at 390 x 720. Each test has a thread of its own."""

import asyncio
import json
import re
from random import Random

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.harness.page import players
from tests.harness.page.process import running_demo
from tests.harness.page.tab import DESKTOP, Tab

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def demo(browser, tmp_path_factory):
    async with running_demo(tmp_path_factory.mktemp("demo")) as demo:
        yield demo


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def first_tab(browser, demo):
    return await Tab.open(browser, demo.url)


@pytest_asyncio.fixture(loop_scope="module")
async def tab(first_tab, request):
    await first_tab.box.fill("")
    first_tab.channel = await first_tab.new_thread(request.node.name[:100])
    yield first_tab
    assert first_tab.errors == []


async def test_a_newcomer_learns_plays_a_ranked_run_and_finds_it_by_touch(tab):
    starters = await tab.page.locator("#welcome").get_by_role("button").all()
    assert [await tab.in_view(each) for each in starters] == [True] * 3
    await tab.tap("Learn Quest-a-Thon")
    await expect(tab.control("questathon:tutorial").first).to_be_in_viewport(ratio=1)
    await expect(tab.latest).to_contain_text("Only you can see this")
    picture = tab.latest.get_by_alt_text(re.compile(".{20}")).first
    await expect(picture).not_to_have_js_property("naturalWidth", 0)
    await players.finish_tutorial(tab)
    await players.press(tab, "questathon:begin")
    while await players.run_step(tab):
        pass

    await players.press(tab, "questathon:review")
    await expect(tab.latest).to_have_accessible_name("Private message from questbot")
    await expect(tab.latest.locator(".text").first).to_be_in_viewport()
    await tab.page.locator("#scroller").evaluate("scroller => scroller.scrollTo(0, 0)")
    await tab.pick("/leaderboard")
    await expect(tab.latest).to_contain_text(players.RANKED)
    assert await tab.in_view(tab.latest)


async def test_send_stays_in_view_whatever_is_picked(tab):
    send = tab.page.get_by_role("button", name="Send", exact=True)
    for command in ("/questathon tutorial", "/roundtable start", "/decks add"):
        await tab.tap("List the commands")
        await tab.tap(command, "option")
        await expect(tab.page.locator("#usage")).to_contain_text(command)
        assert await tab.in_view(send)
        assert await tab.in_view(tab.box)


async def test_commands_typed_whole_are_sent_by_enter(tab):
    await tab.send("/questathon start")
    first_roll = await tab.control("questathon:roll").first.get_attribute("data-control")
    await tab.send("/questathon roll 3")
    await expect(tab.page.locator(f'[data-control="{first_roll}"]')).to_have_count(0)
    await tab.send("/roundtable start computers: 3")
    await expect(tab.control("roundtable:start")).to_be_visible()
    await expect(tab.control("roundtable:join")).to_have_count(0)  # it is full
    await players.press(tab, "roundtable:start")
    await expect(tab.control("roundtable:hand").last).to_be_visible()
    await expect(tab.latest).to_be_in_viewport(ratio=0.4)

    await tab.box.fill("hello")
    await tab.box.press("Enter")
    await expect(tab.hint).to_contain_text("cannot read chat")
    await expect(tab.box).to_have_value("hello")


async def test_an_option_offers_its_values_with_nothing_typed(tab):
    await tab.tap("List the commands")
    await tab.tap("/help", "option")
    await tab.tap("Privacy", "option")
    await tab.tap("Send")
    await expect(tab.latest).to_contain_text("/forget-me")
    await tab.tap("List the commands")
    await tab.tap("/stats", "option")
    await tab.tap("Player Eight", "option")
    await tab.tap("Send")
    await expect(tab.latest).to_contain_text("Player Eight")


async def test_a_deck_is_downloaded_and_a_file_uploaded(tab, tmp_path):
    await tab.box.fill("/decks export ")
    await tab.tap("Lunch", "option")
    await tab.tap("Send")
    async with tab.page.expect_download() as download:
        await tab.tap("Download", "link")
    deck = json.loads((await (await download.value).path()).read_bytes())
    assert deck["game"] == "roundtable"

    (file := tmp_path / "ours.json").write_text(json.dumps(deck | {"surprise": 1}))
    await tab.box.fill("/decks add")
    await tab.page.get_by_label("File").set_input_files(file)
    await tab.tap("Send")
    await expect(tab.latest).to_contain_text("surprise")


async def test_the_keyboard_alone_plays_on_a_desktop(tab, demo, open_tab):
    desk = await open_tab(demo.url, 3, tab.channel, size=DESKTOP)
    keys = desk.page.keyboard
    await desk.box.focus()
    await keys.type("/questathon tutor")
    # A list, since both games' tutorials may be offered until the typing has been heard.
    tutorials = [re.compile("^/questathon tutorial")]
    await expect(desk.page.get_by_role("option")).to_have_text(tutorials)
    for key in ("ArrowDown", "Enter", "Enter"):
        await keys.press(key)
    await desk.control("questathon:tutorial").first.focus()
    spoken = desk.page.locator("#spoken")
    await expect(spoken).not_to_be_empty()
    first_lesson = await spoken.text_content()
    await keys.press("Enter")
    await expect(spoken).not_to_have_text(first_lesson)
    await expect(desk.latest.locator(":focus")).to_have_count(1)


async def test_two_tabs_play_a_quest_and_neither_is_sent_the_others_hand(tab, demo, open_tab):
    other, rng = await open_tab(demo.url, 2, tab.channel), Random(1)
    tab.received.clear()
    await tab.send("/roundtable start")
    await players.press(other, "roundtable:join")
    await other.page.reload()
    await other.connected()
    await expect(other.page.locator("#open-members")).to_contain_text("Player Two")
    await players.press(tab, "roundtable:start")
    await expect(tab.control("roundtable:hand").last).to_be_visible()

    await tab.tap("Playing as")
    await expect(tab.page.get_by_role("dialog")).to_contain_text(
        re.compile("Awaited in .*#test_two_tabs")
    )
    await tab.tap("Close")

    def a_stage_was_played():
        query = "SELECT action FROM moves JOIN games ON id = game_id WHERE channel_id = ?"
        moves = demo.sql(f"{query} ORDER BY number", int(tab.channel))
        return re.search("sponsor.*play", " ".join(json.loads(each)["type"] for (each,) in moves))

    async with asyncio.timeout(90):
        while not a_stage_was_played():
            await asyncio.gather(*(players.table_step(each, rng) for each in (tab, other)))

    def private(each):
        sent = [frame["message"] for frame in each.received if frame["type"] == "message"]
        return {message["id"] for message in sent if message["private"]}

    for one, another in ((tab, other), (other, tab)):
        assert private(one)
        assert not [each for each in private(one) if each in json.dumps(another.received)]
    address = await tab.page.locator("article.private .picture img").last.get_attribute("src")
    for member, status in (("1", 200), ("2", 404)):
        url = demo.url + address.replace("/files/1/", f"files/{member}/")
        assert (await other.page.request.get(url)).status == status
