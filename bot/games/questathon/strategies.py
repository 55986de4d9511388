"""Simple ways to play, to measure a deck and a player against."""

from collections.abc import Callable
from random import Random

from bot.games.questathon.actions import Action, Assign, Roll, SecondWind
from bot.games.questathon.view import View


def _by_habit(view: View, wanted: int) -> Action:
    """Roll as near `wanted` as is allowed, spend the lowest dice, and take any Second Wind."""
    match view.decision:
        case (_, "assign"):
            return Assign(view.ways[0])
        case (_, "second-wind"):
            return SecondWind(take=True)
        case _:
            return Roll(min(wanted, view.most_dice))


def at_random(view: View, rng: Random) -> Action:
    match view.decision:
        case (_, "assign"):
            return Assign(rng.choice(view.ways))
        case (_, "second-wind"):
            return SecondWind(take=rng.random() < 0.5)
        case _:
            return Roll(rng.randint(1, view.most_dice))


STRATEGIES: dict[str, Callable[[View, Random], Action]] = {
    "one": lambda view, _: _by_habit(view, 1),
    "slots": lambda view, _: _by_habit(view, len(view.slots)),
    "most": lambda view, _: _by_habit(view, view.most_dice),
    "slots+1": lambda view, _: _by_habit(view, len(view.slots) + 1),
    "random": at_random,
}
