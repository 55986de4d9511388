import pytest
import pytest_asyncio

from tests.harness.page.tab import CHROMIUM, NO_BROWSER, Tab, chromium


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    if not CHROMIUM:
        pytest.skip(NO_BROWSER)
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="module")
async def open_tab(browser):
    """As `Tab.open`. No tab may have had a script fail."""
    tabs = []

    async def open_one(*arguments, **options):
        tabs.append(await Tab.open(browser, *arguments, **options))
        return tabs[-1]

    yield open_one
    for tab in tabs:
        await tab.page.context.close()
    assert [error for tab in tabs for error in tab.errors] == []
