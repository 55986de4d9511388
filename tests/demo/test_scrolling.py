"""The answer that asks something comes into view. Each test forces an order on the page."""

import pytest
import pytest_asyncio

from tests.demo.scripted import button, row, scripted

pytestmark = pytest.mark.asyncio(loop_scope="module")

HEAR = """async (events) => {
    const channel = await import(document.querySelector("script[src$='main.js']").src
        .replace("main.js", "channel.js"));
    for (const [name, ...values] of events) channel[name](...values);
}"""
FRAMES = "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); }"
AN_HOUR_ON = "() => { const now = performance.now(); performance.now = () => now + 3.6e6; }"


def message(number, height, label=None, **fields):
    parts = [{"type": 10, "html": "<p>A line</p>" * height}]
    parts += [row(button(label))] if label else []
    return [
        "show",
        {
            "id": str(number),
            "author": "questbot",
            "at": 0,
            "components": parts,
            "private": False,
            "pingsMe": False,
            **fields,
        },
    ]


def named(number, request=1):
    return ["showAnswer", request, str(number)]


BOARD, BOARD_GROWN = message(1, 24, "My hand"), message(1, 30, "My hand")
PANEL, PANEL_SHORT = message(2, 20, "Play", private=True), message(2, 1, "Wait", private=True)
THINKING = message(2, 0, private=True, thinking=True)
ENDING, ENDING_SHARED = (message(1, 30, label, private=True) for label in ("Share", "Review"))
ORDERS = {
    "a result is shared": [ENDING, ENDING_SHARED, named(1), message(2, 8, "Play"), named(2)],
    "board first": [BOARD, named(1), PANEL, named(2), BOARD_GROWN],
    "panel first": [PANEL, named(2), BOARD, named(1), BOARD_GROWN],
    "board named last": [BOARD, PANEL, named(2), BOARD_GROWN, named(1)],
    "named before it comes": [BOARD, named(2), PANEL],
    "named before it thinks": [BOARD, named(2), THINKING, PANEL],
    "question comes late": [BOARD, PANEL_SHORT, named(2), PANEL],
    "an earlier press is answered": [BOARD, PANEL, named(2, 2), BOARD_GROWN, named(1)],
    "lobby retired first": [BOARD, message(1, 30), named(1), message(2, 20, "Play")],
}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def bot(tmp_path_factory):
    async with scripted(tmp_path_factory.mktemp("scrolling")) as bot:
        yield bot


@pytest.mark.parametrize("order", ORDERS)
async def test_the_question_is_in_view_in_any_order_however_slow(bot, open_tab, order):
    tab = await open_tab(bot.url)
    await tab.page.evaluate(HEAR, ORDERS[order][:-1])
    await tab.page.evaluate(AN_HOUR_ON)
    await tab.page.evaluate(HEAR, ORDERS[order][-1:])
    assert await tab.in_view(tab.control("Play"))


async def test_it_stays_in_view_as_heights_change_until_the_member_scrolls(bot, open_tab):
    tab = await open_tab(bot.url)
    await tab.page.evaluate(HEAR, [PANEL, named(2)])
    welcome, scroller = tab.page.locator("#welcome"), tab.page.locator("#scroller")
    await welcome.evaluate("it => it.style.cssText = 'display: block; height: 1500px'")
    await tab.page.evaluate(FRAMES)
    assert await tab.in_view(tab.control("Play"))

    await scroller.dispatch_event("wheel")
    await scroller.evaluate("it => it.scrollTo(0, 0)")
    await tab.page.evaluate(HEAR, [message(2, 21, "Play", private=True)])
    await tab.page.evaluate(FRAMES)
    assert await scroller.evaluate("it => it.scrollTop") == 0
