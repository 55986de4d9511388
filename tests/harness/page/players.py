"""Members who play whole games from what their tab shows, by touch alone."""

import re

from playwright.async_api import expect

# The state of the newest of a member's messages that has this button, in one round trip.
LOOK = """([selector, having]) => {
    const buttons = (article) => [...article.querySelectorAll(".row button:enabled")];
    const article = [...document.querySelectorAll(selector)].findLast(
        (each) => buttons(each).some((button) => new RegExp(having).test(button.textContent)));
    return article && {
        id: article.dataset.id,
        buttons: buttons(article).map(
            (each) => [[...each.classList].at(-1), each.ariaLabel ?? each.textContent]),
    };
}"""
DECLINE = ("Pass", "Stay home", "Leave the quest")


class Screen:
    def __init__(self, tab, seen):
        self.tab = tab
        self.article = tab.page.locator(f'article[data-id="{seen["id"]}"]')
        self.buttons = seen["buttons"]

    def labels(self, *styles):
        return [label for style, label in self.buttons if not styles or style in styles]

    async def press(self, label):
        await self.tab.touch_on(self.article.get_by_role("button", name=label, exact=True).first)

    async def choose(self, menu, places):
        """Tick the options at these places, of those that the menu has."""
        await self.press(menu)
        sheet = self.tab.page.get_by_role("dialog")
        options = await sheet.locator(".option").all()
        for place in places(len(options)):
            await self.tab.touch_on(options[place])
        if await sheet.count():
            await self.tab.tap("Done")


async def look(tab, having, selector="article"):
    seen = await tab.page.evaluate(LOOK, [selector, having])
    return seen and Screen(tab, seen)


async def finish_tutorial(tab):
    """It stops before the button that starts a run."""
    await expect(tab.latest).to_contain_text("tutorial")
    while "Start a run" not in (lesson := await look(tab, ".")).labels():
        await lesson.press(lesson.labels()[0])


async def run_step(tab, rng):
    """One move of the run that is lowest in the channel. False if it is over."""
    board = await look(tab, "^(Quit|Review)$")
    if "Quit" not in board.labels():
        return False
    if menus := board.labels("menu"):
        await board.choose(menus[0], lambda count: [rng.randrange(count)])
    else:
        await board.press(rng.choice(board.labels("primary")[:3]))
    return True


async def table_step(tab, rng):
    """One decision, if the member has one. It joins everything, and plays up to two cards."""
    panel = await look(tab, "^History$", "article.private")
    if panel is None:
        await (await look(tab, "^My hand$")).press("My hand")
        return True
    menus = panel.labels("menu")
    owed = [menu for menu in menus if re.fullmatch(r"Choose \d+ .*to discard[^:]*", menu)]
    if owed and not panel.labels("success"):
        await panel.choose(owed[0], lambda count: range(min(count, int(owed[0].split()[1]))))
    elif "Choose cards to play" in menus:
        await panel.choose("Choose cards to play", lambda n: rng.sample(range(n), min(n, 2)))
    elif answers := panel.labels("success") or [x for x in panel.labels() if x in DECLINE]:
        await panel.press(answers[0])
    else:
        return False
    return True
