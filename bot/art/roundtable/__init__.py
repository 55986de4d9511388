"""Round Table's pictures."""

from bot.art.roundtable.gallery import card, preview
from bot.art.roundtable.place import hand, hand_aspect, open_hands, open_hands_aspect
from bot.art.roundtable.reveals import outcome, outcome_aspect, reveal
from bot.art.roundtable.table import board, board_aspect

__all__ = [
    "board",
    "board_aspect",
    "card",
    "hand",
    "hand_aspect",
    "open_hands",
    "open_hands_aspect",
    "outcome",
    "outcome_aspect",
    "preview",
    "reveal",
]
