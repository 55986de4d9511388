"""Quest-a-Thon's pictures."""

from bot.art.questathon.cards import card, preview
from bot.art.questathon.review import chart
from bot.art.questathon.table import board

__all__ = ["board", "card", "chart", "preview"]
