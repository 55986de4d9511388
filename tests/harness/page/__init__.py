"""Driving the demo's page in Chromium. To play the real demo by touch:

    async with chromium() as browser, running_demo(folder) as demo:
        tab = await Tab.open(browser, demo.url, member=2)  # 390 x 720, or size=DESKTOP
        await tab.send("/questathon start")                # typed; tab.pick(...) taps instead
        await tab.tap("Roll 2")                            # the last button whose name holds this
        await tab.photograph(tab.latest, "board.png")      # one whole message
        await tab.page.screenshot(path="phone.png")        # tab.page is Playwright's page
        await tab.skip("a day")
        await tab.visit("tavern")
        await tab.set_language("de")                       # or of="server"
        await players.press(tab, "roundtable:join")        # by id, whatever its label

Each of those returns once the bot has answered. `players` has members who play whole games.

To see or measure any message of a test that runs in memory (`tests.harness.server`):

    async with camera(server, scratch, folder) as lens:
        shown = await server.slash(member, "help")
        await lens.shoot("help", shown)                    # help-phone.png and help-desktop.png
        assert await lens.height(shown) <= 640
"""
