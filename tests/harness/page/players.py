"""Members who play whole games from what their tab shows, by touch alone.

They know a control by its id, which stays when its label is reworded or translated.
"""

import re
from typing import NamedTuple

from playwright.async_api import expect

# The newest message that has such a control, in one round trip.
LOOK = """([selector, having]) => {
    const controls = (article) => [...article.querySelectorAll("[data-control]:enabled")];
    const article = [...document.querySelectorAll(selector)].findLast(
        (each) => controls(each).some(({ dataset }) => new RegExp(having).test(dataset.control)));
    return article && {
        id: article.dataset.id,
        controls: controls(article).map(({ dataset, classList }) =>
            [dataset.control, [...classList].at(-1), Number(dataset.most ?? 0)]),
    };
}"""
RANKED = re.compile(r"Quest-a-Thon\D*1st Player One\D*\d+")  # on /leaderboard
RUN_MOVE = "^questathon:(roll|more|assign|way|wind|pick):"
RUN_OVER = "^questathon:review:"
AGREE, DECLINE = r"^roundtable:move:\d+:\d+:1", r"^roundtable:move:\d+:\d+:0"


class Control(NamedTuple):
    id: str
    style: str
    most: int  # of a menu's options; 0 for a button


class Screen:
    def __init__(self, tab, seen):
        self.tab = tab
        self.article = tab.page.locator(f'article[data-id="{seen["id"]}"]')
        self.controls = [Control(*each) for each in seen["controls"]]

    def find(self, pattern):
        return [each for each in self.controls if re.search(pattern, each.id)]

    async def press(self, control):
        # Continue's id changes when news arrives, which can be while the finger is on its way.
        named = '^="roundtable:continue:"' if ":continue:" in control.id else f'="{control.id}"'
        await self.tab.touch_on(self.article.locator(f"[data-control{named}]"))
        if not control.most:
            await self.tab.answered()

    async def choose(self, menu, places):
        """Leave ticked the options at these places, of those that the menu has."""
        await self.press(menu)
        sheet = self.tab.page.get_by_role("dialog")
        options = sheet.locator(".option")
        ticks = await options.evaluate_all("all => all.map((o) => !!o.querySelector(':checked'))")
        wanted, ticked = set(places(len(ticks))), {n for n, tick in enumerate(ticks) if tick}
        for place in [*sorted(ticked - wanted), *sorted(wanted - ticked)]:
            await self.tab.touch_on(options.nth(place))
        if menu.most > 1:
            await self.tab.touch_on(sheet.locator(".foot button"))
        await self.tab.answered()


async def look(tab, having, selector="article"):
    seen = await tab.page.evaluate(LOOK, [selector, having])
    return seen and Screen(tab, seen)


async def press(tab, name):
    """The newest button whose id begins so, such as "roundtable:join", once there is one."""
    await tab.touch_on(tab.control(name).last)
    await tab.answered()


async def finish_tutorial(tab):
    """It stops before the button that starts a run."""
    await expect(tab.control("questathon:tutorial").last).to_be_visible()
    while not (lesson := await look(tab, "^questathon:(tutorial|begin)")).find(":begin"):
        await lesson.press(lesson.find(":tutorial")[0])


async def run_step(tab, rng=None, over=RUN_OVER):
    """One move of the run that is lowest in the channel. False if it is over.

    With no `rng` it takes the biggest roll, which loses the most dice, so the run is short.
    """
    board = await look(tab, f"{RUN_MOVE}|{over}")
    if not (moves := board.find(RUN_MOVE)):
        return False
    move = rng.choice(moves[:3]) if rng else (board.find(":roll:") or moves[:1])[-1]
    if move.most:
        await board.choose(move, lambda count: [rng.randrange(count) if rng else 0])
    else:
        await board.press(move)
    return True


async def table_step(tab, rng):
    """One decision, if the member has one. It joins everything, and plays up to two cards."""
    panel = await look(tab, "^roundtable:", "article.private")
    if panel is None:
        await press(tab, "roundtable:hand")
        return True
    if onward := panel.find("^roundtable:continue:"):
        await panel.press(onward[0])
    elif (cards := panel.find("^roundtable:tick:.*:cards:")) and not panel.find(AGREE):  # a debt
        await panel.choose(cards[0], lambda count: range(min(count, cards[0].most)))
    elif cards and cards[0].id not in tab.tried and rng.random() < 0.8:
        tab.tried.add(cards[0].id)
        await panel.choose(cards[0], lambda count: rng.sample(range(count), min(cards[0].most, 2)))
    elif answers := panel.find(AGREE) or panel.find(DECLINE):
        await panel.press(answers[0])
    else:
        return False
    return True


async def table_is_over(tab):
    onward = '[data-control^="roundtable:again:"], [data-control^="competition:standings:"]'
    return bool(await tab.latest.locator(onward).count())
