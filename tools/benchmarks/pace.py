"""Presses, lasting messages and Discord requests, counted over whole games through the cogs."""

import asyncio
import itertools
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

from bot.games.catalog import default_deck
from bot.games.questathon import coach, solver
from bot.games.questathon.strategies import STRATEGIES
from tests.harness.pace import count_run, count_table
from tests.harness.server import running

RUNS, GAMES = 20, 4


async def counted(count, times):
    total = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        async with running(Path(scratch) / "db") as server:
            for _ in range(times):
                await server.wait(60)  # or the member would be starting games too quickly
                total += await count(server)
    return total


def per_move(total):
    kinds = ("answers", "token edits", "channel requests")
    return ", ".join(f"{total[kind] / total['moves']:.2f} {kind}" for kind in kinds)


async def report(runs=RUNS, games=GAMES):
    rng = Random(0)
    solution = solver.solve(default_deck("questathon"), "standard")
    players = {
        name: partial(lambda habit, view: habit(view, rng), habit)
        for name, habit in STRATEGIES.items()
    }
    players["perfect"] = lambda view: coach.hint(solution, view).action
    for name, choose in players.items():
        total = await counted(partial(count_run, choose=choose), runs)
        presses = total["interactions"] / total["stars"]
        print(f"Quest-a-Thon, {name}: {presses:.2f} presses a Star; a move: {per_move(total)}")
    for rules, reopen in itertools.product(("standard", "full"), (False, True)):
        total = Counter()
        for seats in (2, 3, 4):
            total += await counted(
                partial(count_table, seats=seats, rules=rules, rng=rng, reopen=reopen, apart=4),
                games,
            )
        print(
            f"Round Table, {rules}, {'My hand every turn' if reopen else 'one panel'}: "
            f"{total['interactions'] / total['decisions']:.2f} interactions a decision, "
            f"{total['messages'] / total['turns']:.2f} messages a turn; a move: {per_move(total)}"
        )


def main():
    seeds = itertools.count()
    with patch("bot.matches.host.new_seed", lambda: f"pace-{next(seeds)}"):
        asyncio.run(report(*map(int, sys.argv[1:])))


if __name__ == "__main__":
    main()
