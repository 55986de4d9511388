"""The bot's memory with 10,000 open games after 20,000 clicks, beside the same with 1,000."""

import asyncio
from pathlib import Path

from tests.harness.bridge.bridge import Bridge
from tools.benchmarks.driving import Party, Runner, launch, quiet
from tools.benchmarks.rows import Row

CLICKS, AT_ONCE, GAMES_A_SERVER = 20_000, 10, 100


def megabytes(pid):
    """Resident, on Linux."""
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * 4096 / 1e6


async def _after_clicks(folder, games):
    """Half are runs, and half are tables of a member and a computer, each with its panel open."""
    async with Bridge(checking=False, deadline=30) as bridge:
        players = []
        for _ in range(games // GAMES_A_SERVER):
            server = bridge.add_guild()
            for _ in range(GAMES_A_SERVER // 2):
                party = Party(
                    bridge, server, pictures=False, members=1, computers=1, level="squire"
                )
                players += [party, Runner(bridge, server, pictures=False, channel=party.channel)]
        await (await launch(bridge, folder)).stop()
        bot = await launch(bridge, folder)

        async def play(share):
            for turn in range(CLICKS // AT_ONCE):
                await bridge.send_click(*await share[turn % len(share)].prepare()).shown()

        await asyncio.gather(*(play(players[first::AT_ONCE]) for first in range(AT_ONCE)))
        await quiet(bridge, 0.5)
        print(f"  {games:,} open games: {megabytes(bot.pid):.0f} MB", flush=True)
        return megabytes(bot.pid)


async def measure(folder):
    few, many = [await _after_clicks(folder / str(games), games) for games in (1_000, 10_000)]
    return [Row("Memory with 10,000 open games", many, few, "MB", 1.2)]
