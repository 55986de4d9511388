from collections import defaultdict

import pytest
import pytest_asyncio

from tests.harness.page.tab import CHROMIUM, NO_BROWSER, PHONE, Tab, chromium


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    if not CHROMIUM:
        pytest.skip(NO_BROWSER)
    async with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def spare_tabs():
    """By size. A new window costs more than most tests do."""
    return defaultdict(list)


@pytest_asyncio.fixture(loop_scope="module")
async def open_tab(browser, spare_tabs):
    """As `Tab.open`. No tab may have had a script fail."""
    tabs = {}

    async def open_one(url, member=None, channel=None, size=PHONE):
        if spare_tabs[size]:
            await (tab := spare_tabs[size].pop()).go(url, member, channel)
        else:
            tab = await Tab.open(browser, url, member, channel, size)
        tabs[tab] = size
        return tab

    yield open_one
    for tab, size in tabs.items():
        if not tab.page.is_closed():
            await tab.page.goto("about:blank")  # or it would keep calling a port that is given up
            spare_tabs[size].append(tab)
    assert [error for tab in tabs for error in tab.errors] == []
