"""The quick computer players. Each takes its seat's view and its own randomness, and moves."""

from collections.abc import Callable
from random import Random

from bot.games.roundtable.actions import Action
from bot.games.roundtable.opponents import champion, knight, random_player, squire
from bot.games.roundtable.view import View

PLAYERS: dict[str, Callable[[View, Random], Action]] = {
    "squire": squire.choose,
    "knight": knight.choose,
    "champion": champion.choose,
    "random": random_player.choose,
}
