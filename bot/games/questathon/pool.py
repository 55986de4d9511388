"""Greater Tilly: 48 Quests, of which each run plays 12.

Its file lists them in groups of four that are about as hard as each other, and a draw takes one
from each group. So every draw is about as hard as every other.
"""

from functools import lru_cache

from bot.games.chance import SeededChance
from bot.games.contract import Pool
from bot.games.questathon.deck import Deck

GROUP = 4


@lru_cache(maxsize=64)
def draw(deck: Deck, number: int) -> Deck:
    """Draws come in rounds of four, and a round has every Quest once."""
    cycle, turn = divmod(number, GROUP)
    chance = SeededChance(deck.name)  # no secret: the order and the dice come from a run's own seed
    quests = tuple(
        chance.shuffled(deck.quests[first : first + GROUP], cycle, first)[turn]
        for first in range(0, len(deck.quests), GROUP)
    )
    return Deck(format=deck.format, game=deck.game, name=deck.name, quests=quests)


GREATER_TILLY = Pool("Greater Tilly", draw, usual_draws=48)
