"""Round Table's pictures."""

from bot.art.roundtable.gallery import card, preview
from bot.art.roundtable.hands import hand, hand_aspect, standings, standings_aspect
from bot.art.roundtable.reveals import reveal, reveal_aspect
from bot.art.roundtable.table import board, board_aspect

__all__ = [
    "board",
    "board_aspect",
    "card",
    "hand",
    "hand_aspect",
    "preview",
    "reveal",
    "reveal_aspect",
    "standings",
    "standings_aspect",
]
