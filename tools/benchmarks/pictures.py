"""The CPU time and size of our pictures, beside discord-games' Battleship board.

Needs the `bench` extra. Run: python -m tools.benchmarks.pictures
"""

import random
import statistics
import time
from functools import cache, partial

from discord_games.battleship import Board

from bot.art import questathon, roundtable
from bot.games.roundtable.history import Revealed
from bot.i18n import ENGLISH
from tests.art.scenes import positions

SAMPLES = 400


@cache
def _battleship_board():
    """A game in progress: five ships, and 30 shots fired at them."""
    before = random.getstate()
    random.seed(0)  # it places its ships with the global generator
    board = Board(None)
    for shot in random.sample([(x, y) for x in range(1, 11) for y in range(1, 11)], 30):
        (board.op_hits if board.get_ship(shot) else board.op_misses).append(shot)
    random.setstate(before)
    return board


def battleship_picture() -> bytes:
    """One board as discord-games draws it, without the hop to its executor."""
    return Board.to_image.__wrapped__(_battleship_board()).getvalue()


def _views(game, rules, seats, seat, player):
    """Consecutive positions of whole games, so that caches miss as often as they do in play."""
    views, seed = [], 0
    while len(views) < SAMPLES:
        views += [each.view(seat) for each in positions(game, rules, seats, seed, player=player)]
        seed += 1
    return views[:SAMPLES]


def _jobs():
    runs = _views("questathon", "standard", 1, 0, "slots+1")
    tables = _views("roundtable", "standard", 4, None, "random")
    hands = _views("roundtable", "standard", 4, 0, "random")
    reveals = [
        partial(roundtable.reveal, ENGLISH, view.deck, view.card, view.history[-1])
        for view in tables
        if isinstance(view.history[-1], Revealed)
    ]
    return {
        "Quest-a-Thon board": [partial(questathon.board, ENGLISH, view) for view in runs],
        "Round Table board, 4 seats": [partial(roundtable.board, ENGLISH, view) for view in tables],
        "Round Table hand": [partial(roundtable.hand, ENGLISH, view) for view in hands],
        "Round Table reveal": reveals,
    }


def _timed(draw):
    start = time.process_time()
    picture = draw()
    return 1000 * (time.process_time() - start), picture


def main():
    battleship_picture()
    print(f"{'':28}{'first':>8}{'median':>8}{'p95':>8}{'Battleship':>12}{'ratio':>7}{'largest':>9}")
    for name, jobs in _jobs().items():
        ours, theirs, largest = [], [], 0
        for job in jobs:  # in turn, so that both meet the same load on the machine
            spent, drawing = _timed(job)
            ours.append(spent)
            largest = max(largest, len(drawing.png))
            theirs.append(_timed(battleship_picture)[0])
        median, rival = statistics.median(ours), statistics.median(theirs)
        p95 = statistics.quantiles(ours, n=20, method="inclusive")[-1]
        print(
            f"{name:28}{ours[0]:8.1f}{median:8.1f}{p95:8.1f}{rival:12.1f}"
            f"{median / rival:7.2f}{largest / 1000:6.0f} KB"
        )
    print(f"Times are ms of CPU. Battleship's PNG is {len(battleship_picture()) / 1000:.0f} KB.")


if __name__ == "__main__":
    main()
