"""From a click to its message updated, beside a do-nothing button, taking turns in one run."""

from statistics import median

from tests.harness.bridge.bridge import Bridge
from tools.benchmarks.driving import Party, Presser, Runner, launch, quiet, timed
from tools.benchmarks.rows import Row

CLICKS, WARM_UP = 400, 30


async def measure(folder):
    rows = []
    async with Bridge(checking=False) as ours, Bridge(checking=False) as theirs:
        server, their_server = ours.add_guild(), theirs.add_guild()
        await launch(ours, folder / "bot")
        await theirs.launch(folder, module="tools.benchmarks.baseline_bot")
        for pictures, target in ((False, 4), (True, 1)):
            gap = 0.03 if pictures else 0.01
            party = Party(ours, server, pictures=pictures, gap=gap)
            players = {
                "baseline": (theirs, Presser(theirs, their_server, pictures=pictures)),
                "Quest-a-Thon move": (ours, Runner(ours, server, pictures=pictures)),
                "Round Table move": (ours, party),
            }
            times = {name: [] for name in players}
            for _ in range(WARM_UP + CLICKS):
                for name, (bridge, player) in players.items():
                    times[name].append(await timed(bridge, player, gap))
                    await quiet(bridge, gap)
            times["Round Table menu choice"] = party.ticks
            medians = {name: 1000 * median(each[WARM_UP:]) for name, each in times.items()}
            baseline = medians.pop("baseline")
            kind = "with its picture" if pictures else "text only"
            rows += [
                Row(f"{name}, {kind}", ms, baseline, "ms", target) for name, ms in medians.items()
            ]
    return rows
