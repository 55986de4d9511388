"""Round Table random play against RLCard's Uno, in decisions a second of CPU time.

    pip install -e ".[bench]"
    python -m tools.benchmarks.engine

A decision is a view, a random choice and a checked move. Dealing is timed too, on both sides.
"""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from bot.games.catalog import default_deck
from bot.games.chance import SeededChance
from bot.games.roundtable.rulebook import ROUNDTABLE

TARGET = 0.3
ROUNDS = 20


class Rates(NamedTuple):
    roundtable: float
    uno: float

    @property
    def ratio(self) -> float:
        return self.roundtable / self.uno


def play_roundtable(rules: str, rng: Random) -> int:
    chance = SeededChance(str(rng.random()))
    game = ROUNDTABLE.start(default_deck("roundtable"), rules, 4, chance)
    choose = ROUNDTABLE.players["random"]
    decisions = 0
    while awaited := game.decisions():
        seat = next(iter(awaited))
        game.apply(seat, choose(game.view(seat), rng))
        decisions += 1
    return decisions


def play_uno(game, rng: Random) -> int:
    state, _ = game.init_game()
    decisions = 0
    while not game.is_over():
        state, _ = game.step(rng.choice(state["legal_actions"]))
        decisions += 1
    return decisions


def _timed(play: Callable[[], int], seconds: float) -> tuple[int, float]:
    decisions, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        decisions += play()
    return decisions, spent


def measure(rules: str = "standard", seconds: float = 2.0) -> Rates:
    """Both rates, from `seconds` of each. They take turns, so a busy machine slows them alike."""
    from rlcard.games.uno.game import UnoGame  # only the `bench` extra installs it

    rng, uno = Random(0), UnoGame()
    uno.np_random.seed(0)
    sides = (partial(play_roundtable, rules, rng), partial(play_uno, uno, rng))
    rounds = [[_timed(play, seconds / ROUNDS) for play in sides] for _ in range(ROUNDS)]
    return Rates(
        *(
            sum(decisions for decisions, _ in side) / sum(spent for _, spent in side)
            for side in zip(*rounds, strict=True)
        )
    )


def main() -> None:
    for rules in ROUNDTABLE.rule_sets:
        rates = measure(rules)
        print(
            f"{rules}: {rates.roundtable:,.0f} decisions a second, Uno {rates.uno:,.0f}: "
            f"{rates.ratio:.2f}x (target {TARGET}x)"
        )


if __name__ == "__main__":
    main()
