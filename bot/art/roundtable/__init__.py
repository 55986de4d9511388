"""Round Table's pictures."""

from bot.art.roundtable.gallery import card, preview
from bot.art.roundtable.hands import hand, standings
from bot.art.roundtable.reveals import reveal
from bot.art.roundtable.table import board

__all__ = ["board", "card", "hand", "preview", "reveal", "standings"]
