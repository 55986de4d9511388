"""Driving the demo's page in Chromium, by touch.

async with chromium() as browser, running_demo(folder) as demo:
    tab = await Tab.open(browser, demo.url, member=2)     # 390 x 720, or size=DESKTOP
    await tab.send("/questathon start")                   # typed; tab.pick(...) taps instead
    await tab.tap("Roll 2")                               # the last button whose name holds this
    await tab.latest.screenshot(path="board.png")         # tab.page is Playwright's page

Each of those returns once the bot has answered. `players` has members who play whole games.
"""
