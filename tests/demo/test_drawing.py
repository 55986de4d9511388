"""What the page does with whatever a bot may send, including what ours does not send today."""

import asyncio

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.demo.scripted import TRANSLATED, button, row, scripted, text

pytestmark = pytest.mark.asyncio(loop_scope="module")

CARDS = [{"label": name, "value": name} for name in ("Sword", "<i>Horse</i>", "Lance")]
MENU = {"type": 3, "custom_id": "cards", "placeholder": "Cards", "options": CARDS, "max_values": 2}


@pytest_asyncio.fixture(loop_scope="module")
async def bot(tmp_path):
    async with scripted(tmp_path) as bot:
        yield bot


def lines(count):
    return text("\n".join(["A line"] * count))


async def test_others_moves_shift_nothing_and_clear_no_ticks(bot, open_tab):
    above, gone = bot.post(lines(30)), bot.post(lines(3))
    panel = bot.post(text("Mine"), row(MENU))
    below = bot.post(lines(8))
    tab = await open_tab(bot.url)
    menu = tab.page.locator("button.menu")
    await tab.tap("Cards")
    await tab.page.get_by_label("<i>Horse</i>").tap()
    place = await menu.bounding_box()

    bot.edit(above, lines(1))
    bot.call("DELETE", f"messages/{gone}")
    bot.edit(below, lines(1))
    bot.edit(panel, text("Ours"), row(MENU))
    bot.post(lines(40))
    bot.post(text("The last"))
    await expect(tab.latest).to_contain_text("The last")
    assert await menu.bounding_box() == pytest.approx(place, abs=1)

    await tab.page.get_by_label("Sword").tap()
    await expect(tab.page.get_by_label("Lance")).to_be_disabled()
    _, heard = await asyncio.gather(tab.tap("Done"), bot.answer())
    assert heard["values"] == ["Sword", "<i>Horse</i>"]
    await tab.tap("Jump to the newest message")
    assert await tab.in_view(tab.latest)


async def test_a_slow_answer_is_in_view_while_the_bot_thinks_and_when_it_comes(bot, open_tab):
    bot.world.register_commands(None, [TRANSLATED])
    bot.post(lines(40))
    tab = await open_tab(bot.url)
    await asyncio.gather(tab.send("/table start"), bot.answer(5, flags=64))
    await expect(tab.latest.get_by_text("is thinking")).to_be_in_viewport(ratio=1)
    await bot.finish_thinking(lines(20), row(button("Next")))
    await expect(tab.control("Next")).to_be_in_viewport(ratio=1)


async def test_a_click_is_not_lost_when_its_message_is_redrawn_under_it(bot, open_tab):
    board = bot.post(text("Before"), row(button("My hand")))
    tab = await open_tab(bot.url, size=(1000, 700))
    await tab.page.get_by_role("button", name="My hand").hover()
    await tab.page.mouse.down()
    bot.edit(board, text("After"), row(button("My hand")))
    await asyncio.sleep(0.1)
    await tab.page.mouse.up()
    assert (await bot.answer())["custom_id"] == "My hand"
    await expect(tab.latest).to_contain_text("After")


async def test_a_plain_notice_has_its_mention_countdown_command_and_button(bot, open_tab):
    tab, me = await open_tab(bot.url), bot.demo.guild.members[0]
    soon = int(bot.demo.simulation.clock.time()) + 55
    content = f"<@{me.id}>, move <t:{soon}:R> or </roundtable pass:1>"
    bot.call("POST", "messages", content=content, components=[row(button("My hand"))])
    await expect(tab.page.locator("article.pinged")).to_contain_text("@Player One, move")
    countdown = tab.latest.locator(".text time")
    await expect(countdown).not_to_have_text(await countdown.inner_text())
    await tab.tap("/roundtable pass")
    await expect(tab.box).to_have_value("/roundtable pass ")
    await expect(tab.latest.get_by_role("button", name="My hand")).to_be_visible()

    role = bot.give_role(me, "Game night")
    bot.call("POST", "messages", content=f"<@&{role}>, tonight")
    await expect(tab.page.locator("article.pinged").last).to_contain_text("@Game night, tonight")


async def test_links_lead_into_the_bots_thread_and_its_deletion_leads_out(bot, open_tab):
    thread = bot.call("POST", "threads", name="table 2", type=11)["id"]
    inside = f"/channels/{thread}/messages"
    lobby = bot.call("POST", inside, content="The lobby")["id"]
    bot.call("POST", inside, content="Chat\n" * 60)
    url = f"https://discord.com/channels/{bot.demo.guild.id}/{thread}/{lobby}"
    bot.post(row({"type": 2, "style": 5, "label": "Go", "url": url}))
    tab = await open_tab(bot.url)
    name = tab.page.locator("#channel-name")

    await tab.tap("Go", "link")
    await expect(name).to_have_text("#table 2")
    await expect(tab.page.get_by_text("The lobby")).to_be_in_viewport()
    await tab.page.go_back()
    await tab.tap("#table 2", "link")
    await expect(name).to_have_text("#table 2")
    bot.call("DELETE", f"/channels/{thread}")
    await expect(name).to_have_text("#tabletop")


async def test_a_members_language_reaches_the_bot_the_commands_and_the_times(bot, open_tab):
    bot.world.register_commands(None, [TRANSLATED])
    bot.post(text(f"<t:{int(bot.demo.simulation.clock.time()) + 7200}:R>"))
    tab = await open_tab(bot.url)
    await tab.set_language("fr", of="server")
    await tab.set_language("ru")
    await expect(tab.latest.locator(".text")).to_have_text("через 2 часа")
    await tab.tap("List the commands")
    await tab.tap("/стол начать начать!", "option")
    await tab.tap("Живой темп", "option")
    await expect(tab.box).to_have_value("/стол начать темп: Живой темп ")
    _, heard = await asyncio.gather(tab.tap("Send"), bot.answer(4, content="Begun"))
    [start] = heard["options"]
    assert (heard["name"], start["name"]) == ("table", "start")
    assert start["options"] == [{"name": "pace", "type": 3, "value": "l"}]
    assert (bot.last_heard["locale"], bot.last_heard["guild_locale"]) == ("ru", "fr")


async def test_a_message_has_the_sizes_that_the_docs_give(bot, open_tab):
    words = text("One\nTwo\n-# Small")
    parts = [words, {"type": 14}, row(MENU), row(*map(button, "ABCDE"))]
    bot.post({"type": 17, "components": parts})
    tab = await open_tab(bot.url)
    two_rows_of_buttons = 32 + 8 + 32
    inside = (22 + 22 + 19) + 1 + 40 + two_rows_of_buttons + 3 * 8
    assert (await tab.latest.locator(".text").bounding_box())["width"] == 280
    assert (await tab.latest.bounding_box())["height"] == inside + 2 * 17 + 38


async def test_menus_of_channels_and_a_modal_with_each_kind_of_field(bot, open_tab):
    where = {"type": 8, "custom_id": "where", "placeholder": "Where", "channel_types": [0]}
    bot.post(row(where))
    tab = await open_tab(bot.url)
    await tab.tap("Where")
    await expect(tab.page.locator(".option")).to_have_text(["#tabletop", "#tavern", "#no-pictures"])
    fields = [
        {"type": 18, "label": "City", "component": {"type": 4, "custom_id": "city", "style": 1}},
        {"type": 18, "label": "Host", "component": {"type": 5, "custom_id": "host"}},
        {"type": 18, "label": "Ping", "component": {"type": 6, "custom_id": "ping"}},
        {"type": 18, "label": "Arm", "component": {"type": 21, "custom_id": "a", "options": CARDS}},
        {"type": 18, "label": "Weekly", "component": {"type": 23, "custom_id": "weekly"}},
    ]
    modal = bot.answer(9, custom_id="setup", title="Set up", components=fields)
    _, heard = await asyncio.gather(tab.tap("#tavern"), modal)
    assert [each["name"] for each in heard["resolved"]["channels"].values()] == ["tavern"]

    await tab.page.get_by_label("City").fill("Lisbon")
    await tab.tap("Submit")
    await expect(tab.page.locator(".problem")).to_contain_text("Host")
    for label in ("Player Five", "Game night", "Lance", "Weekly"):
        await tab.page.get_by_role("dialog").get_by_label(label).tap()
    _, heard = await asyncio.gather(tab.tap("Submit"), bot.answer(4, content="Saved", flags=64))
    city, host, ping, arm, weekly = (each["component"] for each in heard["components"])
    assert (city["value"], arm["value"], weekly["value"]) == ("Lisbon", "Lance", True)
    assert heard["resolved"]["roles"][ping["values"][0]]["name"] == "Game night"
    assert heard["resolved"]["users"][host["values"][0]]["username"] == "Player Five"
    await expect(tab.latest).to_contain_text("Saved")
    await tab.tap("Dismiss message")
    await expect(tab.messages).to_have_count(1)
