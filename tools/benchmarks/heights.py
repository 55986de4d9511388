"""How tall boards and panels are in the demo's page at 390 px, over whole games."""

import statistics
from collections import Counter
from functools import partial
from random import Random

from bot.games.questathon.rulebook import QUESTATHON
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.i18n import ENGLISH
from bot.matches.match import Member
from cogs.questathon import tutorial
from cogs.roundtable import tutorial as table_tutorial
from cogs.ui.controls import handles
from tests.harness import tour
from tests.harness.page.camera import camera
from tests.harness.server import running
from tests.i18n import made_up
from tools.benchmarks.rows import Row
from tools.catalogues import catalogues

SCREENFUL, SHARE = 619, 0.95
GAMES, SAMPLE = 3, 120  # to each row, whose screens are sampled at random
TABLES = {
    "2 members": (2, 0),
    "4 members": (4, 0),
    "1 member, 1 knight": (1, 1),
    "1 member, 3 knights": (1, 3),
}
PUBLIC = ("lobby", "board", "recap", "result")


class Easel:
    """Has the real bot send any screen, in answer to a press."""

    screen, private = None, False

    @handles("bench:show")
    async def on_show(self, reply):
        await (reply.private if self.private else reply.public)(self.screen)


def games(tr, now):
    for rules in QUESTATHON.rule_sets:
        yield f"Quest-a-Thon, {rules}", partial(tour.run_screens, tr, rules, now=now)
    for rules in ROUNDTABLE.rule_sets:
        for table, seats in TABLES.items():
            yield f"{rules}, {table}", partial(tour.table_screens, tr, rules, *seats, now=now)


def scenes(now):
    """(name, [(kind, screen)]) for each row."""
    wordy = []
    for name, game in games(ENGLISH, now):
        yield name, [each for seed in range(GAMES) for each in game(seed=seed)]
    for _, game in games(made_up.speaking(made_up.pseudo("en_GB", made_up.wordy)), now):
        wordy += game(seed=GAMES)
    for language in catalogues.TRANSLATED:
        own = games(made_up.speaking(catalogues.read(language)), now)
        yield f"Every game, in {language}", [each for _, game in own for each in game(seed=GAMES)]
    steps = range(len(tutorial.STEPS) + 1)
    yield (
        "Quest-a-Thon tutorial",
        [("lesson", tutorial.page(ENGLISH, n, pictured=True)) for n in steps],
    )
    member, paths = Member(1, tour.NAMES[0]), ("", "16-", "16-6-", "16-6-6-", "16-6-6-0-")
    yield (
        "Round Table tutorial",
        [("lesson", table_tutorial.page(ENGLISH, member, p, t)) for p in paths for t in (None, ())],
    )
    yield "Every game, in words a third longer", wordy


async def measure(folder, scenes=scenes, most=SAMPLE):
    rows = []
    async with running(folder / "db", pictures=True) as server:
        easel, member = Easel(), server.members[0]
        server.services.controls.add(easel)
        anchor = await server.slash(member, "help")
        async with camera(server, folder, folder) as lens:
            await lens.tabs.pop("desktop").page.close()
            for name, screens in scenes(server.services.host.clock()):
                sample, sent = Random(0).sample(screens, min(most, len(screens))), []
                for kind, easel.screen in sample:
                    easel.private = kind not in PUBLIC
                    sent.append(await server.click(member, anchor, "bench:show"))
                heights = await lens.heights(sent)
                median, tallest = statistics.median(heights), max(heights)
                fitting = sum(height <= SCREENFUL for height in heights)
                tall = Counter(
                    k for (k, _), h in zip(sample, heights, strict=True) if h > SCREENFUL
                )
                print(
                    f"  {name}: {fitting} of {len(heights)} fit, "
                    f"median {median:.0f} px, tallest {tallest:.0f}; too tall: {dict(tall)}",
                    flush=True,
                )
                if "longer" not in name:
                    rows.append(
                        Row(f"Fit a phone, {name}", fitting, len(heights), "screens", SHARE, True)
                    )
    return rows
