"""Quest-a-Thon's pictures."""

from bot.art.questathon.cards import card, preview
from bot.art.questathon.review import chart
from bot.art.questathon.table import board
from bot.art.questathon.worths import options

__all__ = ["board", "card", "chart", "options", "preview"]
