"""The random-play suite at length: `python -m tools.benchmarks.random_play [GAMES]`.

Every move is checked for conservation and every game is replayed from its record. Reloading,
resampling and made-up actions cost far more, so they are tried at a share of the positions.
"""

import sys
import time
from collections import Counter

from bot.games.catalog import RULEBOOKS
from tests.games.playout import play_checked

SHARE = 0.01


def main(games: int = 10_000) -> None:
    for book in RULEBOOKS.values():
        for rules in book.rule_sets:
            counts, began = Counter(), time.process_time()
            for number in range(games):
                seats, seed = book.seats[number % len(book.seats)], f"long {number}"
                try:
                    counts += play_checked(book, rules, seats, seed, SHARE)
                except Exception as error:
                    error.add_note(f"{book.name}, {rules}, {seats} seats, seed {seed!r}")
                    raise
            done = ", ".join(f"{count:,} {name}" for name, count in sorted(counts.items()))
            print(f"{book.name} {rules}: {done}; {time.process_time() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
