"""Whole events under random mishaps: `python -m tools.benchmarks.rough_events [EVENTS [FIRST]]`."""

import asyncio
import itertools
import logging
import sys
import traceback
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.competitions import games, rounds
from tests.harness.rough_events import hold


def main(events=2000, first=0):
    logging.basicConfig(level=logging.ERROR)
    endings, failed = Counter(), []
    for seed in range(first, first + events):
        deals = itertools.count(1000 * (seed + 1))
        games.new_seed = rounds.new_seed = lambda deals=deals: f"{next(deals):032x}"
        with TemporaryDirectory() as folder:
            try:
                kind, status, winners = asyncio.run(hold(Path(folder, "questbot.db"), seed))
                endings[kind, status, "won" if winners else "no winner"] += 1
            except Exception:
                failed.append(seed)
                print(f"Seed {seed} failed:\n{traceback.format_exc(-3)}", flush=True)
        if (done := seed - first + 1) % 100 == 0:
            print(f"{done} held, {len(failed)} failed", flush=True)
    for ending, count in sorted(endings.items()):
        print(count, *ending)
    print(f"{events} events, failed: {failed or 'none'}")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
