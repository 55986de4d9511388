"""Computer players. Each takes its seat's view and its own randomness, and returns a move."""

from collections.abc import Callable
from random import Random

from bot.games.contract import Level
from bot.games.roundtable.actions import Action
from bot.games.roundtable.opponents import champion, knight, random_player, squire
from bot.games.roundtable.view import View
from bot.i18n import mark

# Weakest first. Commands, lobbies, the solo rating and /stats all go by this table.
LEVELS: dict[str, Level[View, Action]] = {
    "squire": Level(squire.choose, mark("Squire"), mark("Predictable, and a gentle start"), 1000),
    "knight": Level(knight.choose, mark("Knight"), mark("Sound judgement"), 1350),
    "champion": Level(
        champion.choose, mark("Champion"), mark("Counts cards and plays to win"), 1500
    ),
}
PLAYERS: dict[str, Callable[[View, Random], Action]] = {
    **{name: level.choose for name, level in LEVELS.items()},
    "random": random_player.choose,
}
